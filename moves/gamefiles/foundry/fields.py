"""An attribute, whether a config, a playbook or an actor has it, as the parts of a sheet that hold it."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.prose import flat, markdown, plain
from moves.gamefiles.foundry.values import number, table
from sheets.domain.limits import LINE, PAGE

PLACES = {"attributesTop": "top", "attrTop": "top", "attributesLeft": "left", "attrLeft": "left", "attributes": ""}
NUMBERS = ("number", "resource", "clock", "xp", "track")
TEXTS = ("text", "longtext", "details")
MOST_BOXES = 12
CUT = f"Cut to {PAGE:,} characters"


@dataclass
class Part:
    place: Literal["tracks", "flags", "texts", "dice"]
    key: str  # The part's key in the game is derived from this text.
    spec: Doc
    value: Any = None
    shares_key: bool = False  # This is true of a track that shares the key of the text field before it.


def attributes_of(source: Doc) -> dict[str, Doc]:
    """Return the attributes and details of an actor type or an actor, by key.

    A migrated actor has both the old layout and the new, and the new one wins.
    """
    found: dict[str, Doc] = {}
    for place, position in PLACES.items():
        for key, value in table(source.get(place)).items():
            fields = {"type": value} if isinstance(value, str) else table(value)
            found[key] = {"position": position or found.get(key, {}).get("position")} | fields
    written = source.get("description")
    details = {written: {}} if isinstance(written, str) and written else table(written)
    for key, value in (details | table(source.get("details"))).items():
        if key != "playbook":
            fields = value if isinstance(value, dict) else {"value": value}
            found[f"{key}_details" if key in found else key] = fields | {"type": "LongText"}
    return found


def type_of(fields: Doc) -> str:
    return str(fields.get("type") or "").lower()


def value_of(fields: Doc) -> Any:
    """Return an attribute's value, which a config in TOML calls `default`."""
    return fields.get("value", fields.get("default"))


def label_of(key: str, fields: Doc) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key).title()
    return flat(fields.get("label")) or flat(fields.get("userLabel")) or words


def part_of(key: str, fields: Doc, report: Report) -> Part:
    """Return the part of a sheet that holds an attribute. `lists.parts_of` deals with the list types."""
    kind, value, name = type_of(fields), value_of(fields), report.name(label_of(key, fields), "Field")
    spec: Doc = {"name": name, "about": markdown(fields.get("description"))}
    if kind in NUMBERS:
        top = str(fields.get("position")).lower() == "top" or kind == "xp"
        return Part("tracks", key, spec | _range(kind, fields) | ({} if top else {"quiet": True}), number(value))
    if kind == "checkbox":
        box = report.name(flat(fields.get("checkboxLabel")), name, LINE)
        return Part("flags", key, spec | {"name": box, "group": name}, value is True)
    if kind == "roll":
        return Part("dice", key, spec | {"tiered": fields.get("showResults") is True}, str(value or "").strip())
    if kind not in TEXTS:
        report.note("Made text fields of attributes whose type is unknown", name)
    text = plain(value) if isinstance(value, str) else flat(value)
    return text_part(key, spec | ({} if kind == "text" else {"long": True}), text, report)


def text_part(key: str, spec: Doc, text: str, report: Report) -> Part:
    """Return a text field that is long enough for its text, and report a text that no field can hold."""
    if len(text) > PAGE:
        report.note(CUT, spec["name"])
    return Part("texts", key, spec | ({"long": True} if len(text) > LINE else {}), text[:PAGE])


def _range(kind: str, fields: Doc) -> Doc:
    if kind == "track":
        # Foundry's steps, which are the boxes between two values, are ignored. The defaults are Foundry's own.
        low, high = (number(table(fields.get(side)).get("max"), n) for side, n in [("negative", 3), ("positive", 5)])
        return {"min": -abs(low), "max": abs(high), "show": "signed"}
    most = number(fields.get("max"))
    if kind == "number":
        return {"min": -999} | ({"max": most} if most > 0 else {})
    boxes = {"show": "boxes"} if 0 < most <= MOST_BOXES else {}
    return ({"max": most} if most > 0 else {}) | boxes | ({"tone": "good"} if kind == "xp" else {})
