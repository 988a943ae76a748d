"""Adds the equipment among Foundry's items to a game's lists of gear."""

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.foundry.content import ALREADY, Content
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.items import gear_of
from moves.gamefiles.foundry.prose import flat, markdown
from moves.gamefiles.foundry.sheets import GEAR_FIELDS
from moves.gamefiles.foundry.values import key_named, system_of, table
from sheets.domain.limits import LINE
from sheets.domain.schema import CHARACTER


def add_gear(content: Content) -> None:
    draft, report = content.draft, content.report
    existing = {
        kind: {key: each["name"] for key, each in table(table(sheet.get("gear")).get("items")).items()}
        for kind, sheet in draft.doc["sheets"].items()
    }
    for item in content.items_of("equipment"):
        kind = CHARACTER if content.is_offered(item) else content.kind_of(item)
        gear = gear_of(item, report)
        if key := key_named(existing.get(kind, {}), gear["name"]):
            report.note(ALREADY, gear["name"])
        else:
            key = _add(draft, kind, gear, system_of(item).get("description"))
        content.keys[id(item)] = key


def _add(draft: Draft, kind: str, gear: Doc, description: object) -> str:
    sheet = draft.doc["sheets"][kind]
    items = sheet.setdefault("gear", {"fields": dict(GEAR_FIELDS)}).setdefault("items", {})
    key = key_of(gear["name"], items)
    items[key] = gear
    # An item has room for one line, so the whole of a longer text goes in the rules reference.
    if len(flat(description)) > LINE:
        rule = {"name": gear["name"], "text": markdown(description), "group": "Gear"}
        draft.doc.setdefault("rules", []).append(rule)
    return key
