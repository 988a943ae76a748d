"""The table as the rules see it: its sheets, the cards in play, and what waits on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from moves.engine.dice.model import Die
from moves.engine.dice.outcome import Adjustment, Bonus, Numbers
from moves.engine.dice.sources import Cup
from moves.engine.schema.game import Game, Move
from moves.engine.schema.rolls import RollSpec
from sheets.domain.history import RowChange, RowId
from sheets.domain.ledger import UNSAVED, EventRecord, Ledger, with_state
from sheets.domain.operations import Operation, State
from sheets.domain.parts import TrackState
from sheets.domain.state import Sheet

# A number, a typed text, or the ids that were picked.
Fact = int | str | list[str]
Facts = dict[str, Fact]
# The path of the prompt that waits for a gathering roll to be thrown. One for a step's dice adds that step's path.
DICE = "dice"


@dataclass(frozen=True)
class Result:
    """What a card has come to. A move without dice has one too, with no total and no tier."""

    event: int  # the event that holds what its steps did, up to their first question
    total: int | None = None
    tier: str = ""
    answers: tuple[int, ...] = ()  # the events that have answered its prompts since


@dataclass(frozen=True)
class CardState:
    """A move that was made. It keeps the rules that it was made under."""

    id: int
    event: int
    event_title: str
    game: Game
    key: str
    move: Move
    actor_id: int
    name: str
    title: str
    stat: str = ""
    secret: bool = False
    answers: Facts = field(default_factory=dict)  # given before the dice
    shown: dict[str, tuple[str, list[str]]] = field(default_factory=dict)  # the same, each with its label
    follows: int | None = None  # the card that offered it
    replaces: bool = False
    reacts_to: int | None = None
    dice: Sequence[Die] = ()
    bonuses: Sequence[Bonus] = ()
    numbers: Numbers = field(default_factory=dict)  # the numbers that its roll's formulas read, as they stood
    faces: Sequence[int] = ()
    # The faces that its steps threw are kept for when those steps run again.
    throws: Mapping[str, list[int]] = field(default_factory=dict)
    real: bool = False
    advanced: bool = False
    result: Result | None = None
    ruled_tier: str = ""  # the tier that the GM has set, whatever the dice say
    amendable: bool = False  # whether any reaction, including the roller's own, can change it after the dice
    closed: bool = False  # whether the GM has closed it to help
    void: bool = False
    stepped_in: frozenset[int] = frozenset()  # the sheets that have helped or interfered, or tried to

    @property
    def roll(self) -> RollSpec | None:
        return self.game.roll_of(self.move)

    @property
    def gathering(self) -> bool:
        return bool(self.dice) and not self.faces


@dataclass(frozen=True)
class PromptState:
    """What waits on a card for a sheet: a question at `path`, an offer of `moves`, or the dice."""

    id: int
    roll_id: int
    character_id: int
    name: str
    label: str
    path: str = ""
    moves: list[str] = field(default_factory=list)
    given: Facts = field(default_factory=dict)  # values for an offer's move, or those worked out before a question
    passable: bool = False
    optional: bool = False
    present: bool = True
    answer: Facts | None = None
    lapsed: str = ""
    slug: str = ""  # its public name, which it gets when it is saved

    @property
    def row(self) -> RowId:
        return RowId("prompt", self.character_id, self.id)

    @property
    def for_dice(self) -> bool:
        return self.path.startswith(DICE)

    @property
    def gathers(self) -> bool:
        return self.path == DICE

    @property
    def called(self) -> bool:
        """Whether it is the GM's call for a roll."""
        return bool(self.moves and self.given.get("called"))


@dataclass(frozen=True)
class AmendmentState:
    """What a later move did to a card: help, interference, a lent die, or taking the card back."""

    id: int
    roll_id: int
    character_id: int
    name: str
    label: str
    bonus: int = 0
    shift: int = 0
    die: int | None = None
    withdraws: bool = False
    score: int | None = None
    tier: str = ""  # the lowest tier that the roll may now have
    rerolled: list[list[int]] = field(default_factory=list)  # the position of each die, and its new face
    own: bool = False  # made by the roller
    present: bool = True

    @property
    def row(self) -> RowId:
        return RowId("amendment", self.character_id, self.id)

    @property
    def adjustment(self) -> Adjustment:
        rerolled = tuple((position, face) for position, face in self.rerolled)
        return Adjustment(self.label, self.bonus, self.shift, self.score, rerolled, self.id * self.own, self.tier)


@dataclass(frozen=True)
class TableState:
    """Every sheet, and as much of the rest as an action needs: at least the cards that it names, with their rows."""

    sheets: Mapping[int, Sheet]
    cards: Mapping[int, CardState] = field(default_factory=dict)
    prompts: Mapping[int, PromptState] = field(default_factory=dict)
    amendments: Mapping[int, AmendmentState] = field(default_factory=dict)
    latest: Mapping[int, int] = field(default_factory=dict)  # each sheet's latest roll of dice
    history: Sequence[RowChange] = ()  # the changes to each row that those cards' results changed
    next_id: int = UNSAVED


@dataclass(frozen=True)
class Author:
    """Who is acting."""

    name: str = "Player"
    gm: bool = False
    overrides: bool = False


class Play(Ledger):
    """A table in the middle of an action: the ledger of its sheets, with its cards and their rows."""

    def __init__(self, game: Game, table: TableState, author: Author, cup: Cup | None = None) -> None:
        super().__init__(table.sheets, game.turns, by_gm=author.gm, history=table.history, next_id=table.next_id)
        self.game, self.author, self.cup = game, author, cup or Cup(None)
        self.cards, self.latest = dict(table.cards), dict(table.latest)
        self.prompts, self.amendments = dict(table.prompts), dict(table.amendments)
        # What the present step could not take off a track, for which a move is then offered.
        self.shortfalls: list[tuple[Sheet, TrackState, int]] = []

    @property
    def state(self) -> TableState:
        return TableState(
            self.sheets, self.cards, self.prompts, self.amendments, self.latest, self.history, self.next_id
        )

    def begin(self, kind: Any, title: str, card: CardState | None = None) -> int:
        """Start an event, in a card's thread if one is given."""
        self.records.append(EventRecord(self.new_id(), kind, title, card.event if card else None))
        return self.record.event

    def waiting(self, card_id: int | None = None) -> list[PromptState]:
        """Return the prompts that wait on one card, or on any, with the oldest first."""
        found = [each for each in self.prompts.values() if each.present and card_id in (None, each.roll_id)]
        return sorted(found, key=lambda each: each.id)

    def amendments_to(self, card_id: int) -> list[AmendmentState]:
        return [each for each in self.amendments.values() if each.present and each.roll_id == card_id]

    def settle_prompt(self, prompt: PromptState, **values: Any) -> None:
        self.apply(prompt.row, Operation("remove", values))

    def lapse(self, prompt: PromptState, reason: str) -> None:
        self.apply(prompt.row, Operation("lapse", {"lapsed": reason}))

    def entry(self, row: RowId) -> Any:
        rows = self._rows_of(row)
        return super().entry(row) if rows is None else rows[row.key]

    def _write(self, row: RowId, state: State, entry: Any) -> None:
        if (rows := self._rows_of(row)) is None:
            super()._write(row, state, entry)
        else:
            rows[row.key] = with_state(entry, {"lapsed": ""} | state)

    def _rows_of(self, row: RowId) -> Any:
        return {"prompt": self.prompts, "amendment": self.amendments}.get(row.part)
