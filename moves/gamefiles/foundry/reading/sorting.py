"""Telling Foundry's files apart by what is in them, since people save them under any name.

A path with a folder in it came in a folder or a zip, beside files that have nothing to do with the game, and is passed
over if it is not understood. For a file that was given by itself, that is reported.
"""

from collections.abc import Mapping
from pathlib import PurePosixPath

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.encoding import fenced_blocks
from moves.gamefiles.foundry.reading import languages, toml_config
from moves.gamefiles.foundry.reading.budget import Budget
from moves.gamefiles.foundry.reading.documents import documents, in_text, is_json, is_yaml, memory_cost
from moves.gamefiles.foundry.reading.javascript import scripts
from moves.gamefiles.foundry.reading.languages import Language
from moves.gamefiles.foundry.reading.modules import is_manifest, modules_in
from sheets.domain.limits import UNPACKED
from sheets.domain.refusal import Refusal

_DATA = (".json", ".yml", ".yaml")
_UNRECOGNISED = "Left out files that are no sheet config, script, pack or language file"


class SortedFiles:
    """The text files, sorted into modules, languages, scripts, configs and packs."""

    def __init__(self, files: Mapping[str, str], report: Report) -> None:
        self.report = report
        self.budget = Budget(UNPACKED, f"These packs unpack to over {UNPACKED // 1_000_000} MB, the limit.")
        self.budget.spend(sum(memory_cost(text) for text in files.values() if is_json(text)))
        self.modules = modules_in(files)
        self.languages: dict[str, Language] = {}
        self.scripts: dict[str, str] = {}
        self.configs: dict[str, str] = {}
        self.packs: dict[str, str] = {}
        taken = self._take_listed_languages(files)
        for path, text in files.items():
            if path not in taken and not is_manifest(path) and text.strip():
                self._add(path, text)

    def _take_listed_languages(self, files: Mapping[str, str]) -> set[str]:
        # Files that were picked one by one have lost their folders, and a repository may keep its sources elsewhere.
        by_stem = {file.stem: path for path in files if (file := PurePosixPath(path)).suffix in _DATA}
        taken = set()
        for code, name, listed in (each for module in self.modules for each in module.languages()):
            path = listed if listed in files else by_stem.get(PurePosixPath(listed).stem)
            if path is None:
                self.report.note("The module lists languages that are not among these files", name)
            elif code not in self.languages or path not in taken:
                taken.add(path)
                self.budget.spend(len(files[path]))
                self._add_language(code, name, in_text(path, files[path], self.budget, self.report))
        return taken

    def _add_language(self, code: str, name: str, docs: list[Doc]) -> None:
        for doc in docs:
            self.languages.setdefault(code, Language(name)).labels.update(languages.labels_in(doc))

    def _add(self, path: str, text: str) -> None:
        alone = "/" not in path
        if scripts.has_script_name(path):
            self.scripts[path] = text
        elif blocks := fenced_blocks(text):
            self._add_page(path, blocks)
        elif is_json(text):
            self._add_json(path, text)
        elif alone and scripts.is_script(text):
            self.scripts[path] = text
        elif is_yaml(text) and (alone or path.endswith(_DATA)):
            self.packs[path] = text
        elif toml_config.is_config(text) or (alone and toml_config.is_part(text)):
            self.configs[path] = text
        elif alone:
            self.report.note(_UNRECOGNISED, path)

    def _add_page(self, path: str, blocks: list[str]) -> None:
        """Add the code blocks of a Markdown page. One config can be spread over several of them."""
        taken = [block for block in blocks if toml_config.is_config(block)]
        if taken and sum("rollFormula" in block for block in taken) <= 1:
            taken = ["\n".join(block for block in blocks if block in taken or toml_config.is_part(block))]
        if "/" not in path:
            taken += [block for block in blocks if is_json(block) or scripts.is_script(block)]
            if not taken:
                self.report.note(_UNRECOGNISED, path)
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
    """Return the documents, or [] if the text is bad. The error is reported when the text is read as a pack."""
    try:
        return documents(path, text)
    except Refusal:
        return []
