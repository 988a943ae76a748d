"""The parts of a Datasworn file that are read, in versions 0.0.10 and 0.1.0 of the format."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import AliasChoices, AliasPath, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from sheets.domain.limits import LARGEST
from sheets.domain.refusal import Refusal
from sheets.domain.spec import listed

T = TypeVar("T")
Ids = Annotated[list[str], BeforeValidator(listed)]
Whole = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
LARGEST_FILE = 10_000_000


class Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        """The format writes null for whatever does not apply."""
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class Author(Part):
    name: str


class Source(Part):
    title: str = ""
    authors: list[Author] = []
    license: str = ""


class Node(Part):
    id: str = Field("", alias="_id")
    name: str
    summary: str = ""
    description: str = ""
    replaces: Ids = []
    source: Source | None = Field(None, alias="_source")


class Collection(Node, Generic[T]):
    contents: dict[str, T] = {}
    collections: "dict[str, Collection[T]]" = {}


def walk(collections: dict[str, Collection[T]], *above: str) -> Iterator[tuple[tuple[str, ...], Collection[T]]]:
    """Yield every collection, however deeply nested, with the path of names that leads to it."""
    for collection in collections.values():
        yield (path := (*above, collection.name)), collection
        yield from walk(collection.collections, *path)


def contents_of(collections: dict[str, Collection[T]]) -> list[T]:
    """Return everything in the collections, however deeply they are nested."""
    return [each for _, collection in walk(collections) for each in collection.contents.values()]


class Text(Part):
    text: str = ""


class FurtherRoll(Part):
    oracle: str = ""  # If this is empty, the roll is on the row's own table.
    dice: str = ""
    auto: bool = False
    number_of_rolls: Annotated[int, Field(ge=1, le=10)] = 1


class Row(Text):
    low: Whole | None = Field(None, validation_alias=AliasChoices("min", AliasPath("roll", "min")))
    high: Whole | None = Field(None, validation_alias=AliasChoices("max", AliasPath("roll", "max")))
    text2: str = ""
    text3: str = ""
    template: Text = Text()
    oracle_rolls: list[FurtherRoll] = []


class Oracle(Node):
    dice: str = "1d100"
    rows: list[Row] = []
    match: Text = Text()


class RollOption(Part):
    using: str = ""
    label: str = ""
    value: Whole = 0
    # This is the key of the stat, meter, control or option that is rolled with.
    key: str = Field("", validation_alias=AliasChoices("stat", "condition_meter", "control", "option"))


class Condition(Text):
    method: str = ""
    roll_options: list[RollOption] = []


class Trigger(Part):
    conditions: list[Condition] = []


class Move(Node):
    text: str = ""
    roll_type: str = "no_roll"
    trigger: Trigger = Trigger()
    outcomes: dict[Literal["strong_hit", "weak_hit", "miss"], Text] = {}
    track: str = Field("", validation_alias=AliasPath("tracks", "category"))
    oracles: list[str] | dict[str, Oracle] = []  # Version 0.0.10 lists ids, and 0.1.0 embeds the tables.


class Control(Part):
    label: str
    field_type: str = ""
    description: str = ""
    min: Whole = 0
    max: Whole | None = None
    value: bool | Whole | str = 0
    shared: bool = False
    is_impact: bool = False
    prevents_recovery: list[str] = []
    choices: dict[str, RollOption] = {}
    controls: "dict[str, Control]" = {}


class Enhancement(Part):
    roll_type: str = ""
    enhances: Ids = []


class Ability(Text):
    name: str = ""
    enabled: bool = False
    moves: dict[str, Move] = {}
    oracles: dict[str, Oracle] = {}
    options: dict[str, Control] = {}
    controls: dict[str, Control] = {}
    enhance_moves: list[Enhancement] = []


class Asset(Node):
    category: str = ""
    requirement: str = ""
    count_as_impact: bool = False
    abilities: list[Ability] = []
    options: dict[str, Control] = {}
    controls: dict[str, Control] = {}


class Impacts(Part):
    label: str
    contents: dict[str, Control] = {}


class Rules(Part):
    stats: dict[str, Control] = {}
    condition_meters: dict[str, Control] = {}
    impacts: dict[str, Impacts] = {}
    special_tracks: dict[str, Control] = {}


class SitePart(Node):
    """A site's theme or domain. Each supplies some rows of the tables that a site is explored with."""

    features: list[Row] = []
    dangers: list[Row] = []


class Package(Source):
    id: str = Field(alias="_id")
    type: Literal["ruleset", "expansion"]
    ruleset: str = ""  # In an expansion, this is the id of the ruleset that it adds to.
    rules: Rules = Rules()
    moves: dict[str, Collection[Move]] = {}
    oracles: dict[str, Collection[Oracle]] = {}
    assets: dict[str, Collection[Asset]] = {}
    site_themes: dict[str, SitePart] = {}
    site_domains: dict[str, SitePart] = {}
    # These are only counted, in order to say that they were left out.
    truths: dict[str, Any] = {}
    atlas: dict[str, Collection[Any]] = {}
    npcs: dict[str, Collection[Any]] = {}
    rarities: dict[str, Any] = {}
    delve_sites: dict[str, Any] = {}


def read(name: str, text: str) -> Package:
    if len(text) > LARGEST_FILE:
        raise Refusal(f"{name} is over {LARGEST_FILE // 1_000_000} MB, which is the limit for a Datasworn file.")
    try:
        return Package.model_validate(json.loads(text))
    except json.JSONDecodeError as error:
        raise Refusal(f"{name} is not valid JSON: {error}.") from None
    except RecursionError:
        raise Refusal(f"{name} is nested too deeply.") from None
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its top level"
        raise Refusal(f"{name} cannot be read as Datasworn. At {place}: {first['msg']}.") from None
    except ValueError:
        raise Refusal(f"{name} has a number that is too long.") from None
