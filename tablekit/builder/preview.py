"""The phone beside the forms. It plays the game as it now stands through the resolver, and saves nothing.

The page sends back what has been tried so far, and that is played again with the same dice. So a card follows the
text of its outcome while that is being typed.
"""

import random
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field

from moves.engine.actions.prompts import AnswerPrompt
from moves.engine.dice import Dice
from moves.engine.known_moves import move_of
from moves.engine.questions import Replies
from moves.engine.resolution import Resolution
from moves.engine.resolve import Action, resolve
from moves.engine.schema.game import Game, Move
from moves.engine.state import TableState
from moves.gamefiles.trials.play import ForcedMove
from moves.gamefiles.trials.table import GM, TrialTable
from moves.models import Roll, columns_of
from moves.presenters.cards import Card, build_card
from moves.presenters.rows import CardRows
from sheets.domain.ledger import Line
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER
from sheets.domain.state import Sheet
from sheets.models import Event, Note
from tablekit.builder.forms.part import Path

MOST_ANSWERS = 20
Sent = dict[str, list[str]]


class Tried(BaseModel):
    move: str = ""  # This is the move whose dialog or card is open.
    numbers: dict[str, int] = {}  # These stats and tracks were changed by hand.
    seed: int = 0
    # This has what the move's dialog sent, and then the answer to each later question.
    sent: Annotated[list[Sent], Field(max_length=MOST_ANSWERS)] = []


class SeededDice:
    real = False

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def throw(self, sides: Sequence[int]) -> list[int]:
        return [self.chance.randint(1, each) for each in sides]


def move_for(game: Game, path: Path) -> str:
    """Return the key of a move that shows this part of the game at work, or "" if there is none."""
    match path:
        case ("moves", key):
            return key
        case ("rolls", key) if roll := game.rolls.get(key):
            making = (name for name, move in game.moves.items() if game.roll_of(move) is roll and not move.reacts)
            return next(making, "")
    return ""


class Preview:
    def __init__(self, game: Game, path: Path, tried: Tried, replies: Sent) -> None:
        """Play what has been tried so far. `replies` has the current values of the open dialog or question."""
        self.game, self.tried, self.replies = game, tried, replies
        self.playbook = path[1] if path[:1] == ("playbooks",) and path[1] in game.playbooks else ""
        self.table = TrialTable(game, tried.move)
        if path[:1] == ("sheets",) and path[1] in game.sheets:
            kinds = game.moves[tried.move].sheets if tried.move in game.moves else [path[1]]
            self.table.actor_id = self.table.ids[path[1] if path[1] in kinds else kinds[0]]
        for key, value in (self._starting_numbers() | tried.numbers).items():
            # The number may have been removed since, or its range changed.
            with suppress(Refusal):
                self.table.set(key, value)
        self.move = move_of(game, self.table.state.sheets[self.table.actor_id], tried.move)
        self.refusal: Refusal | None = None
        self._play()

    def _starting_numbers(self) -> dict[str, int]:
        spec = self.game.sheets[CHARACTER]
        if self.table.actor_id != self.table.ids[CHARACTER]:
            return {}
        book = self.game.playbooks.get(self.playbook) or next(iter(self.game.playbooks.values()), None)
        placed = dict(zip(spec.stats, self.game.spread.values, strict=False)) if self.game.spread else {}
        return (book.numbers if book else {}) | placed

    def _play(self) -> None:
        self.state, self.card_id, self.lines = self.table.state, 0, list[Line]()
        dice = SeededDice(self.tried.seed)
        for n, sent in enumerate(self.tried.sent):
            done = self._resolve(sent, dice)
            if not done or done.refusal or not done.card:
                self.refusal, self.tried.sent = done.refusal if done else None, self.tried.sent[:n]
                break
            self.state, self.card_id = done.state, done.card.id
            self.lines += [line for record in done.records for line in record.lines]
        self.next = self._resolve(self.replies, None)

    def _resolve(self, replies: Replies, dice: Dice | None) -> Resolution | None:
        """Resolve the move, or once that is made, the answer to the first waiting question."""
        asked = [each for each in self.state.prompts.values() if each.present and not each.moves]
        if not self.move or self.move.reacts or (self.card_id and not asked):
            return None
        action: Action = AnswerPrompt(asked[0].id) if self.card_id else ForcedMove(self.table.actor_id, self.tried.move)
        return resolve(self.game, self.state, action.with_replies(replies), dice, GM)

    @property
    def sheet(self) -> Sheet:
        return self.state.sheets[self.table.actor_id]

    @property
    def moves(self) -> dict[str, Move]:
        """Return the sheet's listed moves. While a playbook is being edited, those of the others are left out."""
        return {
            key: move
            for key, move in self.game.moves.items()
            if self.sheet.kind in move.sheets and move.listed and self.playbook in ("", move.playbook or self.playbook)
        }

    @property
    def offered(self) -> dict[str, Move]:
        waiting = [each for each in self.state.prompts.values() if each.present]
        return {key: self.game.moves[key] for each in waiting for key in each.moves}

    @property
    def card(self) -> Card | None:
        """Return the card, built from model rows that are never saved, so that it looks as it will at the table."""
        if not self.card_id:
            return None
        event, state = Event(), self.state.cards[self.card_id]
        roll = Roll(id=state.id, slug="tried", colour=0, event=event, **columns_of(state))
        notes = [
            Note(event=event, character_id=n.sheet_id, style=n.style, label=n.label, text=n.text, thrown=n.thrown)
            for n in self.lines
        ]
        table: TableState = replace(self.state, prompts={})
        return build_card(CardRows(roll, notes, table), self.state.sheets)


def after(tried: Tried, act: str, replies: Sent) -> Tried:
    """Return what has been tried once the preview's button `act` has been tapped."""
    match act.split(" "):
        case ["try", key]:
            return Tried(move=key, numbers=tried.numbers)
        case ["send"] if len(tried.sent) < MOST_ANSWERS:
            seed = tried.seed if tried.sent else secrets.randbits(32)
            return tried.model_copy(update={"seed": seed, "sent": [*tried.sent, replies]})
        case ["again"]:
            return tried.model_copy(update={"seed": secrets.randbits(32), "sent": tried.sent[:1]})
        case ["set", key, value] if value.removeprefix("-").isdecimal() and len(value) < 8:
            return Tried(move=tried.move, numbers=tried.numbers | {key: int(value)})
    return tried
