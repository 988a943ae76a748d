"""What a move can do to sheets and cards."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from sheets.domain.schema import ModifierSpec
from sheets.domain.spec import (
    NONE,
    Amount,
    Condition,
    Key,
    Keys,
    Line,
    Spec,
)

Reference = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*(\.[a-z0-9_-]+){0,2}$")]


class BaseStep(Spec):
    when: Condition = NONE


class Effect(BaseStep):
    # "actor", "gm", "party", "rollers" (the actor and allies), or the key of a pick that chose sheets or a bond.
    to: Key = "actor"


class Say(BaseStep):
    """A line of rule text for the card."""

    say: str


class Adjust(Effect):
    do: Literal["adjust"]
    number: Key  # a stat, a track, or the key of a pick that chose stats
    by: Amount = NONE
    set: Amount = NONE
    strict: bool = False  # refuse, instead of stopping at the bound

    @model_validator(mode="after")
    def _by_or_set(self) -> Self:
        if bool(self.by) == bool(self.set):
            raise ValueError("expected either 'by' or 'set'")
        return self


class Let(BaseStep):
    """Work out a number, for later steps to use under `key`."""

    do: Literal["let"]
    key: Key
    value: Amount

    since_format_2 = "value"


class Harm(Effect):
    do: Literal["harm"]
    amount: Amount
    armor: Condition = NONE  # whether armor comes off it
    corrects: bool = False  # it stands in place of the harm that this card has marked so far

    since_format_2 = "corrects"


class Grant(Effect, ModifierSpec):
    do: Literal["modifier"]
    label: Line = ""  # the move's name, unless given
    bonus: Amount = NONE  # type: ignore[assignment]
    # These two may also be references to a choice on an item, such as "item.lasts".
    raises: Reference | Literal[""] = ""
    until: Reference | Literal[""] = ""


class Flag(Effect):
    do: Literal["flag"]
    flag: Key  # a flag, or the key of a pick whose options are flags
    on: bool = True


class Hold(BaseStep):
    """Change the counter of this move, or of another."""

    do: Literal["hold"]
    by: Amount
    move: Key | None = None


class Learn(Effect):
    do: Literal["learn", "unlock"]  # gain a move, or tick its advanced box
    move: Key  # a move, or the key of a pick that chose moves


class Give(Effect):
    do: Literal["gear"]
    item: Key | None = None  # an item, or the key of a pick that chose from the shop
    name: Line = ""  # or anything, by name
    uses: Amount = NONE  # how many uses an item given by name has

    @model_validator(mode="after")
    def _item_or_name(self) -> Self:
        if bool(self.item) == bool(self.name):
            raise ValueError("expected either 'item' or 'name'")
        return self


class UseGear(BaseStep):
    do: Literal["use", "renew"]  # spend one of its uses, or restore them all
    gear: Key
    slow: Condition = NONE  # if this holds, a renewed item is ready only next turn


class WriteRecord(Effect):
    """Add a record of a kind, or change those that a pick chose."""

    do: Literal["add", "change"]
    record: Key
    name: Line = ""
    text: str = ""
    values: dict[Key, Amount] = {}
    listed: Key | None = None  # one of the kind's listed records, or a pick of them
    key: Key | None = None  # the key under which later steps can read the new record

    since_format_2 = "record"

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if self.do == "add" and not (self.name or self.listed):
            raise ValueError("expected a 'name', such as \"{what}\" for the answer with that key")
        return self


class Remove(BaseStep):
    do: Literal["remove"]
    what: Key  # a pick of records or of gear

    since_format_2 = "what"


class AddBond(Effect):
    do: Literal["bond"]
    other: Key = Field(alias="with")
    text: Line


class ResolveBond(BaseStep):
    do: Literal["resolve"]
    bond: Key


class Debilitate(Effect):
    do: Literal["debility"]
    stat: Key
    name: Line


class Amend(BaseStep):
    """Change the roll that this move reacts to. Others' amendments with one label count once."""

    do: Literal["amend"]
    label: Line = ""  # the move's name, unless given
    bonus: Amount = NONE
    shift: Literal[-1, 0, 1] = 0
    tier: Key | None = None  # the lowest tier that the roll may now have
    lend: bool = False  # add the die that this move would have rolled
    score: Amount = NONE  # in place of the one that the dice give
    reroll: Key | None = None  # "all", a group, or the key of a pick of dice
    having: Condition = NONE  # what a die's face, `it`, must be for it to be rolled again
    again: bool = False  # whether a sheet can make one with the same label twice

    since_format_2 = "score tier reroll having again"


class Offer(Effect):
    """Put other moves on the card as buttons. Making any one of them settles the offer."""

    do: Literal["offer"]
    moves: Keys
    label: Line = ""
    given: dict[Key, Amount] = {}
    chosen: dict[Key, Keys] = {}  # answers to picks, by the keys of their choices
    binding: bool = False  # only the GM can pass on it, as on any offer with a move of the GM's
    optional: bool = False  # stays on the card, and waits for nobody

    since_format_2 = "chosen"


class Withdraw(BaseStep):
    """Take offers of these moves off the card that offered this one."""

    do: Literal["withdraw"]
    moves: Keys
    everywhere: bool = False  # take them off every card where one waits


class PassTurn(BaseStep):
    do: Literal["turn"]
    side: Key | None = None  # a kind of sheet, or "next"
    mode: Key | None = None  # a mode, or the key of a pick that chose one


class End(Effect):
    do: Literal["end"]
    period: Key
