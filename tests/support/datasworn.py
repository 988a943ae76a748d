"""A small ruleset and an expansion of our own, in version 0.0.10 of Datasworn, and the means to make them 0.1.0."""

import json
import re

SOURCE = {
    "title": "Saltsworn",
    "authors": [{"name": "A. Tern"}],
    "license": "https://creativecommons.org/licenses/by/4.0",
}
STATS = ("oar", "heart", "hook", "fog", "stars")


def move(name, text, *conditions, roll_type="action_roll", within="salt/moves/sea", **more):
    outcomes = {
        "strong_hit": {"text": "On a __strong hit__, it is calm. Take +1 momentum."},
        "weak_hit": {"text": "On a __weak hit__, choose one.\n\n  * Take +2 momentum.\n  * Bail."},
        "miss": {"text": "On a __miss__, [Ask the Gulls](id:salt/moves/sea/ask_the_gulls)."},
    }
    rolled = roll_type != "no_roll"
    return {
        "_id": f"{within}/{name.lower().replace(' ', '_')}",
        "name": name,
        "roll_type": roll_type,
        "text": "\n\n".join([text, *(each["text"] for each in outcomes.values() if rolled)]),
        "trigger": {
            "conditions": [{"method": method, "roll_options": options} for method, options in conditions] or None
        },
        "outcomes": outcomes if rolled else None,
        **more,
    }


def stats(*keys):
    return [{"using": "stat", "stat": key} for key in keys]


def oracle(key, *rows, package="salt", **more):
    rows = [{"min": low, "max": high, "text": text} | (extra[0] if extra else {}) for low, high, text, *extra in rows]
    return {"_id": f"{package}/oracles/sea/{key}", "name": key.title(), "dice": "1d100", "rows": rows, **more}


def collection(name, *contents, **more):
    return {"name": name, "contents": {each["_id"].rpartition("/")[2]: each for each in contents}, **more}


def rolls_on(*oracles, times=1):
    return {
        "oracle_rolls": [{"oracle": each, "dice": None, "auto": True, "number_of_rolls": times} for each in oracles]
    }


def ruleset():
    water, breath = ({"using": "condition_meter", "condition_meter": key} for key in ("water", "breath"))
    hull = {"using": "asset_control", "control": "hull", "assets": None}
    moves = [
        move("Brave The Swell", "When the sea rises…", ("player_choice", stats(*STATS))),
        move("Drink", "When you broach a cask, roll +water.", ("player_choice", [water])),
        move("Go Under", "When you sink…", ("highest", [*stats("hook"), breath])),
        move(
            "Run Aground",
            "When the keel strikes…",
            ("player_choice", [hull, {"using": "custom", "label": "raft", "value": 1}]),
        ),
        move("Be Remembered", "At the end…", ("player_choice", [{"using": "fame_track"}]), roll_type="special_track"),
        move(
            "Ask The Gulls",
            "Ask. {{table:salt/oracles/sea/gulls}}",
            roll_type="no_roll",
            oracles=["salt/oracles/sea/gulls"],
        ),
    ]
    oaths = [
        move(
            "Swear By Salt",
            "Say your oath and give it a rank.",
            ("player_choice", stats("heart")),
            within="salt/moves/oath",
        ),
        move(
            "Keep Your Oath",
            "When it is done…",
            roll_type="progress_roll",
            within="salt/moves/oath",
            tracks={"category": "Oath"},
        ),
    ]
    sail = move(
        "Crowd On Sail", "Roll +hull.", ("player_choice", [hull]), within="salt/assets/boat/skiff/abilities/1/moves"
    )
    leaking = {"label": "leaking", "field_type": "checkbox", "value": False, "is_impact": True}
    skiff = {
        "_id": "salt/assets/boat/skiff",
        "name": "Skiff",
        "category": "Boat",
        "options": {"name": {"label": "name", "field_type": "text", "value": None}},
        "controls": {
            "hull": {
                "label": "hull",
                "field_type": "condition_meter",
                "max": 4,
                "value": 3,
                "controls": {"leaking": leaking},
            }
        },
        "abilities": [
            {
                "enabled": True,
                "text": "When you [Brave the Swell](id:salt/moves/sea/brave_the_swell) inshore, add +1.",
                "enhance_moves": [{"roll_type": "action_roll", "enhances": ["*/moves/sea/brave_*"]}],
            },
            {"enabled": False, "text": "You can crowd on sail.", "moves": {"crowd_on_sail": sail}},
        ],
    }
    bird, deed = "salt/oracles/sea/bird", "salt/oracles/sea/deed"
    oracles = [
        oracle("gulls", (1, 50, "Yes"), (51, 100, "No"), match={"text": "They all cry at once."}),
        oracle("bird", (1, 50, "Tern", {"text2": "It is white."}), (51, 100, "Skua"), (None, None, "A heading")),
        oracle("deed", (1, 100, "dives")),
        oracle(
            "omen",
            (1, 40, f"[Bird](id:{bird}) + [Deed](id:{deed})", rolls_on(bird, deed)),
            (41, 60, "A name", {"template": {"text": f"Old {{{{text:{bird}}}}}"}}),
            (61, 80, "Roll twice", rolls_on(None, times=2)),
            (81, 100, "See the [Kraken](id:salt/npcs/deep/kraken) on a [Skiff](id:salt/assets/boat/skiff)"),
        ),
        oracle("torn", (1, 10, "Start"), (21, 100, "End")),
    ]
    meter = {"min": 0, "max": 5, "value": 5}
    drowned = {"label": "half drowned", "prevents_recovery": ["breath"]}
    return {
        "_id": "salt",
        "datasworn_version": "0.0.10",
        "type": "ruleset",
        **SOURCE,
        "rules": {
            "stats": {key: {"label": key, "description": f"Your {key}."} for key in STATS},
            "condition_meters": {
                "breath": {"label": "breath", **meter},
                "water": {"label": "water", "shared": True, **meter},
            },
            "impacts": {"woes": {"label": "woes", "contents": {"half_drowned": drowned}}},
            "special_tracks": {"fame": {"label": "fame"}},
        },
        "moves": {"sea": collection("Sea Moves", *moves), "oath": collection("Oath Moves", *oaths)},
        "assets": {"boat": collection("Boats", skiff)},
        "oracles": {"sea": collection("Sea", *oracles, _id="salt/collections/oracles/sea")},
        "npcs": {"deep": collection("The Deep", {"_id": "salt/npcs/deep/kraken"})},
        "truths": {"tides": {}},
    }


def expansion(of="salt"):
    dive = move(
        "Dive",
        f"Then [Face Danger](id:{of}/moves/adventure/face_danger).",
        roll_type="no_roll",
        within="reef/moves/reef",
    )
    gulls = oracle("gulls", (1, 100, "Maybe"), package="reef", replaces=f"{of}/oracles/sea/gulls")
    source = SOURCE | {"title": "Reefs", "license": "https://creativecommons.org/licenses/by-nc-sa/4.0"}
    theme = {"_id": "reef/site_themes/sunken", "name": "Sunken", "features": [{"min": 1, "max": 20, "text": "Weed"}]}
    return {"_id": "reef", "datasworn_version": "0.0.10", "type": "expansion", "ruleset": of, **source} | {
        "moves": {"reef": collection("Reef Moves", dive)},
        "oracles": {"sea": collection("Sea", gulls)},
        "site_themes": {"sunken": theme},
    }


def in_the_later_version(text):
    """Its ids start with their type, and a row's numbers are under `roll`."""
    text = re.sub(r"(?:id:)?salt/assets/([\w/]+)/abilities/(\d)/moves/", r"asset.ability.move:salt/\1.\2.", text)
    text = text.replace("{{table:", "{{table>").replace("{{text:", "{{text>").replace("*/moves/", "move:*/")
    for old, new in {"moves": "move", "assets": "asset", "oracles": "oracle_rollable", "npcs": "npc"}.items():
        text = re.sub(rf"(?:id:)?salt/{old}/", f"{new}:salt/", text)
    text = re.sub(r'"min": (\w+), "max": (\w+), "text"', r'"roll": {"min": \1, "max": \2}, "text"', text)
    return text.replace("0.0.10", "0.1.0").replace("salt/collections/oracles/", "oracle_collection:salt/")


RULESET, EXPANSION = json.dumps(ruleset()), json.dumps(expansion())
