"""An actor type as a kind of sheet."""

from typing import Any

from moves.engine.dice.notation import read_bare
from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.fields import PLACES
from moves.gamefiles.foundry.prose import flat
from moves.gamefiles.foundry.values import number, short_type, table
from sheets.domain.schema import CHARACTER, TABLE

KNOWN = {*PLACES, "stats", "moveTypes", "equipmentTypes", "baseType", "label", "details", "description"}
NOT_STATS = {"", "ask", "prompt", "formula"}
LOWEST, HIGHEST = -9, 20
GEAR_FIELDS = {"quantity": "Quantity", "uses": "Uses", "tags": "Tags", "notes": "Notes"}
NOTES = {"name": "Notes", "long": True, "private": True}


def add_sheet(draft: Draft, actor_type: str, source: Doc) -> str:
    """Add a kind of sheet with its stats but not yet its attributes, and return its key."""
    short = short_type(actor_type)
    kind = key_of(short, {TABLE, *draft.top("sheets")})
    npc = "npc" in (kind, source.get("baseType"))
    draft.top("sheets")[kind] = {
        "name": draft.report.name(source.get("label"), "NPC" if kind == "npc" else kind.replace("_", " ").title()),
        "run_by": "player" if kind == CHARACTER else "gm" if npc else "party",
        "stat_min": LOWEST,
        "stat_max": HIGHEST,
        "gear": {"fields": dict(GEAR_FIELDS)},
    }
    for key in (key for key in source if key not in KNOWN):
        draft.report.note("Left out settings", f"{short}.{key}")
    for key, stat in table(source.get("stats")).items():
        if key not in NOT_STATS:
            name = draft.report.name(flat(table(stat).get("label", stat)), key)
            draft.on(kind, "stats")[draft.new_key(kind, key)] = name
    return kind


def add_stat_clocks(draft: Draft, kind: str, source: Doc, config: Doc) -> None:
    """Add a track for each stat's clock. A script gives each stat's length, and a TOML config one length for all."""
    stats = [stat for key, stat in table(source.get("stats")).items() if key not in NOT_STATS]
    own = [number(table(table(stat).get("steps")).get("max")) for stat in stats]
    lengths = own if any(own) else [number(config.get("statClock"))] * len(stats)
    for (key, name), boxes in zip(draft.names(kind, "stats").items(), lengths, strict=True):
        if boxes > 0:
            track = {"name": name, "max": boxes, "group": "Stat clocks"}
            draft.on(kind, "tracks")[draft.new_key(kind, f"{key}_clock")] = track


def add_toggles(draft: Draft, kind: str, toggle: Any) -> None:
    """Add a box for each stat, which changes that stat's rolls while it is ticked."""
    group = draft.report.name(table(toggle).get("label", toggle), "Toggled")
    change = str(table(toggle).get("modifier", ""))
    effect = _advantage(draft, change, group) if change in ("adv", "dis") else {"bonus": number(change)}
    for key, name in draft.names(kind, "stats").items():
        modifier = {"modifier": {"label": group, "raises": key, **effect}} if any(effect.values()) else {}
        draft.on(kind, "flags")[draft.new_key(kind, f"{key}_toggled")] = {"name": name, "group": group} | modifier


def _advantage(draft: Draft, change: str, label: str) -> Doc:
    """Return a modifier that adds a die, and make the usual roll keep its best or its worst dice."""
    roll = draft.doc["rolls"][draft.usual]
    holder = roll if isinstance(roll["dice"], str) else roll["dice"]["dice"]
    [term] = read_bare(holder["dice"]).terms
    keep = f"k{'h' if change == 'adv' else 'l'}{term.count}"
    if not holder["dice"].endswith(keep):
        if term.cuts or term.target:
            draft.report.add(f"“{label}” is a box that changes no roll, since these dice are not a plain sum.")
            return {}
        holder["dice"] += keep
    return {"die": term.dice()[0].sides}
