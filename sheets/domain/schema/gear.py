"""What a sheet carries."""

from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
)

from sheets.domain.schema.entries import ModifierSpec
from sheets.domain.spec import (
    Count,
    Key,
    Keys,
    Line,
    Name,
    Shorthand,
    Spec,
    Whole,
    listed,
)


class ItemSpec(Spec):
    name: Name
    harm: Count = 0
    armor: Count = 0
    quantity: Count = 1
    tags: Annotated[list[Name], BeforeValidator(listed, str | list[str])] = []
    equipped: bool = False
    notes: Line = ""
    uses: Count | None = None  # by default, GearSpec.uses
    price: Count | None = None  # without one it is not for sale
    extras: dict[Key, Whole | bool | Key] = {}


class ExtraSpec(Spec):
    """A field of gear that only this game has: a number, a tick or a choice."""

    name: Name
    tick: bool = False
    options: dict[Key, Name] = {}


class LoadSpec(Spec):
    tag: Name
    most: Count
    warning: Line
    modifier: ModifierSpec


GearField = Literal["harm", "armor", "quantity", "tags", "equipped", "notes", "uses", "capacity", "broken"]


class GearSpec(Spec):
    name: Name = "Gear"
    fields: dict[GearField, Name] = {}
    extras: dict[Key, Annotated[ExtraSpec, Shorthand("name")]] = {}
    items: dict[Key, ItemSpec] = {}
    start: Keys = []
    uses: Count = 0  # how many uses a new item has, where 0 is no limit
    spent: Name = "Used up"
    renew: Name = "Renew"
    gm_renews: bool = False
    currency: Line = ""
    load: LoadSpec | None = None
