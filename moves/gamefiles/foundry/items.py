"""Foundry's moves and equipment as ours."""

import json
import re
from collections.abc import Mapping, Sequence

from moves.gamefiles.converting import Doc, Report, key_of
from moves.gamefiles.foundry.dice import formula
from moves.gamefiles.foundry.words import markdown, number, one_line, same, system_of, table


def move_of(item: Doc, stats: Mapping[str, str], tiers: Sequence[str], rolls: Doc, report: Report) -> Doc:
    """`rolls` is the game's kinds of roll, to which one is added for a move with dice of its own."""
    system = system_of(item)
    name = report.name(item.get("name"), "Move")
    text = "\n\n".join(filter(None, [markdown(system.get("description")), markdown(system.get("choices"))]))
    move: Doc = {"name": name, "text": text, **_dice(name, system, stats, rolls, report)}
    if number(system.get("uses")) > 0:
        move["counter"] = {"name": "Uses"}
    rolled = "stat" in move or "roll" in move
    outcomes = {}
    for key, result in table(system.get("moveResults")).items():
        if not (said := markdown(table(result).get("value"))):
            continue
        if rolled and key_of(key) in tiers and move.get("roll", next(iter(rolls))) in tiered(rolls):
            outcomes[key_of(key)] = said
        else:
            move["text"] += f"\n\n**{table(result).get('label') or key}** {said}"
            report.add(f"“{name}” has no result “{key}” here, so that text is part of its description.")
    if outcomes:
        move["outcomes"] = outcomes
    elif move["text"]:
        # Many moves keep their outcomes in the description, and then that is what the card has to show.
        move["steps"] = [{"say": move["text"]}]
    return move


def tiered(rolls: Doc) -> list[str]:
    return [key for key, roll in rolls.items() if len(roll["tiers"]) > 1]


def plain_roll(written: str, rolls: Doc) -> Doc | None:
    """The fields of a move that rolls a formula for its total alone."""
    if not (read := formula(written)):
        return None
    key = key_of(f"plain {written}")
    rolls.setdefault(key, read[0] | {"tiers": [{"key": "rolled", "name": "Rolled", "tone": "good"}]})
    return {"roll": key} | ({"bonuses": [{"label": "Bonus", "amount": number(read[1])}]} if number(read[1]) else {})


def _dice(name: str, system: Doc, stats: Mapping[str, str], rolls: Doc, report: Report) -> Doc:
    how, written, usual = same(system.get("rollType") or ""), str(system.get("rollFormula") or ""), next(iter(rolls))
    stat = next((key for key, label in stats.items() if how in (same(key), same(label))), None)
    bonuses: list[Doc] = (
        [{"label": "Move", "amount": number(system["rollMod"])}] if number(system.get("rollMod")) else []
    )
    fields: Doc = {"roll": usual}
    if stat and how:
        fields = {"stat": stat}
    elif how == "formula" or (written and not how):
        dice, rest = formula(written) or ({}, written)
        if dice and not _alike(dice["dice"], rolls[usual]["dice"]):
            fields = {"roll": key_of(f"own {written}")}
            rolls.setdefault(fields["roll"], dice | {"tiers": rolls[usual]["tiers"]})
        if rest.replace(" ", "").lstrip("+-").isdigit():
            bonuses.append({"label": "Formula", "amount": number(rest)})
        elif rest:
            report.add(f"“{name}” rolls without “{rest}”. Add that in its dialog.")
    elif not how:
        return {}
    elif how != "prompt":
        if how != "ask":
            report.add(f"“{name}” rolls “{system['rollType']}”, which is no stat here, so it asks for one.")
        if stats:
            fields = {"stat": "stat", "before": [{"ask": "pick", "key": "stat", "label": "Stat", "from": "stats"}]}
    return fields | ({"bonuses": bonuses} if bonuses else {})


def _alike(dice: str, usual: str) -> bool:
    """The usual roll may say that it keeps all of its own dice, which matters only when another is added."""
    return dice in (usual, re.sub(r"^(\d+)(d\d+)kh\1$", r"\1\2", usual))


def gear_of(item: Doc, report: Report) -> Doc:
    system = system_of(item)
    name = report.name(item.get("name"), "Item")
    if number(system.get("weight")):
        tags = [*_tags(system.get("tags")), f"weight {number(system['weight'])}"]
    else:
        tags = _tags(system.get("tags"))
    return {
        "name": name,
        "quantity": max(number(system.get("quantity"), 1), 0),
        "uses": max(number(system.get("uses")), 0),
        "tags": [report.name(tag, "tag") for tag in tags],
        "notes": one_line(report, system.get("description")),
    }


def _tags(written: object) -> list[str]:
    """They are JSON inside a string, or in old files plain words."""
    try:
        tags = json.loads(written) if isinstance(written, str) else written
    except (ValueError, RecursionError):
        tags = str(written).split(",")
    found = [table(tag).get("value", tag) for tag in tags] if isinstance(tags, list) else []
    return [str(tag).strip() for tag in found if str(tag).strip()]
