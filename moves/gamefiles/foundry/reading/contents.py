"""The actors and items among a pack's documents, and a note of whatever else is there."""

import json
import re
from collections.abc import Iterator

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading.documents import ITEMS, is_actor
from moves.gamefiles.foundry.reading.packs import Pack
from moves.gamefiles.foundry.values import system_of, tables

# An adventure also holds these kinds of document. A pack's keys use the same names.
OTHERS = {
    "journal": "journal entries",
    "scenes": "scenes",
    "tables": "roll tables",
    "macros": "macros",
    "playlists": "playlists",
    "cards": "decks of cards",
}
# A document that was exported by itself is recognised by a field that only its kind has.
_KIND_BY_FIELD = {
    "pages": "journal",
    "walls": "scenes",
    "results": "tables",
    "command": "macros",
    "sounds": "playlists",
}


class Contents:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.actors: list[Doc] = []
        self.items: list[Doc] = []
        self._unknown: list[Doc] = []
        self._seen: set[str] = set()

    def add(self, docs: list[Doc], pack: Pack) -> None:
        docs = list(_unpacked(docs))
        folders = {str(doc.get("_id")): doc.get("name") for doc in docs if _kind(doc) == "folders"}
        for doc in docs:
            kind, name = _kind(doc), doc.get("name") or "a record"
            if kind in ("items", "actors") and pack.unlisted:
                self.report.note("Left out what is in no pack that the module lists", name)
            elif kind in ("items", "actors"):
                origin = {"_pack": pack.label, "_pack_name": pack.name}
                origin |= {"_folder": str(folder)} if (folder := folders.get(str(doc.get("folder")))) else {}
                self._keep(doc | origin, self.items if kind == "items" else self.actors)
            elif kind in OTHERS:
                self.report.note(f"Left out {OTHERS[kind]}", name)
            elif kind != "folders" and not doc.get("$$deleted") and ("_id" in doc or not pack.unlisted):
                self._unknown.append(doc | {"_pack": pack.label, "_pack_name": pack.name})

    def linked(self) -> list[Doc]:
        """Return the documents of unknown types that a playbook links to, and report the rest as left out."""
        words = set(re.findall(r"\w+", repr([system_of(item) for item in self.items if item["type"] == "playbook"])))
        for doc in (doc for doc in self._unknown if str(doc.get("_id", "")) not in words):
            self.report.note(f"Left out what is of type {doc.get('type', 'unknown')}", doc.get("name") or "a record")
        return [doc for doc in self._unknown if str(doc.get("_id", "")) in words]

    def _keep(self, doc: Doc, kept: list[Doc]) -> None:
        """Keep a document unless it is a copy of one already kept. Different documents with one id are all kept."""
        identity = json.dumps([doc.get(key) for key in ("_id", "type", "name", "items")] + [system_of(doc)])
        if identity not in self._seen:
            self._seen.add(identity)
            kept.append(doc)


def is_adventure(doc: Doc) -> bool:
    return "type" not in doc and any(isinstance(doc.get(kind), list) for kind in ("actors", "items"))


def _unpacked(docs: list[Doc]) -> Iterator[Doc]:
    """Yield the documents, with each adventure replaced by the documents that it holds."""
    for doc in docs:
        if is_adventure(doc):
            kinds = ("folders", "actors", "items", *OTHERS)
            yield from (each | {"_key": f"!{kind}!"} for kind in kinds for each in tables(doc.get(kind)))
        else:
            yield doc


def _kind(doc: Doc) -> str:
    stored = str(doc.get("_key", "!")).strip("!").split("!")[0]
    if stored == "folders" or "sorting" in doc:
        return "folders"
    if stored in OTHERS:
        return stored
    if doc.get("type") in ITEMS:
        return "items"
    if stored != "items" and is_actor(doc):
        return "actors"
    return next((kind for field, kind in _KIND_BY_FIELD.items() if field in doc), "")
