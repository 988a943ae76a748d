"""Exports of long campaigns, made by repeating one evening that was really played."""

import json
import random

from tablekit.archive.exporting import export_campaign
from tablekit.archive.tables import TABLES
from tests.support.cast import Table

HISTORY = ["events", "notes", "rolls", "amendments", "prompts", "changes"]
CARDS = 153


def an_evening():
    """Five players roll, help, answer, and give and take harm. Nothing is left waiting."""
    table, dice = Table("space-opera"), random.Random(1)
    party = [table.seat(key.title(), key) for key in list(table.game.ready_made)[:5]]
    thug = table.add("npc", "Thug")

    def faces():
        return dice.randint(1, 6), dice.randint(1, 6)

    while table.campaign.rolls.count() < CARDS:
        actor, ally = dice.sample(party, 2)
        move = dice.choices(["act_under_pressure", "hit_the_pavement", "read_a_person", "go_in_blazing"], [5, 5, 2, 1])[
            0
        ]
        roll = actor.makes(move, *faces(), target=thug.ref)
        if dice.random() < 0.2:
            ally.makes("help_or_interfere", *faces(), on=roll, way="help")
        for each in (actor, actor, actor, table.gm, table.gm):
            if each.offered:
                each.takes(each.offered[0], *(faces() if each.offered[0] == "suffer_harm" else ()))
            elif each.waiting:
                each.answers(*[choice.id for choice in each.question.choices][: each.question.fewest])
        if actor["vitality"]:
            actor.has(vitality=0, wounds=0)
    return json.loads(export_campaign(table.campaign))


def write_repeated(evening, times, path):
    with path.open("w", encoding="utf-8") as file:
        about = {key: value for key, value in evening.items() if key not in HISTORY}
        file.write(json.dumps(about).removesuffix("}"))
        for name in HISTORY:
            rows = (json.dumps(_shifted(evening, name, row, n, times)) for n in range(times) for row in evening[name])
            file.write(f',\n"{name}": [')
            file.writelines(f"{',' if n else ''}\n  {row}" for n, row in enumerate(rows))
            file.write("\n]")
        file.write("\n}\n")
    return path


def _shifted(evening, name, row, n, times):
    targets = TABLES[name].foreign_keys | {"changes": {"row": row.get("model")}, "events": {"number": name}}.get(
        name, {}
    )
    moved = {key: row[key] + n * len(evening[to]) for key, to in targets.items() if to in HISTORY and row.get(key)}
    return row | moved | ({"latest": False} if name == "rolls" and n < times - 1 else {})
