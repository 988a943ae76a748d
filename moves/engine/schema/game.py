"""A whole game: its sheets, rolls, moves and playbooks."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator

from moves.engine.schema.examples import Example
from moves.engine.schema.rolls import Outcomes, RollSpec
from moves.engine.schema.steps import Asking, AskSpread, Options, RandomTable, RollDice, Step
from sheets.domain import old_spellings
from sheets.domain.formatting import name_from
from sheets.domain.schema import CHARACTER, ItemSpec, ModifierSpec, SheetRules
from sheets.domain.spec import (
    NONE,
    Amount,
    Condition,
    Count,
    Key,
    Keys,
    Line,
    Name,
    Shorthand,
    Spec,
    Whole,
)


class Need(Spec):
    that: Condition
    otherwise: Line
    when: Condition = NONE
    equip: Key | None = None  # the pick of gear that the refusal offers to equip

    rewritten: ClassVar = old_spellings.need


class BonusSpec(Spec):
    label: Line
    amount: Amount
    when: Condition = NONE
    opposing: bool = False


class Counter(Spec):
    name: Name = "Hold"
    boxes: Annotated[int, Field(ge=1, le=10)] | None = None
    start: Count = 0

    since_format_2 = "start"

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.boxes and self.start > self.boxes:
            raise ValueError("start cannot be more than boxes")
        return self


class Move(Spec):
    name: Name
    short: Name | None = None  # a short name, for the buttons on the GM's tiles
    card: Name | None = None  # what its card is called, where the name reads as an order
    act: Line = ""  # on the button that makes it, such as "Deal {rating} harm"
    decline: Name | None = None  # on the button that turns down an offer of it
    text: str = ""
    group: Name = "Moves"
    sheets: Keys = [CHARACTER]
    playbook: Key | None = None  # a playbook's move has to be learned
    learned: bool = False  # it has to be learned, although it belongs to no playbook
    listed: bool = True  # an unlisted move is made from an offer, a track, a record, a stat or a card
    quick: bool = False  # one tap makes it: on the move, or on an option of its first pick
    gm: bool = False
    advancement: bool = False  # listed as one in a session's recap
    once: Key | None = None  # a period in which each player can make it only once
    # Made on another character's roll, before or after its dice, or after one's own. That roll's character is `target`.
    reacts: Literal["before", "after", "own"] | None = None
    on: Keys = []  # the moves or kinds of roll that it reacts to, if not all
    again: bool = False  # someone who has stepped in on a roll can still make it
    replaces: Condition = NONE  # if this holds, the card that offered it is struck through

    needs: list[Need] = []
    costs: dict[Key, Amount] = {}
    payer: Key = "actor"  # or a pick of sheets, when the GM makes the move for one
    before: list[Step] = []

    roll: Key | None = None  # the game's first kind of roll, if the move has a stat
    stat: Key | None = None  # a stat, or the key of a pick that chooses one
    bonuses: list[BonusSpec] = []
    sealed: bool = False  # takes no modifiers and no help

    outcomes: Outcomes = {}
    steps: list[Step] = []  # after the outcome's, whatever the tier

    counter: Annotated[Counter, Shorthand("name")] | None = None
    modifiers: list[ModifierSpec] = []  # in force for as long as the move is known
    examples: list[Example] = []

    since_format_2 = "examples act decline on again learned"

    @property
    def is_learnable(self) -> bool:
        return self.learned or self.playbook is not None

    @property
    def timing(self) -> str | None:
        """Whether it reacts before the dice or after."""
        return "after" if self.reacts == "own" else self.reacts

    @property
    def stakes(self) -> list[Asking]:
        """What the GM can state when calling for it, and correct afterwards."""
        return [step for step in self.before if isinstance(step, Asking) and step.correctable]


class Playbook(Spec):
    name: Name
    group: Name = "Playbook"  # a new character takes one from each group
    text: str = ""
    numbers: dict[Key, Whole] = {}
    moves: Keys = []
    gear: Keys = []
    texts: dict[Key, str] = {}  # what its text fields start with
    suggest: dict[Key, list[Line]] = {}  # suggestions for its text fields
    bonds: list[Line] = []
    lists: dict[Key, Options] = {}
    steps: list[Step] = []

    since_format_2 = "texts"


class ReadyMade(Spec):
    name: Name
    text: Line = ""
    playbooks: Keys = []
    texts: dict[Key, Line] = {}
    answers: dict[Key, int | str | list[str | int]] = {}
    dice: list[Whole] = []  # the faces for whatever creation rolls

    since_format_2 = "dice"


class Rule(Spec):
    name: Name
    text: str
    group: Name = "How to play"

    since_format_2 = "group"


class Credit(Spec):
    text: str
    link: Annotated[str, Field(pattern=r"^https?://")] | None = None


NumberTable = dict[Annotated[str, Field(pattern=r"^([a-z][a-z0-9_]*|-?[0-9]{1,6})$")], Whole]
AnyTable = Annotated[
    Annotated[NumberTable, Tag("<numbers>")] | Annotated[RandomTable, Tag("<random>")],
    Discriminator(lambda table: "<random>" if _has_rows(table) else "<numbers>"),
]


def _has_rows(table: Any) -> bool:
    return isinstance(table, RandomTable) or (isinstance(table, dict) and not isinstance(table.get("rows", 0), int))


class Game(SheetRules):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1, 2]
    summary: Line = ""
    order: Whole = 100  # its place in the list of bundled games
    needs_gm: bool = True  # without one, the host plays a character too, and anyone rolls on the tables
    credits: list[Credit] = []
    rolls: Annotated[dict[Key, RollSpec], Field(min_length=1)]
    tables: dict[Key, AnyTable] = {}
    tables_name: Name = "Tables"
    lists: dict[Key, Options] = {}
    moves: dict[Key, Move] = {}
    playbooks: dict[Key, Playbook] = {}
    creation: list[Step] = []  # for every new character, after its playbooks' steps
    stat_roll: Key | None = None  # the move that tapping a stat opens
    session_end: Key | None = None  # a move of the GM's that is made when a session ends
    rules: list[Rule] = []
    terms: dict[Key, Line] = {}  # what the game's own words mean
    ready_made: dict[Key, ReadyMade] = {}

    since_format_2 = "stat_roll terms headings backdrop order needs_gm tables_name"
    rewritten: ClassVar = old_spellings.game

    @property
    def stat_move(self) -> str:
        """The key of the move that tapping a stat opens. A game that names none gets a bare roll."""
        return self.stat_roll or old_spellings.STAT_ROLL

    @cached_property
    def glossary(self) -> dict[str, str]:
        """The terms as they are written. One that has the key of a stat or a track follows its name."""
        names = {key: track.name for spec in self.sheets.values() for key, track in spec.tracks.items()}
        names |= {key: name for spec in self.sheets.values() for key, name in spec.stats.items()}
        return {names.get(key, name_from(key)): text for key, text in self.terms.items()}

    @cached_property
    def shop(self) -> dict[str, ItemSpec]:
        """The listed items of every kind of sheet, by the id that a pick gives them."""
        gear = {kind: spec.gear.items for kind, spec in self.sheets.items() if spec.gear}
        return {f"{kind}:{key}": item for kind, items in gear.items() for key, item in items.items()}

    @cached_property
    def shared(self) -> list[str]:
        """The kinds of sheet that the party runs. From format 2, a move can name the first of each kind by its key."""
        return [kind for kind, spec in self.sheets.items() if spec.run_by == "party" and self.format > 1]

    @cached_property
    def number_tables(self) -> dict[str, dict[str, int]]:
        return {key: table for key, table in self.tables.items() if isinstance(table, dict)}

    @cached_property
    def random_tables(self) -> dict[str, RandomTable]:
        return {key: table for key, table in self.tables.items() if isinstance(table, RandomTable)}

    @cached_property
    def named_tables(self) -> dict[str, RandomTable]:
        """The random tables that can be rolled on by hand."""
        return {key: table for key, table in self.random_tables.items() if table.name}

    def heading_of(self, move: Move) -> str:
        return f"{self.playbooks[move.playbook].name} moves" if move.playbook else move.group

    def table_of(self, step: RollDice) -> RandomTable | None:
        return self.random_tables.get(step.table) if isinstance(step.table, str) else step.table

    @cached_property
    def reactions(self) -> dict[str, Move]:
        return {key: move for key, move in self.moves.items() if move.reacts}

    @cached_property
    def modifying(self) -> dict[str, Move]:
        return {key: move for key, move in self.moves.items() if move.modifiers}

    @property
    def usual_roll(self) -> RollSpec:
        return next(iter(self.rolls.values()))

    @property
    def spread(self) -> AskSpread | None:
        """The values that every new character places among its stats, where the game has such."""
        return next((step for step in self.creation if isinstance(step, AskSpread) and step.values), None)

    def roll_of(self, move: Move) -> RollSpec | None:
        if move.roll:
            return self.rolls[move.roll]
        return self.usual_roll if move.stat else None

    def throws(self, move: Move) -> bool:
        return self.roll_of(move) is not None or any(isinstance(step, RollDice) for step in (*move.before, *move.steps))

    def takes_help(self, move: Move, timing: str) -> bool:
        helpable = self.roll_of(move) is not None and not move.sealed and not move.reacts
        return helpable and any(each.timing == timing and self.fits(each, move) for each in self.reactions.values())

    def fits(self, reaction: Move, move: Move) -> bool:
        """Whether the first move can be made on a roll of the second."""
        roll = self.roll_of(move)
        return not reaction.on or any(
            self.moves.get(key) is move or (roll and self.rolls.get(key) is roll) for key in reaction.on
        )

    def has_box(self, move: Move) -> bool:
        roll = self.roll_of(move)
        return roll is not None and any(tier.advanced and tier.key in move.outcomes for tier in roll.tiers)

    @property
    def playbook_groups(self) -> dict[str, dict[str, Playbook]]:
        groups: dict[str, dict[str, Playbook]] = {}
        for key, playbook in self.playbooks.items():
            groups.setdefault(playbook.group, {})[key] = playbook
        return groups
