"""Adds the moves among Foundry's items to a game, each with its owner and its heading."""

from collections import defaultdict

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.foundry.content import ALREADY, Content
from moves.gamefiles.foundry.items import MOVES, move_of
from moves.gamefiles.foundry.move_owners import MoveOwners, move_type
from moves.gamefiles.foundry.offers import Offer
from moves.gamefiles.foundry.values import normalized, table
from sheets.domain.schema import CHARACTER
from sheets.domain.spec import listed


def add_moves(content: Content) -> None:
    _MoveAdder(content).add_all()


class _MoveAdder:
    def __init__(self, content: Content) -> None:
        self.content, self.draft, self.report = content, content.draft, content.report
        self.folders_by_type: dict[str, set[str]] = defaultdict(set)
        for item in content.items_of(*MOVES):
            self.folders_by_type[move_type(item)].add(str(item.get("_folder")))

    def add_all(self) -> None:
        items = sorted(self.content.items_of(*MOVES), key=self._order)
        ownership = self._ownership(items)
        # The moves that everyone has come first in the file.
        for item in sorted(items, key=lambda each: bool(ownership[id(each)])):
            self._add(item, ownership[id(item)])
            self.content.advance(1)
        # A playbook that names none of its moves offers those that were filed with it.
        for book, offers in self.content.offers:
            if not any(item.get("type") == "move" for offer in offers for item in offer.items):
                filed = [item for item in items if ownership[id(item)].get("playbook") == book.key]
                offers.append(Offer("Moves", "", filed))

    def _ownership(self, items: list[Doc]) -> dict[int, Doc]:
        """Return each move's `playbook` or `learned` field, if it has one, by the `id()` of its item."""
        content = self.content
        of_characters = [item for item in items if content.kind_of(item) == CHARACTER]
        owner_of = MoveOwners(of_characters, self._move_types(CHARACTER), content.offers, content.blank)
        # On another kind of sheet, a move that one actor carries is not every such actor's.
        carried = {id(item) for item in content.carried}
        ownership: dict[int, Doc] = {id(item): {"learned": True} if id(item) in carried else {} for item in items}
        return ownership | {id(item): owner_of(item) for item in of_characters}

    def _move_types(self, kind: str) -> Doc:
        sources = (each for name, each in self.content.config.items() if self.draft.kind_called(name) == kind)
        return table(table(next(sources, None)).get("moveTypes"))

    def _order(self, item: Doc) -> tuple[int, int]:
        """Sort by the config's order of move types, and then by Foundry's own order of items."""
        own_type = normalized(move_type(item))
        types = [*map(normalized, self._move_types(self.content.kind_of(item))), own_type]
        return types.index(own_type), sort if isinstance(sort := item.get("sort"), int) else 0

    def _add(self, item: Doc, owner: Doc) -> None:
        kind, moves = self.content.kind_of(item), self.draft.top("moves")
        name = self.report.name(item.get("name"), "Move")
        if key := self._existing_key(name, kind, owner):
            self.report.note(ALREADY, name)
        else:
            key = key_of(name, moves)
            move = move_of(item, kind, self.draft)
            moves[key] = move | {"group": self._heading(item, owner), "sheets": [kind]} | owner
            if owner.get("learned") and not self.content.is_offered(item):
                self.report.note("No playbook gives these moves, which are under Learn or advance", name)
        self.content.keys[id(item)] = key

    def _existing_key(self, name: str, kind: str, owner: Doc) -> str | None:
        """Return the key of this move if the game had it already. Two playbooks can each have a move of one name."""
        for key, move in self.content.had_moves.items():
            is_alike = normalized(move["name"]) == normalized(name) and kind in listed(move.get("sheets", CHARACTER))
            if is_alike and ("playbook" not in owner or move.get("playbook") in (None, owner["playbook"])):
                return key
        return None

    def _heading(self, item: Doc, owner: Doc) -> str:
        """Return the label of the move's type, or its folder if nothing offers it and the type has several."""
        written, types = move_type(item), self._move_types(self.content.kind_of(item))
        labels = {normalized(key): table(each).get("label", each) for key, each in types.items()}
        label = labels.get(normalized(written)) or written.title() or item.get("_folder")
        if owner.get("learned") and not self.content.is_offered(item) and len(self.folders_by_type[written]) > 1:
            label = item.get("_folder") or label
        return self.report.name(label, "Moves")
