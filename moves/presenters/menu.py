"""A sheet's moves as its play screen lists them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from moves.engine.actions.making import MakeMove
from moves.engine.known_moves import count_of, custom_moves_of, moves_of
from moves.engine.questions import Question
from moves.engine.resolve import resolve
from moves.engine.schema.effects import PassTurn
from moves.engine.schema.game import Game, Move
from moves.engine.schema.steps import Pick
from moves.engine.state import Author, TableState
from moves.presenters.buttons import Button, move_button
from sheets.domain.gauges import Box, row_of_boxes
from sheets.domain.parts import CustomMoveState, StatState
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet, rating_for


@dataclass(frozen=True)
class MenuItem:
    """One move in a sheet's list. `button` is lazy, because the printed sheet and the turn bar do not draw it."""

    game: Game
    sheets: Mapping[int, Sheet]
    sheet: Sheet
    key: str
    move: Move
    gm: bool

    @cached_property
    def button(self) -> Button:
        return move_button(self.game, self.sheets, self.sheet, self.key, self.move, gm=self.gm)

    @cached_property
    def shortcuts(self) -> Question | None:
        """A quick move's first pick, each choice of which is a button."""
        if not (self.move.quick and self.move.before):
            return None
        action = MakeMove(self.sheet.id, self.key)
        questions = resolve(self.game, TableState(self.sheets), action, None, Author(gm=self.gm)).marked_questions()
        return next((each for each in questions[:1] if isinstance(each.step, Pick)), None)

    @property
    def stat(self) -> StatState | None:
        stat = rating_for(self.sheet, self.move.stat or "", self.sheets.values())
        return stat and self.sheet.with_modifiers(stat)

    @property
    def advanced(self) -> bool:
        return bool(self.sheet.mark("advanced", self.key))

    @property
    def count(self) -> int:
        return count_of(self.sheet, self.key, self.move)

    @property
    def custom(self) -> CustomMoveState | None:
        return next((each for each in self.sheet.custom_moves if each.key == self.key), None)

    @property
    def passes_turn(self) -> bool:
        """Whether it is a quick move that passes the turn. The GM's are shown in the turn bar."""
        return self.move.quick and any(isinstance(step, PassTurn) for step in self.move.steps)

    @property
    def boxes(self) -> list[Box]:
        return row_of_boxes(self.count, (self.move.counter.boxes or 0) if self.move.counter else 0)


def menu(game: Game, sheet: Sheet, sheets: Mapping[int, Sheet], *, gm: bool = False) -> dict[str, list[MenuItem]]:
    """The listed moves by group. A character's own moves come straight after the first group."""
    groups: dict[str, list[MenuItem]] = {}
    own: dict[str, list[MenuItem]] = {}
    # A move of the sheet's own stands in for the game's move of that name.
    replaced = {move.name for move in custom_moves_of(sheet).values()}
    for key, move in moves_of(game, sheet).items():
        if not move.listed or (key in game.moves and move.name in replaced):
            continue
        item = MenuItem(game, sheets, sheet, key, move, gm)
        name = "GM moves" if sheet.kind == TABLE else game.heading_of(move)
        (own if move.is_learnable or key not in game.moves else groups).setdefault(name, []).append(item)
    return dict(list(groups.items())[:1]) | own | groups


def aimed_at(game: Game, table: Sheet, sheet: Sheet) -> dict[str, Move]:
    """The GM's moves whose target can be this sheet."""
    return {
        key: move
        for key, move in moves_of(game, table).items()
        for step in move.before
        if move.listed and isinstance(step, Pick) and step.key == "target" and sheet.kind in (step.only or [sheet.kind])
    }
