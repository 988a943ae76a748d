"""Converts Foundry's moves and equipment into a game file's moves and gear."""

import json
import re

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.dice import Formula, formula
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.fields import Part
from moves.gamefiles.foundry.prose import markdown, one_line
from moves.gamefiles.foundry.results import with_results
from moves.gamefiles.foundry.values import key_named, normalized, number, system_of, table

MOVES = ("move", "npcMove")
_PICK_A_STAT = {"ask": "pick", "key": "stat", "label": "Stat", "from": "stats"}
_ASK_A_NUMBER = {"ask": "number", "key": "modifier", "label": "Roll with", "min": -20, "max": 20}
# This matches a language file's key, such as "SEA.Tags.wet.value", that was left untranslated.
_UNTRANSLATED = re.compile(r"[A-Z]\w*(?:\.[\w-]+)*?\.([\w-]+)(?:\.(?:value|label|name))?")


def move_of(item: Doc, kind: str, draft: Draft) -> Doc:
    """Return an item as a move. If it has dice of its own, a kind of roll is added to the draft."""
    system = system_of(item)
    name = draft.report.name(item.get("name"), "Move")
    move: Doc = {
        "name": name,
        "text": _untitled(markdown(system.get("description")), name),
        **_dice(name, item, kind, draft),
    }
    if (uses := number(system.get("uses"))) > 0:
        move["counter"] = {"name": "Uses", "start": uses}
    return with_results(move, system, draft.tiers if "stat" in move or "roll" in move else [], draft.report)


def _untitled(text: str, name: str) -> str:
    """Return the text without its first line, if that only repeats the name."""
    first, _, rest = text.partition("\n")
    return rest.strip() if normalized(first) == normalized(name) else text


def _dice(name: str, item: Doc, kind: str, draft: Draft) -> Doc:
    system, stats = system_of(item), draft.names(kind, "stats")
    how, written = normalized(system.get("rollType") or ""), str(system.get("rollFormula") or "").strip()
    fields: Doc = {"roll": draft.usual}
    # A character's move that rolls nothing can still hold a formula from before.
    if written and (how == "formula" or item.get("type") == "npcMove" or "rollType" not in system):
        fields = own_dice(read_formula(name, written, kind, draft), kind, draft)
    elif not how:
        return {}
    elif how == "prompt":
        fields |= {"before": [_ASK_A_NUMBER], "bonuses": [{"label": "Modifier", "amount": "modifier"}]}
    elif how != "ask" and (stat := key_named(stats, how)):
        fields = {"stat": stat}
    elif how != "formula":
        if how != "ask":
            draft.report.note("These roll a stat that the sheet lacks, so they ask for one", name)
        fields = {"stat": "stat", "before": [_PICK_A_STAT]} if stats else fields
    if bonus := number(system.get("rollMod")):
        fields["bonuses"] = [*fields.get("bonuses", []), {"label": "Move", "amount": bonus}]
    return fields


def read_formula(name: str, written: str, kind: str, draft: Draft) -> Formula:
    read = formula(written, draft.numbers(kind))
    if read.unread:
        draft.report.note("Could not read part of a formula, and rolls without it", f"{name}: {''.join(read.unread)}")
    return read


def own_dice(read: Formula, kind: str, draft: Draft) -> Doc:
    """Return the fields of a move that rolls a formula against the game's tiers."""
    usual, key = draft.doc["rolls"][draft.usual], draft.usual
    if read.dice and (read.thrown != without_redundant_keep(usual["dice"]) or "score" in usual):
        limits = {side: usual[side] for side in ("least", "most") if side in usual}
        key = draft.roll_like(read.as_roll() | limits | {"tiers": draft.tiers}, f"own {read.thrown}")
    return {"roll": key, "bonuses": read.bonuses(draft.numbers(kind))}


def plain_dice(read: Formula, kind: str, draft: Draft) -> Doc:
    roll = read.as_roll() | {"tiers": [{"key": "rolled", "name": "Rolled", "tone": "good"}]}
    return {"roll": draft.roll_like(roll, f"plain {read.thrown}"), "bonuses": read.bonuses(draft.numbers(kind))}


def roll_move(part: Part, kind: str, draft: Draft) -> Doc | None:
    """Return a move that rolls a Roll attribute's formula. It has tiers only if the attribute shows results."""
    name = part.spec["name"]
    if not (read := read_formula(name, part.value, kind, draft)).dice:
        draft.report.note("Left out rolls that have no dice", name)
        return None
    fields = own_dice(read, kind, draft) if part.spec["tiered"] else plain_dice(read, kind, draft)
    return {"name": name, "text": part.spec["about"]} | fields


def without_redundant_keep(dice: object) -> str:
    """Return dice such as "2d6kh2" as "2d6". Keeping every die matters only once a modifier adds another."""
    return re.sub(r"^(\d+)(d\d+)k[hl]\1$", r"\1\2", str(dice))


def gear_of(item: Doc, report: Report) -> Doc:
    system = system_of(item)
    weight = [f"weight {number(system['weight'])}"] if number(system.get("weight")) else []
    return {
        "name": report.name(item.get("name"), "Item"),
        "quantity": max(number(system.get("quantity"), 1), 0),
        "uses": max(number(system.get("uses")), 0),
        "tags": [report.name(tag, "tag") for tag in (*_tags(system.get("tags")), *weight)],
        "notes": one_line(report, system.get("description")),
    }


def _tags(written: object) -> list[str]:
    """Return an item's tags, which Foundry stores as JSON in a string, or in old files as words with commas."""
    try:
        tags = json.loads(written) if isinstance(written, str) else written
    except (ValueError, RecursionError):
        tags = str(written).split(",")
    found = [str(table(tag).get("value", tag)).strip() for tag in tags] if isinstance(tags, list) else []
    return [key[1] if (key := _UNTRANSLATED.fullmatch(tag)) else tag for tag in found if tag]
