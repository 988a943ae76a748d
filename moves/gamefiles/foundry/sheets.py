"""An actor type, from a config or implied by an actor, as a kind of sheet."""

import re
from typing import Any

from moves.engine.dice.notation import read_bare
from moves.gamefiles.converting import Doc, Report, key_of
from moves.gamefiles.foundry.words import number, system_of, table
from sheets.domain.limits import LINE

PLACES = {"attributesTop": True, "attrTop": True, "attributesLeft": False, "attrLeft": False, "attributes": None}
KNOWN = {*PLACES, "stats", "moveTypes", "equipmentTypes", "baseType", "label", "details"}
AT_THE_TOP = 4


def attributes_of(source: Doc) -> list[tuple[str, Doc, bool]]:
    """Each attribute's key and fields, and whether it belongs at the top of the sheet."""
    found = []
    for place, top in PLACES.items():
        for key, value in table(source.get(place)).items():
            fields = {"type": value} if isinstance(value, str) else table(value)
            found.append((key, fields, str(fields.get("position", "")).lower() == "top" if top is None else top))
    return found


def options_of(fields: Doc) -> list[tuple[str, bool]]:
    """Each box of a list, and whether it is ticked. "Label|3" is three boxes."""
    options, boxes = fields.get("options"), []
    listed = list(
        options.items() if isinstance(options, dict) else enumerate(options if isinstance(options, list) else [])
    )
    for key, option in listed:
        label, _, count = str(table(option).get("label", "") if isinstance(option, dict) else option).partition("|")
        ticks = [bool(table(each).get("value")) for each in table(table(option).get("values")).values()]
        chosen = table(option).get("value") is True or (
            fields.get("type") == "ListOne" and str(fields.get("value")) == str(key)
        )
        ticks = ticks or [chosen, *[False] * (min(number(count, 1), 10) - 1)]
        boxes += [(f"{label} ({n})" if len(ticks) > 1 else label, tick) for n, tick in enumerate(ticks, 1)]
    return boxes


def implied_by(actor: Doc) -> Doc:
    system = system_of(actor)
    stats = {key: table(stat).get("label", key) for key, stat in table(system.get("stats")).items()}
    details = {
        key: {"type": "LongText", "label": table(each).get("label", key)}
        for key, each in table(system.get("details")).items()
    }
    details.pop("playbook", None)
    details.pop("biography", None)
    own = {
        key: fields | {"position": "top" if top else "left", "default": 0} for key, fields, top in attributes_of(system)
    }
    return {"stats": stats, "attributes": details | own}


class SheetMaker:
    def __init__(self, kind: str, source: Doc, report: Report) -> None:
        self.report, self.kind = report, kind
        npc = "npc" in (kind, source.get("baseType"))
        self.sheet: Doc = {
            "name": report.name(source.get("label"), "NPC" if kind == "npc" else kind.replace("_", " ").title()),
            "run_by": "player" if kind == "character" else "gm" if npc else "party",
            "stat_min": -9,
            "stat_max": 20,
            **{part: {} for part in ("stats", "tracks", "flags", "texts")},
            "gear": {"fields": {"quantity": "Quantity", "uses": "Uses", "tags": "Tags", "notes": "Notes"}, "items": {}},
        }
        self.dice: list[tuple[str, str]] = []
        for key in set(source) - KNOWN:
            report.add(f"Left out {kind}.{key}, which is not part of a sheet.")
        for key, label in table(source.get("stats")).items():
            self.sheet["stats"][self._key(key)] = report.name(table(label).get("label", label), key)
        for key, fields, top in attributes_of(source):
            self._attribute(key, fields, top)
        self.sheet["texts"].setdefault("notes", {"name": "Notes", "long": True, "private": True})

    def toggles(self, toggle: Any, roll: Doc) -> None:
        """A box for each stat, which changes its rolls while it is ticked."""
        label, change = table(toggle).get("label", toggle), str(table(toggle).get("modifier", ""))
        [term] = read_bare(roll["dice"]).terms
        effect: Doc = {"bonus": number(change)} if number(change) else {}
        if change == "adv":
            effect = {"die": term.dice()[0].sides}
            roll["dice"] += "" if term.cuts or term.target else f"kh{term.count}"
        elif change == "dis":
            self.report.add(f"“{label}” is a box without its disadvantage. Roll that with free dice and “dis”.")
        for key, name in self.sheet["stats"].items():
            flag: Doc = {"name": name, "group": self.report.name(label, "Toggled")}
            modifier = {"modifier": {"label": flag["group"], "raises": key, **effect}} if effect else {}
            self.sheet["flags"][self._key(f"{key}_toggled")] = flag | modifier

    def _key(self, text: str) -> str:
        return key_of(
            text, {"name", *(key for part in ("stats", "tracks", "flags", "texts") for key in self.sheet[part])}
        )

    def _attribute(self, key: str, fields: Doc, top: bool) -> None:
        name, kind = self.report.name(fields.get("label"), key.title()), str(fields.get("type", "")).lower()
        if fields.get("playbook"):
            self.report.add(f"“{name}” belongs to a playbook, and is on every sheet here.")
        if fields.get("description") and not kind.startswith("list"):
            self.report.add(f"Left out the description of “{name}”.")
        if kind in ("number", "resource", "clock", "xp", "track"):
            self._track(key, name, kind, fields, top)
        elif kind in ("listmany", "listone"):
            self._list(key, name, fields)
        elif kind == "checkbox":
            self.sheet["flags"][self._key(key)] = {
                "name": self.report.name(fields.get("checkboxLabel"), name),
                "group": name,
            }
        elif kind == "roll":
            self.dice.append((name, str(fields.get("default") or fields.get("value") or "")))
        else:
            if kind not in ("text", "longtext"):
                self.report.add(f"“{name}” has the unknown type “{fields.get('type')}”, and is a text field here.")
            self.sheet["texts"][self._key(key)] = {"name": name, "long": kind != "text"}

    def _track(self, key: str, name: str, kind: str, fields: Doc, top: bool) -> None:
        track: Doc = {"name": name, "min": -999 if kind == "number" else 0}
        if kind == "track":
            steps = [number(table(fields.get(side)).get("steps"), 3) for side in ("negative", "positive")]
            track |= {"min": -abs(steps[0]), "max": abs(steps[1]), "quiet": True}
        elif (most := number(fields.get("max"))) > 0:
            track["max"] = most
        track["start"] = min(max(number(fields.get("default")), track["min"]), track.get("max", 999))
        if not top or sum(not each.get("quiet") for each in self.sheet["tracks"].values()) >= AT_THE_TOP:
            track["quiet"] = True
        self.sheet["tracks"][self._key(key)] = track

    def _list(self, key: str, name: str, fields: Doc) -> None:
        if str(fields.get("type")).lower() == "listone":
            self.report.add(f"“{name}” lets more than one box be ticked here.")
        if not (boxes := options_of(fields)):
            self.report.add(f"Left out the list “{name}”, which has no options.")
        for written, _ in boxes:
            label = self.report.name(written, name, LINE)
            if "[Text]" in label:
                self.sheet["texts"][self._key(key)] = {
                    "name": self.report.name(label.replace("[Text]", "").strip(), name)
                }
                continue
            flag: Doc = {"name": label, "group": name}
            if fields.get("condition") and (signed := re.search(r"[+\-−–—]\s*\d+", label)):
                flag["modifier"] = {"label": label, "bonus": number(signed[0]), "offered": True}
            self.sheet["flags"][self._key(label)] = flag
