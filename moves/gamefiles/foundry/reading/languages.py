"""A module's language files, which turn keys such as "RIVER.salt" into labels."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading.budget import Budget
from sheets.domain.limits import UNPACKED
from sheets.domain.refusal import Refusal

ENGLISH = "en"
# This matches a key that is the whole string, or is quoted inside it, as in the JSON of an item's tags.
_KEY = re.compile(r'(?:\A|(?<="))[\w-]+(?:\.[\w-]+)+(?=\Z|")')
_MARK = re.compile(r"[\[(]([A-Za-z]{2})(?:-\w+)?[\])]")


@dataclass
class Language:
    name: str
    labels: dict[str, str] = field(default_factory=dict)


def is_language_file(doc: Doc) -> bool:
    """Return whether a document holds only strings, however nested, and has none of the keys of an item or config."""
    marks = {"_id", "type", "name", "rollFormula", "tomlString"}
    return bool(doc) and not marks & set(doc) and all(isinstance(value, str) for _, value in _leaves(doc))


def code_in(path: str) -> str:
    """Return the language of a file that no manifest lists, from a name such as "es.json" or "river.pt-BR.json"."""
    found = re.search(r"(?:^|[/.])([a-z]{2}(?:[-_][A-Za-z]{2,4})?)(?: \(\d+\))?\.json$", path)
    return found[1].replace("_", "-") if found else ENGLISH


def name_of(code: str) -> str:
    return "English" if code == ENGLISH else code


def labels_in(doc: Doc) -> dict[str, str]:
    """Return a language file's labels by dotted key. Foundry accepts nested tables and dotted keys alike."""
    return {key: value for key, value in _leaves(doc) if isinstance(value, str)}


def _leaves(doc: Doc, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in doc.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def choose(wanted: str, offered: Iterable[str]) -> str:
    """Return the wanted language's code, where "pt" finds "pt-BR". The default is English, or else the first."""
    codes, code = list(offered), (wanted.strip() or ENGLISH).lower().replace("_", "-")
    exact = [each for each in codes if each.lower() == code]
    close = [each for each in codes if each.lower().split("-")[0] == code.split("-")[0]]
    if wanted.strip() and codes and not close:
        raise Refusal(f"These files have no language “{wanted}”. They have {', '.join(codes)}.")
    return next(iter(exact + close + codes), "")


def in_other_languages(names: Iterable[str], code: str, offered: Iterable[str]) -> set[str]:
    """Return the names of the packs or adventures that are marked for another language, as "Fen (es)" is."""
    codes = {each.lower().split("-")[0] for each in (ENGLISH, *offered)}
    marks = {name: found[1].lower() for name in names if (found := _MARK.search(name)) and found[1].lower() in codes}
    wanted = code.lower().split("-")[0]
    kept = wanted if wanted in marks.values() else choose("", marks.values())
    return {name for name, mark in marks.items() if mark != kept}


class Translator:
    """Looks up labels in the chosen language. As in Foundry, English stands in for a label that it lacks."""

    def __init__(self, languages: Mapping[str, Language], code: str, report: Report) -> None:
        self.code, self.report = code or ENGLISH, report
        self.labels: dict[str, str] = {}
        self.budget = Budget(UNPACKED, f"The labels come to over {UNPACKED // 1_000_000} MB, the limit.")
        for each in (choose("", languages), code):
            self.labels |= languages[each].labels if each in languages else {}

    def label(self, key: str) -> str:
        if key in self.labels or not _KEY.fullmatch(key):
            return self._written(key)
        self.report.note("Guessed the labels that no language file has", key)
        parts = [part for part in key.split(".") if part.lower() not in ("label", "name", "title")] or [key]
        return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", parts[-1]).capitalize()

    def translate(self, value: Any) -> Any:
        """Return a copy with each key replaced by its label. Documents hold keys too, not only configs."""
        if not self.labels:
            return value
        if isinstance(value, dict):
            return {key: self.translate(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.translate(each) for each in value]
        if not isinstance(value, str):
            return value
        return self._written(value) if _KEY.fullmatch(value) else _KEY.sub(self._quoted, value)

    def _quoted(self, key: re.Match[str]) -> str:
        return json.dumps(self._written(key[0]), ensure_ascii=False)[1:-1]

    def _written(self, key: str) -> str:
        self.budget.spend(len(label := self.labels.get(key, key)))
        return label
