"""Decides which of a character's moves are basic, which belong to a playbook, and which have to be learned."""

import re
from collections import defaultdict
from collections.abc import Sequence

from moves.gamefiles.converting import Doc
from moves.gamefiles.foundry.attributes import PlaybookDraft
from moves.gamefiles.foundry.offers import Offer
from moves.gamefiles.foundry.values import normalized, system_of, table, tables

# This matches the usual names of basic move types, for a config that does not say which types are basic.
_BASIC = re.compile(r"basi|base|common|core|general|peripheral")


def move_type(item: Doc) -> str:
    return str(system_of(item).get("moveType") or "")


def blank_character(actors: Sequence[Doc], items: Sequence[Doc]) -> Doc | None:
    """Return the module's only character if it is a template: it has no playbook, and only the packs' basic moves."""
    characters = [actor for actor in actors if actor.get("type") == "character"]
    if len(characters) != 1 or table(system_of(characters[0]).get("playbook")).get("name"):
        return None
    packed = {str(item.get("name")) for item in items if _BASIC.match(normalized(move_type(item)))}
    own = {str(item.get("name")) for item in tables(characters[0].get("items"))}
    return characters[0] if own and own <= packed else None


class MoveOwners:
    """Works out how a character comes by each move, from the config, the playbooks and where the move is filed."""

    def __init__(
        self, moves: list[Doc], types: Doc, offers: list[tuple[PlaybookDraft, list[Offer]]], blank: Doc | None
    ) -> None:
        self._books = [book for book, _ in offers]
        self._naming: dict[int, set[str]] = defaultdict(set)
        for book, own in offers:
            for item in (item for offer in own for item in offer.items):
                self._naming[id(item)].add(book.key)
        self._at_creation = {normalized(key) for key, each in types.items() if table(each).get("creation")}
        # If no type has a name like "basic", as in another language, the first type is taken to be the basic one.
        unnamed = len(types) > 1 and not any(_BASIC.match(word) for word in _words(*types))
        self._usual_type = normalized(next(iter(types))) if unnamed else ""
        self._listed = set(map(normalized, types))
        self._on_the_blank = {str(item.get("name")) for item in tables(table(blank).get("items"))}
        self._basic = {id(item) for item in moves if self._is_basic(item)}
        self._with_basics = {_place(item) for item in moves if id(item) in self._basic}

    def __call__(self, item: Doc) -> Doc:
        """Return the move's `playbook` or `learned` field, or an empty table if every character has the move."""
        if id(item) in self._basic:
            return {}
        owners = self._naming[id(item)] or self._named_by_place(item) or self._filed_beside(item)
        return {"playbook": min(owners)} if len(owners) == 1 else {"learned": True}

    def _is_basic(self, item: Doc) -> bool:
        kind = normalized(move_type(item))
        if kind in self._at_creation:
            return True
        if self._naming[id(item)] or self._named_by_place(item):
            return False
        if self._at_creation:
            # A module's own script may hand out more, as from a pack of basic weapon moves.
            return "basic" in _words(*_place(item)) and not self._neighbours(item)
        if self._on_the_blank:
            return item.get("name") in self._on_the_blank
        filed = () if self._neighbours(item) or kind in self._listed else _place(item)
        return kind in ("", self._usual_type) or any(map(_BASIC.match, _words(move_type(item), *filed)))

    def _named_by_place(self, item: Doc) -> set[str]:
        """Return the keys of the playbooks whose name is part of the name of the item's pack or folder."""
        there = _words(*_place(item))
        return {book.key for book in self._books if (name := _words(book.doc["name"]) - {"the"}) and name <= there}

    def _neighbours(self, item: Doc) -> set[str]:
        return {book.key for book in self._books if _place(book.item) == _place(item)}

    def _filed_beside(self, item: Doc) -> set[str]:
        return set() if _place(item) in self._with_basics else self._neighbours(item)


def _place(item: Doc) -> tuple[str, str]:
    return str(item.get("_pack") or ""), str(item.get("_folder") or "")


def _words(*texts: str) -> set[str]:
    return {normalized(word) for word in re.findall(r"[^\W_]+", " ".join(texts))}
