"""A whole game file from whichever of Foundry's files there are."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from moves.gamefiles import gamefile
from moves.gamefiles.converting import Doc, Report, as_source, key_of
from moves.gamefiles.foundry.dice import usual_roll
from moves.gamefiles.foundry.files import Found, sort_out
from moves.gamefiles.foundry.items import gear_of, move_of, plain_roll
from moves.gamefiles.foundry.sheets import PLACES, SheetMaker, implied_by
from moves.gamefiles.foundry.words import markdown, number, same, system_of, table, tables
from sheets.domain.schema import CHARACTER, TABLE

ABOUT_DICE = {"rollFormula", "rollResults", "statToggle", "minMod", "maxMod"}
NOT_STATS = {"", "ask", "prompt", "formula"}


def convert(files: Mapping[str, str], title: str = "") -> tuple[str, Report]:
    """A game file's text, which has been checked, and what was repaired, guessed or left out."""
    report = Report()
    found = sort_out(files, report)
    return game_from(found, report, title or found_title(found) or _title(next(iter(files)))), report


def found_title(found: Found) -> str:
    return getattr(found, "title", "")


def game_from(found: Found, report: Report, title: str = "") -> str:
    """A game file's text, which has been checked."""
    config = found.config if found.config is not None else _implied_config(found, report)
    game: Doc = {"format": 1, "title": report.name(title or found_title(found), "Our game")}
    game["rolls"], game["moves"] = {"usual": usual_roll(config, report)}, {}
    game["sheets"] = _sheets(config, game, report)
    items = [*found.items, *(item for actor in found.actors for item in _items_of(actor))]
    ids = _add_items(items, config, game, report)
    _add_playbooks([item for item in items if item.get("type") == "playbook"], ids, game, report)
    if not game["sheets"][CHARACTER]["stats"]:
        game["moves"][key_of("roll", game["moves"])] = {"name": "Roll The Dice", "roll": "usual"}
    if not all(re.fullmatch(r"\d+d\d+", roll["dice"]) for roll in game["rolls"].values()):
        game["format"] = 2
    source = as_source(game, "Foundry VTT")
    gamefile.parse(source)
    return source


def _title(file: str) -> str:
    return PurePath(file).name.split(".")[0].replace("-", " ").replace("_", " ").title()


def _items_of(actor: Doc) -> list[Doc]:
    return tables(actor.get("items"))


def _implied_config(found: Found, report: Report) -> Doc:
    config: Doc = {CHARACTER: {"stats": {}, "attributes": {}}}
    for actor in found.actors:
        kind = "npc" if actor.get("type") == "npc" else CHARACTER
        for part, values in implied_by(actor).items():
            config.setdefault(kind, {}).setdefault(part, {}).update(values)
    stats = config[CHARACTER]["stats"]
    for system in map(system_of, found.items):
        for key, stat in table(system.get("stats")).items():
            stats[key] = table(stat).get("label", key)
        if same(how := str(system.get("rollType") or "")) not in NOT_STATS | set(map(same, stats)):
            stats[how] = how.title()
    report.add(f"With no sheet config, the sheet is guessed. Stats: {', '.join(map(str, stats.values())) or 'none'}.")
    return config


def _sheets(config: Doc, game: Doc, report: Report) -> Doc:
    sheets: Doc = {}
    for name, source in {CHARACTER: {}, **config}.items():
        if name in ABOUT_DICE:
            continue
        if not isinstance(source, dict) or not (
            name in (CHARACTER, "npc") or {"stats", "baseType", *PLACES} & set(source)
        ):
            report.add(f"Left out the setting “{name}”.")
            continue
        kind = key_of(name, {TABLE, *sheets})
        maker = SheetMaker(kind, source, report)
        if config.get("statToggle"):
            maker.toggles(config["statToggle"], game["rolls"]["usual"])
        for label, written in maker.dice:
            if fields := plain_roll(written, game["rolls"]):
                game["moves"][key_of(label, game["moves"])] = {
                    "name": label,
                    "sheets": [kind],
                    "group": "Dice",
                    **fields,
                }
            else:
                report.add(f"Left out the roll “{label}”, whose formula “{written}” cannot be read. Use free dice.")
        sheets[kind] = maker.sheet
    return sheets


def _add_items(items: list[Doc], config: Doc, game: Doc, report: Report) -> dict[str, str]:
    """Returns each move's key by its id in Foundry."""
    ids, seen = {}, set()
    tiers = [tier["key"] for tier in game["rolls"]["usual"]["tiers"]]
    for item in items:
        system, what = system_of(item), item.get("type")
        if (identity := (str(what), str(item.get("name")), str(system.get("description")))) in seen:
            continue
        seen.add(identity)
        if what == "equipment":
            listed = game["sheets"][CHARACTER]["gear"]["items"]
            listed[key_of(item.get("name"), listed)] = gear_of(item, report)
        elif what in ("move", "npcMove"):
            kind = "npc" if what == "npcMove" else CHARACTER
            if kind not in game["sheets"]:
                game["sheets"][kind] = SheetMaker(kind, {}, report).sheet
            group = str(system.get("moveType") or "Moves")
            label = table(table(config.get(kind)).get("moveTypes")).get(group, group.title())
            key = ids[str(item.get("_id"))] = key_of(item.get("name"), game["moves"])
            move = move_of(item, game["sheets"][kind]["stats"], tiers, game["rolls"], report)
            game["moves"][key] = move | {"group": report.name(label, "Moves"), "sheets": [kind]}
        elif what != "playbook":
            report.add(f"Left out “{item.get('name')}”, which is of type {what}.")
    return ids


def _add_playbooks(items: list[Doc], ids: dict[str, str], game: Doc, report: Report) -> None:
    stats, books = game["sheets"][CHARACTER]["stats"], game.setdefault("playbooks", {})
    place = [{"ask": "spread", "key": "stats", "label": "Stats"}] if stats else []
    for item in items:
        system, key = system_of(item), key_of(item.get("name"), books)
        name = report.name(item.get("name"), "Playbook")
        given = {same(stat): number(value) for stat, value in table(system.get("stats")).items()}
        book: Doc = books.setdefault(key, {"name": name, "moves": []})
        book["numbers"] = {stat: min(max(given[same(stat)], -9), 20) for stat in stats if same(stat) in given}
        if text := markdown(system.get("description")):
            game.setdefault("rules", []).append({"name": name, "text": text})
        if system.get("attributes"):
            report.add(f"Left out the fields that only “{name}” has: {', '.join(table(system['attributes']))}.")
        for choice in (choice for each in tables(system.get("choiceSets")) for choice in tables(each.get("choices"))):
            if not (move := ids.get(str(choice.get("uuid")).rsplit(".", 1)[-1])):
                report.add(f"“{name}” names a move or item that is not among these files: {choice.get('uuid')}.")
            elif game["moves"][move].setdefault("playbook", key) == key and choice.get("granted"):
                book["moves"].append(move)
        choose = {"ask": "pick", "key": "moves", "label": "Moves", "from": "playbook_moves", "count": [0, 20]}
        book["steps"] = [choose, {"do": "learn", "move": "moves"}]
    if books:
        books[key_of("blank", books)] = {"name": "No playbook", "steps": place}
    else:
        game["creation"] = place
