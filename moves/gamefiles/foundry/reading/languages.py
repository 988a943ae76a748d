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
# A key alone, or in quotes as it is in an item's tags, which are JSON inside a string.
_KEY = re.compile(r'(?:\A|(?<="))[\w-]+(?:\.[\w-]+)+(?=\Z|")')
_MARK = re.compile(r"[\[(]([A-Za-z]{2})(?:-\w+)?[\])]")


@dataclass
class Language:
    name: str
    labels: dict[str, str] = field(default_factory=dict)


def is_language_file(doc: Doc) -> bool:
    """Tables of texts and nothing else."""
    marks = {"_id", "type", "name", "rollFormula", "tomlString"}
    return bool(doc) and not marks & set(doc) and all(isinstance(value, str) for _, value in _leaves(doc))


def code_in(path: str) -> str:
    """The language of a file that no manifest lists, from a name such as "es.json" or "river.pt-BR.json"."""
    found = re.search(r"(?:^|[/.])([a-z]{2}(?:[-_][A-Za-z]{2,4})?)(?: \(\d+\))?\.json$", path)
    return found[1].replace("_", "-") if found else ENGLISH


def name_of(code: str) -> str:
    return "English" if code == ENGLISH else code


def labels_in(doc: Doc) -> dict[str, str]:
    """Foundry takes nested tables and dotted keys alike."""
    return {key: value for key, value in _leaves(doc) if isinstance(value, str)}


def _leaves(doc: Doc, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in doc.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def choose(wanted: str, offered: Iterable[str]) -> str:
    """English unless another is wanted, or else the first. "pt" finds "pt-BR"."""
    codes, code = list(offered), (wanted.strip() or ENGLISH).lower().replace("_", "-")
    exact = [each for each in codes if each.lower() == code]
    close = [each for each in codes if each.lower().split("-")[0] == code.split("-")[0]]
    if wanted.strip() and codes and not close:
        raise Refusal(f"These files have no language “{wanted}”. They have {', '.join(codes)}.")
    return next(iter(exact + close + codes), "")


def in_other_languages(names: Iterable[str], code: str, offered: Iterable[str]) -> set[str]:
    """Of packs or adventures that come once for each language, as "[EN] Fen" and "Fen (es)" do, those not wanted."""
    codes = {each.lower().split("-")[0] for each in (ENGLISH, *offered)}
    marks = {name: found[1].lower() for name in names if (found := _MARK.search(name)) and found[1].lower() in codes}
    wanted = code.lower().split("-")[0]
    kept = wanted if wanted in marks.values() else choose("", marks.values())
    return {name for name, mark in marks.items() if mark != kept}


class Translator:
    """As in Foundry, English stands in for a label that the chosen language lacks."""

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

    def throughout(self, value: Any) -> Any:
        """Foundry's sheets look labels up as they draw them, so a document can hold keys too."""
        if not self.labels:
            return value
        if isinstance(value, dict):
            return {key: self.throughout(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.throughout(each) for each in value]
        if not isinstance(value, str):
            return value
        return self._written(value) if _KEY.fullmatch(value) else _KEY.sub(self._quoted, value)

    def _quoted(self, key: re.Match[str]) -> str:
        return json.dumps(self._written(key[0]), ensure_ascii=False)[1:-1]

    def _written(self, key: str) -> str:
        self.budget.spend(len(label := self.labels.get(key, key)))
        return label
