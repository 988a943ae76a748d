"""Recorded play, written with names in place of ids so that any database, or none, can play it again."""

import re

REFERENCE = re.compile(r"(sheet|gear|bond):\d+")


def names_of_references(sheets):
    names = {}
    for sheet in sheets.values():
        names[sheet.ref] = f"@{sheet.name}"
        names |= {item.ref: f"@{sheet.name}/gear/{n}" for n, item in enumerate(sheet.gear)}
        names |= {bond.ref: f"@{sheet.name}/bond/{n}" for n, bond in enumerate(sheet.bonds)}
    return names


def translated(replies, words):
    return {key: [words.get(value, value) for value in values] for key, values in replies.items()}


def summary(sheets):
    """What is on every sheet, as one flat table."""
    found = {}
    for sheet in sheets.values():
        own = {key: [each.value, each.maximum] for key, each in (sheet.stats | sheet.tracks).items()} | sheet.marks
        own |= {f"gear {n}": [g.name, g.uses, g.capacity, g.broken, g.readying] for n, g in enumerate(sheet.gear)}
        own |= {f"bond {n}": [sheets[b.other_id].name, b.text, b.resolved] for n, b in enumerate(sheet.bonds)}
        own |= {f"debility {n}": [each.stat, each.name] for n, each in enumerate(sheet.debilities)}
        own |= {f"modifier {n}": [m.label, m.bonus, m.swap, m.raises, m.until] for n, m in enumerate(sheet.modifiers)}
        found |= {f"{sheet.name}/{key}": value for key, value in own.items()}
    return found


def changes(before, after):
    return {key: after.get(key) for key in sorted(before | after) if before.get(key) != after.get(key)}


def set_up(table, setup):
    """Seat the cast of an episode, and return its actors by name."""
    players = [table.seat(key, key) for key in setup["players"]]
    others = [table.add(kind, name, **numbers) for kind, name, numbers in setup["others"]]
    actors = {each.sheet.name: each for each in (table.gm, *players, *others)}
    for name, numbers in setup["numbers"].items():
        actors[name].has(**numbers)
    for name, other in setup["bonds"]:
        actors[name].bonds_with(actors[other], "Old friends")
    for name, move in setup["advanced"]:
        actors[name].advances(move)
    return actors


def play(table, actors, step, cards, overruled=False):
    """Play one recorded step. `cards` holds the card of each earlier step, or None."""
    actor = actors[step["actor"]].overruled if overruled else actors[step["actor"]].by_gm
    replies = translated(
        step.get("replies", {}), {name: ref for ref, name in names_of_references(table.sheets).items()}
    )
    card = cards[step["card"]] if "card" in step else None
    on_card = [prompt for prompt in actor.waiting if card and prompt.roll_id == card.id]
    match step["do"]:
        case "move" | "offer" | "react":
            offers = [prompt for prompt in on_card if step["move"] in prompt.moves]
            assert offers or step["do"] != "offer", f"{step['move']} is no longer offered"
            return actor.makes(
                step["move"],
                *step["faces"],
                offer=offers[0] if step["do"] == "offer" else None,
                on=card if step["do"] == "react" else None,
                ask_for_help=step.get("gather", False),
                using=step["using"],
                **replies,
            )
        case "answer":
            [reply] = replies.values()
            actor.answers(*reply, prompt=next(prompt for prompt in on_card if not prompt.moves))
        case "throw":
            actor.throws(*step["faces"], prompt=next(prompt for prompt in on_card if prompt.for_dice))
    return None
