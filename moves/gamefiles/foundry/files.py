"""Telling Foundry's files apart by what is in them, since people save them under any name.

A path with a folder in it came in a folder or a zip, beside files that have nothing to do with the game, and is passed
over if it is not understood. A file that was given by itself has to be.
"""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.encoding import fenced_blocks
from moves.gamefiles.foundry.reading import languages, scripts, toml_config
from moves.gamefiles.foundry.reading.allowance import Allowance
from moves.gamefiles.foundry.reading.contents import Contents
from moves.gamefiles.foundry.reading.documents import documents, is_actor, is_json, is_yaml
from moves.gamefiles.foundry.reading.languages import Language, Translator
from moves.gamefiles.foundry.reading.modules import Module, is_manifest, modules_in
from moves.gamefiles.foundry.reading.packs import packs_in
from sheets.domain.limits import UNPACKED
from sheets.domain.refusal import Refusal

__all__ = ["Found", "documents", "is_actor", "sort_out"]


@dataclass
class Found:
    """Each actor and item also has its pack's label and name as "_pack" and "_pack_name", and maybe a "_folder"."""

    # In the shape of a config that was written in TOML, with its labels in `language`.
    config: Doc | None = None
    actors: list[Doc] = field(default_factory=list)
    items: list[Doc] = field(default_factory=list)
    title: str = ""
    # The names of those on offer, by their codes.
    languages: dict[str, str] = field(default_factory=dict)
    language: str = ""


def sort_out(
    files: Mapping[str, str],
    report: Report,
    *,
    databases: Mapping[str, bytes] | None = None,
    language: str = "",
    progress: Callable[[float], None] = lambda share: None,
) -> Found:
    """`databases` are the files of LevelDB packs, which are not text. `progress` is told a share from 0 to 1."""
    try:
        found = _read(_Piles(files), databases or {}, language, report, progress)
    except RecursionError:
        raise Refusal("One of these files is nested too deeply, or refers to itself without end.") from None
    if found.config is None and not found.actors and not found.items:
        raise Refusal("\n".join(["There is no sheet config, actor, move, playbook or equipment in that.", *report[:5]]))
    return found


class _Piles:
    """The texts, by what they are."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self.modules: list[Module] = modules_in(files)
        self.languages: dict[str, Language] = {}
        self.scripts: dict[str, str] = {}
        self.configs: dict[str, str] = {}
        self.packs: dict[str, str] = {}
        taken = self._take_listed_languages(files)
        for path, text in files.items():
            if path not in taken and not is_manifest(path) and text.strip():
                self._add(path, text)

    def _take_listed_languages(self, files: Mapping[str, str]) -> set[str]:
        taken = set()
        for code, name, listed in (each for module in self.modules for each in module.languages()):
            # Files that were picked one by one have lost their folders.
            if path := next((each for each in (listed, posixpath.basename(listed)) if each in files), None):
                taken.add(path)
                self._add_language(code, name, documents(path, files[path]))
        return taken

    def _add_language(self, code: str, name: str, docs: list[Doc]) -> None:
        for doc in docs:
            self.languages.setdefault(code, Language(name)).labels.update(languages.labels_in(doc))

    def _add(self, path: str, text: str) -> None:
        alone, file = "/" not in path, PurePosixPath(path)
        if blocks := [] if scripts.has_script_name(path) else fenced_blocks(text):
            self._add_page(path, blocks)
        elif is_json(text) and not scripts.has_script_name(path):
            self._add_json(path, text)
        elif scripts.is_script(path, text):
            self.scripts[path] = text
        elif is_yaml(text) and (alone or file.suffix in (".yml", ".yaml")):
            self.packs[path] = text
        elif alone or toml_config.is_config(text):
            self.configs[path] = text

    def _add_page(self, path: str, blocks: list[str]) -> None:
        """A page of prose. One config can be spread over several of its blocks."""
        tables = [block for block in blocks if toml_config.is_config(block)]
        if sum("rollFormula" in block for block in tables) <= 1:
            tables = ["\n".join(block for block in blocks if toml_config.is_part(block))] if tables else []
        others = [block for block in blocks if is_json(block) or scripts.is_script("", block)]
        taken = tables + (others if "/" not in path else [])
        for n, block in enumerate(taken, 1):
            self._add(f"{path}, block {n}" if len(taken) > 1 else path, block)

    def _add_json(self, path: str, text: str) -> None:
        docs = _documents_or_none(path, text) if '"_id"' not in text else []
        if len(docs) == 1 and {"rollResults", "actorTypes"} & set(docs[0]):
            # What Foundry's console prints for a config is also how a script would write it.
            self.scripts[path] = f"game.pbta.sheetConfig = {text}"
        elif len(docs) == 1 and languages.is_language_file(docs[0]):
            if not any(module.languages() and module.holds(path) for module in self.modules):
                code = languages.code_in(path)
                self._add_language(code, languages.name_of(code), docs)
        else:
            self.packs[path] = text


def _documents_or_none(path: str, text: str) -> list[Doc]:
    """Whatever is wrong with the text is said when it is read as a pack."""
    try:
        return documents(path, text)
    except Refusal:
        return []


def _read(
    piles: _Piles, databases: Mapping[str, bytes], language: str, report: Report, progress: Callable[[float], None]
) -> Found:
    offered = {code: each.name for code, each in piles.languages.items()}
    offered |= {code: languages.name_of(code) for code in scripts.languages_in(piles.scripts) if code not in offered}
    language = languages.choose(language, offered)
    translator = Translator(piles.languages, language, report)
    config = _config(piles, translator, report)
    allowance = Allowance(UNPACKED, f"These packs unpack to over {UNPACKED // 1_000_000} MB, which is the limit.")
    contents, packs = Contents(report), packs_in(piles.packs, databases, piles.modules, report)
    for n, pack in enumerate(packs, 1):
        contents.add(pack.read(allowance, report), pack)
        progress(n / len(packs))
    config, actors, items = translator.throughout([config, contents.actors, contents.items])
    title = next((translator.throughout(module.title) for module in piles.modules), "")
    return Found(config, actors, items, title, offered, language)


def _config(piles: _Piles, translator: Translator, report: Report) -> Doc | None:
    """One that was given by itself comes first, then a script's, then one that lies in a folder."""
    alone = [path for path in piles.configs if "/" not in path]
    configs = [toml_config.config_of(path, piles.configs[path], report) for path in alone]
    if len(alone) > 1:
        raise Refusal(f"{alone[1]} is a second sheet config, and a game has one.")
    others = sorted((path for path in piles.configs if path not in alone), key=lambda path: path.endswith(".md"))
    if configs:
        config: Doc | None = configs[0]
        others += scripts.setting_a_config(piles.scripts)
    elif (config := scripts.config_in(piles.scripts, translator, report)) is None and others:
        config = toml_config.config_of(others[0], piles.configs[others.pop(0)], report)
    for path in others:
        report.note(scripts.FURTHER, posixpath.basename(path))
    return config
