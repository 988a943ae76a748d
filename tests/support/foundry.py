"""Small files in Foundry's layouts, for a game that exists only here."""

import json

CONFIG = """
rollFormula = "2d6"
minMod = -2
maxMod = 3
statClock = true
statToggle = { label = "Spent", modifier = "-1" }
[rollResults.success]
range = "10-12"
label = "Êxito"
[rollResults.failure]
range = "6-"
label = "Falha"
[rollResults.partial]
range = "7-9"
label = "Parcial"
[rollResults.critical]
range = false
[character.stats]
salt = "Salt"
luck = "Luck"
[character.attributesTop.water]
type = "Clock"
label = "Water"
max = 4
[character.attributesLeft]
look = "LongText"
luck = "Number"
[character.attributesLeft.ills]
type = "ListMany"
condition = true
options = ["Seasick (–2 on deck)", "Rations|2", "Oath: [Text]"]
[npc.attributesTop.bite]
type = "Roll"
default = "d8+1"
"""


def move(name, roll, **results):
    texts = {key: {"label": key, "value": f"<p>{text}</p>"} for key, text in results.items()}
    description = "<p>When you <strong>haul</strong>, ask @UUID[Actor.x]{the mate}.</p>"
    system = {"description": description, "rollType": roll, "rollMod": 0, "moveResults": texts}
    return {"_id": name, "name": name, "type": "move", "system": system}


HAUL = move("Haul", "salt", failure="It slips.", partial="It <em>holds</em>.", success="It flies.")
ROPE = {"name": "Rope", "type": "equipment", "data": {"quantity": 2, "tags": '[{"value": "wet"}]'}}
BOSUN = {
    "name": "Bosun",
    "type": "playbook",
    "system": {
        "stats": {"salt": {"label": "Salt", "value": 2}},
        "choiceSets": [{"choices": [{"uuid": "Compendium.sea.Item.Bellow", "granted": True}]}],
    },
}
PACK = "\n".join(map(json.dumps, [HAUL, move("Bellow", "ask"), ROPE, BOSUN, {"name": "Deck", "sorting": "a"}]))

_SHARED = {"stats": {"salt": {"label": "Salt", "value": 2, "toggle": True}}, "resources": {"forward": {"value": 1}}}
_WATER = {"type": "Clock", "label": "Water", "value": 3, "max": 4}
_ILLS = {"type": "ListMany", "condition": True, "options": {"0": {"label": "Seasick (-2 on deck)", "value": True}}}
_GOLD = {"type": "Number", "label": "Gold", "value": 7}
LAYOUTS = {
    "new": {
        "attributes": {"water": _WATER, "ills": _ILLS, "gold": _GOLD},
        "details": {"biography": {"value": "<p>Hi</p>"}},
    },
    "old": {
        "attrTop": {"water": _WATER},
        "attrLeft": {"ills": _ILLS, "gold": _GOLD},
        "details": {"biography": "<p>Hi</p>"},
    },
}


def actor(layout="new"):
    items = [HAUL, move("Whistle", "salt", partial="A breeze."), ROPE]
    return {"name": "Zoë", "type": "character", "system": _SHARED | LAYOUTS[layout], "items": items}


def item(name, kind="move", description="", **system):
    """Its id is its name without the spaces."""
    text = description or f"<p>About {name}.</p>"
    return {"_id": name.replace(" ", ""), "name": name, "type": kind, "system": {"description": text} | system}


def results(**texts):
    return {key: {"label": key, "value": text and f"<p>{text}</p>"} for key, text in texts.items()}


def choice_set(*names, grant_on=1, **fields):
    choices = [{"uuid": f"Compendium.sea.deck.Item.{name.replace(' ', '')}", "granted": False} for name in names]
    return {"title": "Take your pick", "grantOn": grant_on, "choices": choices} | fields


def playbook(name, *sets, **system):
    stats = {"salt": {"label": "Salt", "value": 1}, "luck": {"label": "Luck", "value": -1}}
    return item(name, "playbook", **{"stats": stats, "choiceSets": list(sets)} | system)


def files(*items, config=""):
    """`config` is added to the end of a plain one."""
    plain = 'rollFormula = "2d6"\n' * ("rollFormula" not in config)
    top, _, tables = config.partition("\n[") if not config.startswith("[") else ("", "", config[1:])
    stats = '[character.stats]\nsalt = "Salt"\nluck = "Luck"\n'
    texts = {"sea.toml": f"{plain}{top}\n{stats}{'[' + tables if tables else ''}"}
    return texts | ({"deck.json": json.dumps(items)} if items else {})
