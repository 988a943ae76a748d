"""The actors and items among a pack's documents, and a note of whatever else is there."""

import json
from collections.abc import Iterator

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading.documents import ITEMS, is_actor
from moves.gamefiles.foundry.reading.packs import Pack
from moves.gamefiles.foundry.words import system_of, tables

# What an adventure holds besides actors and items, under the names that a pack's keys use too.
OTHERS = {
    "journal": "journal entries",
    "scenes": "scenes",
    "tables": "roll tables",
    "macros": "macros",
    "playlists": "playlists",
    "cards": "decks of cards",
}
# A field that only one kind has, for a document that was exported by itself.
_TELLING = {"pages": "journal", "walls": "scenes", "results": "tables", "command": "macros", "sounds": "playlists"}


class Contents:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.actors: list[Doc] = []
        self.items: list[Doc] = []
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
                self.report.note(f"Left out what is of type {doc.get('type', 'unknown')}", name)

    def _keep(self, doc: Doc, kept: list[Doc]) -> None:
        """A copy in a second pack is dropped. Different things with one id are all kept."""
        identity = json.dumps([doc.get(key) for key in ("_id", "type", "name", "items")] + [system_of(doc)])
        if identity not in self._seen:
            self._seen.add(identity)
            kept.append(doc)


def _unpacked(docs: list[Doc]) -> Iterator[Doc]:
    """With each adventure replaced by what it holds."""
    for doc in docs:
        held = [kind for kind in ("folders", "actors", "items", *OTHERS) if isinstance(doc.get(kind), list)]
        if "type" in doc or not {"actors", "items"} & set(held):
            yield doc
        else:
            yield from (each | {"_key": f"!{kind}!"} for kind in held for each in tables(doc[kind]))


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
    return next((kind for field, kind in _TELLING.items() if field in doc), "")
