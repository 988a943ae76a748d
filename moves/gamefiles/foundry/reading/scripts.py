"""The sheet config that a module's scripts set, in the shape that a config written in TOML has."""

import re
from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading.allowance import Allowance
from moves.gamefiles.foundry.reading.languages import ENGLISH, Translator
from moves.gamefiles.foundry.reading.script_builtins import Builtins
from moves.gamefiles.foundry.reading.script_statements import CHANGES_CONFIG, SETS_CONFIG, Statements
from moves.gamefiles.foundry.reading.script_values import Unread, is_plain
from moves.gamefiles.foundry.words import table

MOST_STEPS = 500_000
LONGEST_SCRIPT = 2_000_000
COMPUTED = "Left out what a script computes, which cannot be read without running it"
FURTHER = "A game has one sheet config, so these were not read"
_PLACES = {"attrTop": "attributesTop", "attrLeft": "attributesLeft", "attributes": "attributes"}


def has_script_name(name: str) -> bool:
    return name.lower().endswith((".js", ".mjs", ".cjs"))


def setting_a_config(scripts: Mapping[str, str]) -> list[str]:
    return [name for name, source in scripts.items() if SETS_CONFIG.search(source)]


def is_script(name: str, text: str) -> bool:
    """A pasted script has no name to go by. A config's comment may well say what it replaces."""
    lines = (text[text.rfind("\n", 0, found.start()) + 1 : found.start()] for found in SETS_CONFIG.finditer(text))
    return has_script_name(name) or "#" not in next(lines, "#")


def languages_in(scripts: Mapping[str, str]) -> list[str]:
    """Those that the scripts choose a config by. A script that tests for some has English for everyone else."""
    if not any(re.search(r"""i18n\.lang\b|["']language["']""", source) for source in scripts.values()):
        return []
    reader, _ = _followed(scripts, Translator({}, ENGLISH, Report()))
    return list(dict.fromkeys([ENGLISH, *reader.languages])) if reader.languages else []


def config_in(scripts: Mapping[str, str], translator: Translator, report: Report) -> Doc | None:
    reader, config = _followed(scripts, translator)
    for file, line in reader.errors.items():
        report.add(f"{file} is not valid JavaScript at line {line}, so its sheet config may be incomplete.")
    for each in reader.passed_over + ([config] if isinstance(config, Unread) else []):
        report.note(COMPUTED, f"{_short(each.file)}, line {each.line}")
    if not isinstance(config, dict):
        return None
    return as_written_in_toml(_readable(config, (), reader.allowance, report))


def _followed(scripts: Mapping[str, str], translator: Translator) -> tuple[Statements, Any]:
    """Scripts are taken in their order, up to the first that sets a config, and then those that only change it."""
    builtins = Builtins(translator, Allowance(MOST_STEPS, f"Reading the scripts takes over {MOST_STEPS:,} steps."))
    scripts = {name: source for name, source in scripts.items() if len(source) <= LONGEST_SCRIPT}
    reader = Statements(scripts, builtins)
    setting = setting_a_config(scripts)
    for name in setting:
        reader.load(name)
        reader.finish()
        if isinstance(builtins.pbta.get("sheetConfig"), dict):
            break
    for name in (name for name, source in scripts.items() if name not in setting and CHANGES_CONFIG.search(source)):
        reader.load(name)
        reader.finish()
    for name in (name for name in setting if name not in reader.exports):
        translator.report.note(FURTHER, _short(name))
    return reader, builtins.pbta.get("sheetConfig")


def _readable(value: Any, path: tuple[str, ...], allowance: Allowance, report: Report) -> Any:
    """Without nulls, which TOML does not have, and without what is unread."""
    allowance.spend(1 + (len(value) // 20 if isinstance(value, str) else 0))
    if isinstance(value, list):
        members = (_readable(each, (*path, str(n)), allowance, report) for n, each in enumerate(value))
        return [each for each in members if each is not None]
    if isinstance(value, dict):
        for key in (key for key in value if not isinstance(key, str)):
            _readable(key, path, allowance, report)
        entries = {key: _readable(value[key], (*path, key), allowance, report) for key in _in_order(value)}
        # A result needs both of its ends, so it is not left open at the one that is unknown.
        if path[:-1] == ("rollResults",) and not all(is_plain(value.get(end)) for end in ("start", "end")):
            return None
        return {key: each for key, each in entries.items() if each is not None}
    # The steps of a clock are only how Foundry draws it.
    if not is_plain(value) and path[-1:] != ("steps",):
        where = f" ({_short(value.file)}, line {value.line})" if isinstance(value, Unread) else ""
        report.note(COMPUTED, ".".join(path).removeprefix("actorTypes.") + where)
    return value if is_plain(value) else None


def _in_order(keys: Iterable[Any]) -> list[str]:
    """JavaScript lists the keys that are whole numbers first, by size."""
    texts = [key for key in keys if isinstance(key, str)]
    return sorted(texts, key=lambda key: (0, len(key), key) if key.isdecimal() else (1, 0, ""))


def _short(file: str) -> str:
    return file.rpartition("/")[2]


def as_written_in_toml(config: Doc) -> Doc:
    """The reverse of the system's `convertSheetConfig`."""
    shaped = {key: value for key, value in config.items() if key != "actorTypes"}
    if "rollResults" in config:
        shaped["rollResults"] = {key: _result(table(each)) for key, each in table(config["rollResults"]).items()}
    return shaped | {key: _actor_type(table(each)) for key, each in table(config.get("actorTypes")).items()}


def _result(result: Doc) -> Doc:
    start, end = (_bound(result.get(key)) for key in ("start", "end"))
    if start is None:
        written: str | bool = False if end is None else f"{end}-"
    else:
        written = f"{start}+" if end is None else f"{start}-{end}"
    return {"range": written} | {key: value for key, value in result.items() if key not in ("start", "end")}


def _bound(value: Any) -> Any:
    return None if value is False or (isinstance(value, float) and not isfinite(value)) else value


def _actor_type(source: Doc) -> Doc:
    shaped = {key: value for key, value in source.items() if key not in _PLACES}
    for theirs, ours in _PLACES.items():
        if theirs in source:
            shaped[ours] = {key: _attribute(each) for key, each in table(source[theirs]).items()}
    for part in ("stats", "equipmentTypes"):
        if isinstance(source.get(part), dict):
            shaped[part] = {key: _label(key, each) for key, each in source[part].items()}
    return shaped


def _label(key: str, entry: Any) -> Any:
    """A stat with more to it than its label, such as a clock, stays a table."""
    if isinstance(entry, dict) and not any(value for name, value in entry.items() if name != "label"):
        return entry.get("label", key.title())
    return entry


def _attribute(fields: Any) -> Any:
    if not isinstance(fields, dict):
        return fields
    shaped = {"default" if key == "value" else key: value for key, value in fields.items()}
    if isinstance(shaped.get("steps"), list):
        del shaped["steps"]
    return shaped | {side: _attribute(shaped[side]) for side in ("negative", "positive") if side in shaped}
