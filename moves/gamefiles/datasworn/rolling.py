"""A move's roll options, as the stat, the picks and the bonuses of a game file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.datasworn.package import Control, Move, RollOption
from sheets.domain.formatting import name_from
from sheets.domain.limits import LINE
from sheets.domain.schema import CHARACTER

PARTY = "band"
ASSET = "asset"


class Way(NamedTuple):
    """One number that a move can be rolled with."""

    name: str
    amount: str
    rating: str = ""  # This is the number's key, if it is simply a stat or a meter.
    control: str = ""  # If the player has to pick an asset, this is the field that the asset must have.
    condition: str = ""


@dataclass
class Numbers:
    """The numbers that a move can roll with. For an asset's own move, `options` holds that asset's controls."""

    sheets: Doc
    options: dict[str, Control] = field(default_factory=dict)
    on_an_asset: bool = False

    def way(self, option: RollOption) -> Way | None:
        key = key_of(option.key) if option.key else track_key(option.using)
        name = name_from(option.key)
        match option.using:
            case "custom":
                return Way(option.label.capitalize() or str(option.value), str(option.value))
            case "asset_control" if self.on_an_asset:
                return Way(name, f"{ASSET}.{key}")
            case "asset_control" | "attached_asset_control":
                return Way(name, f"source.{key}", control=key)
            case "asset_option" if option.key in self.options:
                chosen = {choice: self.way(each) for choice, each in self.options[option.key].choices.items()}
                parts = [f"{ASSET}.{key}.{key_of(choice)} * {way.amount}" for choice, way in chosen.items() if way]
                return Way(name, " + ".join(parts)) if parts else None
        for whose, kind in (("actor", CHARACTER), (PARTY, PARTY)):
            sheet = self.sheets[kind]
            if key in (numbers := sheet.get("stats", {}) | {k: v["name"] for k, v in sheet.get("tracks", {}).items()}):
                return Way(numbers[key], f"{whose}.{key}", rating=key)
        return None


def track_key(special: str) -> str:
    """Return a special track's key, which always ends in `_track`.

    Files name a track with and without that ending, and a bare `bonds` already means something on a sheet.
    """
    return f"{key_of(special).removesuffix('_track')}_track"


def ways_of(move: Move, numbers: Numbers) -> list[Way]:
    ways = []
    for condition in move.trigger.conditions:
        own = [way._replace(condition=condition.text) for each in condition.roll_options if (way := numbers.way(each))]
        if condition.method in ("highest", "lowest") and own[1:]:
            word, function = ("higher", "max") if condition.method == "highest" else ("lower", "min")
            name = f"{' or '.join(way.name for way in own)}, whichever is {word}"
            amount = f"{function}({', '.join(way.amount for way in own)})"
            own = [Way(name, amount, "", max(way.control for way in own), condition.text)]
        ways += own
    return list({way.amount: way for way in reversed(ways)}.values())[::-1]


def action_roll(ways: list[Way]) -> Doc:
    if ways and all(way.rating for way in ways):
        pick = {"ask": "pick", "key": "stat", "label": "Roll with", "from": "stats", "only": [w.rating for w in ways]}
        return (
            {"roll": "action", "stat": "stat", "before": [pick]}
            if ways[1:]
            else {"roll": "action", "stat": ways[0].rating}
        )
    before, chosen = _choice_among(ways)
    bonuses = [{"label": way.name[:LINE], "amount": way.amount} | when for way, when in chosen]
    return {"roll": "action", "before": before, "bonuses": bonuses}


def track_roll(ways: list[Way]) -> Doc:
    """Return the fields of a move that makes a progress roll on one of the sheet's own tracks."""
    before, chosen = _choice_among(ways)
    boxes = [{"do": "let", "key": "boxes", "value": f"{way.amount} / 4"} | when for way, when in chosen]
    return {"roll": "progress", "sealed": True, "before": [*before, *boxes]}


def _choice_among(ways: list[Way]) -> tuple[list[Doc], list[tuple[Way, Doc]]]:
    """Return the picks that choose among the ways, and each way with the `when` under which it applies."""
    options: Doc = {}
    chosen: list[tuple[Way, Doc]] = []
    for way in ways:
        options[key := key_of(way.name, options)] = f"{way.name}: {way.condition}" if way.condition else way.name
        chosen.append((way, {"when": f"way.{key}"} if ways[1:] else {}))
    before = [{"ask": "pick", "key": "way", "label": "Roll with", "options": options}] if ways[1:] else []
    for way, when in chosen:
        if way.control:
            pick = {"ask": "pick", "key": "source", "label": "Asset", "records": [ASSET, f"party.{ASSET}"]}
            before.append(pick | {"having": f"it.has.{way.control}"} | when)
    return before, chosen
