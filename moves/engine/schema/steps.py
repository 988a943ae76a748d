"""A move is a straight list of steps: prompts that wait for someone, and effects that do not."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from moves.engine.schema import effects as fx
from sheets.domain import older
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
)

BLANK = "___"
ALIKE = {"unlock": "learn", "renew": "use"}


class Ask(fx.BaseStep):
    key: Key
    label: Line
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
    only: Keys = []  # of stats, their keys; of sheets, their kinds
    having: Condition = NONE  # of gear and sheets, what `it` must have
    prefer: Condition = Formula("it.equipped")  # of gear: the first that has this is filled in
    count: Annotated[
        tuple[Count, Count], BeforeValidator(lambda n: n if isinstance(n, list) else (n, n), int | list[int])
    ] = (
        1,
        1,
    )
    usual: list[Usual] = []  # the first that holds marks its choices, and fills in the first of them
    or_self: bool = False  # of sheets: the actor too, filled in
    once: bool = False  # each option once per sheet, ever
    none: Line = "None"
    invent: Line = ""  # of stats: the text of one more choice, whose blank names a new one

    @model_validator(mode="after")
    def _has_something_to_pick(self) -> Self:
        if bool(self.options) == bool(self.source):
            raise ValueError("expected either 'options' or 'from'")
        if self.count[0] > self.count[1]:
            raise ValueError("count must be a number, or [fewest, most]")
        return self

    def without_steps(self) -> "Pick":
        """The same question, with nothing following from its answer."""
        options = {key: option.model_copy(update={"steps": []}) for key, option in self.options.items()}
        return self.model_copy(update={"options": options, "once": False})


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
    | Annotated[fx.Harm, Tag("<harm>")]
    | Annotated[fx.Grant, Tag("<modifier>")]
    | Annotated[fx.Flag, Tag("<flag>")]
    | Annotated[fx.Hold, Tag("<hold>")]
    | Annotated[fx.Learn, Tag("<learn>")]
    | Annotated[fx.Give, Tag("<gear>")]
    | Annotated[fx.UseGear, Tag("<use>")]
    | Annotated[fx.AddBond, Tag("<bond>")]
    | Annotated[fx.ResolveBond, Tag("<resolve>")]
    | Annotated[fx.Debilitate, Tag("<debility>")]
    | Annotated[fx.Amend, Tag("<amend>")]
    | Annotated[fx.Offer, Tag("<offer>")]
    | Annotated[fx.Withdraw, Tag("<withdraw>")]
    | Annotated[fx.PassTurn, Tag("<turn>")]
    | Annotated[fx.End, Tag("<end>")],
    Discriminator(_kind),
    BeforeValidator(older.step),
]
Option.model_rebuild()
Pick.model_rebuild()
