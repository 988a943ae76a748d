"""The sheet config that a module's scripts set, read without running them, and a report of what cannot be."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading.budget import Budget, OverBudget
from moves.gamefiles.foundry.reading.javascript import syntax
from moves.gamefiles.foundry.reading.javascript.builtins import HOOK, Builtins
from moves.gamefiles.foundry.reading.javascript.evaluator import Evaluator
from moves.gamefiles.foundry.reading.javascript.statements import CHANGES_CONFIG, SETS_CONFIG
from moves.gamefiles.foundry.reading.javascript.toml_shape import as_written_in_toml
from moves.gamefiles.foundry.reading.javascript.values import Unread, is_plain
from moves.gamefiles.foundry.reading.languages import ENGLISH, Translator

MOST_STEPS = 1_000_000
LONGEST_SCRIPT = 2_000_000
COMPUTED = "Left out what a script computes, which cannot be read without running it"
FURTHER = "A game has one sheet config, so these were not read"


def has_script_name(name: str) -> bool:
    return name.lower().endswith((".js", ".mjs", ".cjs"))


def setting_a_config(scripts: Mapping[str, str]) -> list[str]:
    return [name for name, source in scripts.items() if SETS_CONFIG.search(source)]


def only_changing_a_config(scripts: Mapping[str, str]) -> list[str]:
    return [name for name, text in scripts.items() if CHANGES_CONFIG.search(text) and not SETS_CONFIG.search(text)]


def is_script(text: str) -> bool:
    """Return whether a text sets a config. A match after a `#` does not count, since that is a comment in TOML."""
    found = SETS_CONFIG.search(text)
    return found is not None and "#" not in text[text.rfind("\n", 0, found.start()) + 1 : found.start()]


def overrides(scripts: Mapping[str, str]) -> bool:
    lines = (line for source in scripts.values() for line in source.split("\n") if "sheetConfigOverride" in line)
    return any(not line.lstrip().startswith(("//", "*")) for line in lines)


def languages_in(scripts: Mapping[str, str]) -> list[str]:
    """Return the languages that the scripts choose a config by. If there are any, English is the fallback."""
    if not any(re.search(r"""i18n\.lang\b|["']language["']""", source) for source in scripts.values()):
        return []
    reader = _reader_of(scripts, Translator({}, ENGLISH, Report()))
    with suppress(OverBudget, RecursionError):
        _follow(reader, Report())
    return list(dict.fromkeys([ENGLISH, *reader.languages])) if reader.languages else []


def config_in(scripts: Mapping[str, str], translator: Translator, report: Report) -> Doc | None:
    for name in (name for name in setting_a_config(scripts) if len(scripts[name]) > LONGEST_SCRIPT):
        report.note(f"Left out scripts of over {LONGEST_SCRIPT:,} characters", _short(name))
    reader = _reader_of(scripts, translator)
    try:
        _follow(reader, report)
        config = _readable(reader.config, (), reader.budget, report) if isinstance(reader.config, dict) else None
    except (OverBudget, RecursionError):
        report.add(f"Left out the scripts’ sheet config, which cannot be read in {MOST_STEPS:,} steps.")
        return None
    for file, line in reader.errors.items():
        report.add(f"{_short(file)} is not valid JavaScript at line {line}, so the sheet config may be incomplete.")
    for each in reader.skipped() + ([reader.config] if isinstance(reader.config, Unread) else []):
        report.note(COMPUTED, f"{_short(each.file)}, line {each.line}")
    return as_written_in_toml(config) if config else None


def _reader_of(scripts: Mapping[str, str], translator: Translator) -> Evaluator:
    short = {name: source for name, source in scripts.items() if len(source) <= LONGEST_SCRIPT}
    return Evaluator(short, Builtins(translator, Budget(MOST_STEPS, "The scripts are too long to read.")))


def _follow(reader: Evaluator, report: Report) -> None:
    """Evaluate the scripts until they set a config, and then apply the scripts that change it.

    Like Foundry, this calls the system's hook. Failing that, it calls the first function that sets a config.
    """
    for name in (name for name, source in reader.scripts.items() if HOOK in source):
        reader.load(name)
    for hook in list(reader.builtins.hooked):
        reader.call(hook)
    by_hook, setting = isinstance(reader.config, dict), setting_a_config(reader.scripts)
    for name in [] if by_hook else setting:
        if isinstance(reader.config, dict):
            report.note(FURTHER, _short(name))
            continue
        reader.load(name)
        while function := reader.next_uncalled(SETS_CONFIG):
            if isinstance(reader.config, dict):
                report.note(FURTHER, f"{_short(name)}, line {syntax.line(function.node)}")
            else:
                reader.call(function)
    for name in only_changing_a_config(reader.scripts):
        reader.load(name)
    while function := reader.next_uncalled(CHANGES_CONFIG):
        if not SETS_CONFIG.search(syntax.text(function.node)):
            reader.call(function)


def _readable(value: Any, path: tuple[str, ...], budget: Budget, report: Report) -> Any:
    """Return a value without its nulls, which TOML lacks, and without its unread parts, which are reported."""
    budget.spend(1 + (len(value) // 20 if isinstance(value, str) else 0))
    if isinstance(value, list):
        members = (_readable(each, (*path, str(n)), budget, report) for n, each in enumerate(value))
        return [each for each in members if each is not None]
    if isinstance(value, dict):
        for key in (key for key in value if not isinstance(key, str)):
            _readable(key, path, budget, report)
        entries = {key: _readable(value[key], (*path, key), budget, report) for key in _in_order(value)}
        # A result with an unknown start or end is dropped, since it would otherwise seem to be open at that end.
        if path[:-1] == ("rollResults",) and not all(is_plain(value.get(end)) for end in ("start", "end")):
            return None
        return {key: each for key, each in entries.items() if each is not None}
    # The steps of a clock are only how Foundry draws it.
    if not is_plain(value) and path[-1:] != ("steps",):
        where = f" ({_short(value.file)}, line {value.line})" if isinstance(value, Unread) else ""
        report.note(COMPUTED, ".".join(path).removeprefix("actorTypes.") + where)
    return value if is_plain(value) else None


def _in_order(keys: Iterable[Any]) -> list[str]:
    """Return the string keys in JavaScript's order, which puts whole numbers first, from the lowest."""
    texts = [key for key in keys if isinstance(key, str)]
    return sorted(texts, key=lambda key: (0, len(key), key) if key.isdecimal() else (1, 0, ""))


def _short(file: str) -> str:
    return file.rpartition("/")[2]
