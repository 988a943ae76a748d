"""A move is a straight list of steps: prompts that wait for someone, and effects that do not."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from moves.engine.dice import ranges
from moves.engine.dice.formula_dice import WrittenDice
from moves.engine.schema import effects as fx
from moves.engine.schema.dice import Written
from sheets.domain import old_spellings
from sheets.domain.formulas import Formula
from sheets.domain.spec import (
    NONE,
    Amount,
    Condition,
    Count,
    Key,
    Keys,
    Line,
    Shorthand,
    Spec,
    Whole,
    listed,
)

BLANK = "___"
ALIKE = {"unlock": "learn", "renew": "use", "change": "add"}

Kinds = Annotated[list[fx.Reference], BeforeValidator(listed, str | list[str])]


class Ask(fx.BaseStep):
    key: Key
    label: Line
    about: str = ""  # advice, which is shown under the label
    who: Key = "actor"  # as an effect's `to`; before the dice it is always the actor
    unless_given: bool = False  # an offer's value is final, and not just filled in
    correctable: bool = False  # by the GM, once the move is made


class Option(Spec):
    text: str
    when: Condition = NONE
    steps: "list[Step]" = []


Options = dict[Key, Annotated[Option, Shorthand("text")]]


class Usual(Spec):
    pick: Keys
    when: Condition = NONE


class Pick(Ask):
    ask: Literal["pick"]
    options: Options = {}
    source: Key | None = Field(None, alias="from")
    records: Kinds = []  # such as "vow" for the actor's, or "table.aspect"
    listed: Key | None = None  # a kind of record: the choices are its listed ones that the actor lacks
    dice: Key | None = None  # a group of the dice that the move reacts to, or "all"
    only: Keys = []  # limits a pick of stats to these keys, or one of sheets to these kinds
    having: Condition = NONE  # what each choice, `it`, must satisfy
    prefer: Condition = Formula("it.equipped")  # the first item of gear that satisfies this is preselected
    count: Annotated[
        tuple[Count, Count], BeforeValidator(lambda n: n if isinstance(n, list) else (n, n), int | list[int])
    ] = (
        1,
        1,
    )
    usual: list[Usual] = []  # the first entry that holds marks its choices as usual, and preselects one
    or_self: bool = False  # a pick of sheets also offers the actor, preselected
    once: bool = False  # a sheet can take each option only once
    none: Line = "None"
    invent: Line = ""  # in a pick of stats, the text of an extra choice that names a new stat
    optional: bool = False  # after the dice, it stays on the card and waits for nobody

    since_format_2 = "dice records listed optional"

    @model_validator(mode="after")
    def _has_something_to_pick(self) -> Self:
        if sum(map(bool, (self.options, self.source, self.records, self.listed, self.dice))) != 1:
            raise ValueError("expected one of 'options', 'from', 'records', 'listed' and 'dice'")
        if self.count[0] > self.count[1]:
            raise ValueError("count must be a number, or [fewest, most]")
        return self

    def without_steps(self) -> "Pick":
        """The same question, with nothing following from its answer."""
        options = {key: option.model_copy(update={"steps": []}) for key, option in self.options.items()}
        return self.model_copy(update={"options": options, "once": False})


class Find(fx.BaseStep):
    """Name all the things that a pick would offer, and ask nobody."""

    do: Literal["find"]
    key: Key
    source: Literal["sheets", "gear", "bonds"] | None = Field(None, alias="from")
    records: Kinds = []
    only: Keys = []
    having: Condition = NONE

    since_format_2 = "key"

    @model_validator(mode="after")
    def _has_somewhere_to_look(self) -> Self:
        if bool(self.source) == bool(self.records):
            raise ValueError("expected either 'from' or 'records'")
        return self

    @cached_property
    def pick(self) -> Pick:
        alike = {name: getattr(self, name) for name in ("key", "source", "records", "only", "having")}
        return Pick(ask="pick", label="", or_self=True, **alike)


class AskNumber(Ask):
    ask: Literal["number"]
    min: Whole = 0
    max: Whole = 99
    default: Amount = NONE


class AskText(Ask):
    ask: Literal["text"]
    optional: bool = False
    default: Line = ""


class AskToggle(Ask):
    ask: Literal["toggle"]


class AskSpread(Ask):
    """Set all of a new sheet's stats at once."""

    ask: Literal["spread"]
    total: Whole | None = None
    values: list[Whole] = []  # or exactly these, in any order


class Row(Spec):
    text: str = ""
    steps: "list[Step]" = []


def _numbered(rows: Any) -> Any:
    return {str(n): row for n, row in enumerate(rows, 1)} if isinstance(rows, list) else rows


class RandomTable(Spec):
    name: Line = ""  # without one it is only a part of others, and is not listed
    group: Line = ""  # its heading in the list
    text: str = ""
    dice: Written | None = None  # by default, those that its ranges imply
    rows: Annotated[
        dict[str, Annotated[Row, Shorthand("text")]],
        Field(min_length=1),
        BeforeValidator(_numbered, list[Row | str] | dict[str, Row | str]),
    ]
    on: Keys = []  # the tiers whose cards offer it to the GM

    since_format_2 = "rows"

    @model_validator(mode="after")
    def _has_no_gap(self) -> Self:
        ranges.check(self.ranges)
        return self

    @cached_property
    def ranges(self) -> list[tuple[int, int]]:
        return list(map(ranges.range_of, self.rows))

    @cached_property
    def thrown(self) -> WrittenDice:
        return self.dice or WrittenDice(ranges.dice_for(self.ranges))

    def row_at(self, total: int) -> tuple[str, Row]:
        """Return the position and the row for a total. A step's path names the row by that position."""
        position = ranges.row_at(self.ranges, total)
        return str(position), list(self.rows.values())[position]


TableOrKey = Annotated[
    Annotated[Key, Tag("<key>")] | Annotated[RandomTable, Tag("<table>")],
    Discriminator(lambda value: "<key>" if isinstance(value, str) else "<table>"),
]


class RollDice(fx.BaseStep):
    """Roll in the middle of a move, for a number or on a table."""

    do: Literal["roll"]
    key: Key | None = None
    label: Line = ""
    dice: Written | None = None
    table: TableOrKey | None = None
    at: Amount = NONE  # read the table at this number, and throw nothing

    since_format_2 = "dice table"

    @model_validator(mode="after")
    def _has_something_to_roll(self) -> Self:
        if not (self.dice or self.table) or (self.at and (self.dice or not self.table)):
            raise ValueError("expected 'dice' such as \"2d6\", or a 'table' with either 'dice', 'at' or neither")
        return self

    @property
    def fact(self) -> str:
        """The key under which its total is kept."""
        return self.key or "<rolled>"


def _kind(step: Any) -> str | None:
    if not isinstance(step, dict | fx.BaseStep):
        return None
    step = dict(step)
    name = step.get("do", step.get("ask", "say" if "say" in step else None))
    return f"<{ALIKE.get(str(name), name)}>"


Asking = Pick | AskNumber | AskText | AskToggle | AskSpread
Step = Annotated[
    Annotated[Pick, Tag("<pick>")]
    | Annotated[AskNumber, Tag("<number>")]
    | Annotated[AskText, Tag("<text>")]
    | Annotated[AskToggle, Tag("<toggle>")]
    | Annotated[AskSpread, Tag("<spread>")]
    | Annotated[fx.Say, Tag("<say>")]
    | Annotated[fx.Adjust, Tag("<adjust>")]
    | Annotated[fx.Let, Tag("<let>")]
    | Annotated[Find, Tag("<find>")]
    | Annotated[RollDice, Tag("<roll>")]
    | Annotated[fx.Harm, Tag("<harm>")]
    | Annotated[fx.Grant, Tag("<modifier>")]
    | Annotated[fx.Flag, Tag("<flag>")]
    | Annotated[fx.Hold, Tag("<hold>")]
    | Annotated[fx.Learn, Tag("<learn>")]
    | Annotated[fx.Give, Tag("<gear>")]
    | Annotated[fx.UseGear, Tag("<use>")]
    | Annotated[fx.WriteRecord, Tag("<add>")]
    | Annotated[fx.Remove, Tag("<remove>")]
    | Annotated[fx.AddBond, Tag("<bond>")]
    | Annotated[fx.ResolveBond, Tag("<resolve>")]
    | Annotated[fx.Debilitate, Tag("<debility>")]
    | Annotated[fx.Amend, Tag("<amend>")]
    | Annotated[fx.Offer, Tag("<offer>")]
    | Annotated[fx.Withdraw, Tag("<withdraw>")]
    | Annotated[fx.PassTurn, Tag("<turn>")]
    | Annotated[fx.End, Tag("<end>")],
    Discriminator(_kind),
    BeforeValidator(old_spellings.step),
]
Option.model_rebuild()
Row.model_rebuild()
RandomTable.model_rebuild()
RollDice.model_rebuild()
Pick.model_rebuild()
