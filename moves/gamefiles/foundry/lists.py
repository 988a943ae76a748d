"""A list attribute as a checklist: boxes to tick, rows of boxes, and lines to fill in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby

from moves.gamefiles.converting import Doc, Report, shorten
from moves.gamefiles.foundry.fields import MOST_BOXES, Part, label_of, part_of, text_part, type_of, value_of
from moves.gamefiles.foundry.prose import flat, markdown
from moves.gamefiles.foundry.values import number, table
from sheets.domain.limits import LINE, NAME

BLANK = "[Text]"
MODIFIER = re.compile(r"(?<!\d)[+\-−–—]\s*\d+")
SHORTEST_SCALE = 3
MOST_METERS = 4
# Several longer rows of boxes would not fit across a phone.
LONGEST_METER = 8


@dataclass
class Option:
    label: str
    boxes: int
    ticked: int
    written: str  # This is what the player typed in the option's blank.
    tooltip: str


def parts_of(key: str, fields: Doc, report: Report) -> list[Part]:
    """Return the parts of a sheet that hold an attribute of any type."""
    if not type_of(fields).startswith("list"):
        return [part_of(key, fields, report)]
    options, label, about = options_of(fields), flat(fields.get("label")), markdown(fields.get("description"))
    # A list with no label goes on from the one before it, and its description says what it is.
    heading = flat(fields.get("description")) if "label" in fields and not label else ""
    group = report.name(heading or label_of(key, fields), "List", LINE)
    if _are_meters(options) and (str(fields.get("position")).lower() == "top" or ("label" in fields and not label)):
        parts = [_boxes(each.label or key, report.name(each.label, group), each) for each in options]
        for part in (part for part in parts if LONGEST_METER < part.spec["max"] <= MOST_BOXES):
            part.spec["show"] = "clock"
    else:
        parts = list(_rows(key, group, options, bool(fields.get("condition")), report))
        for part in parts:
            part.spec["group"] = group
    # A checklist shows its lines first, and then its rows of boxes.
    for part in sorted(parts, key=lambda each: ("texts", "tracks", "flags").index(each.place))[: not heading]:
        part.spec["about"] = about
    return parts


def options_of(fields: Doc) -> list[Option]:
    options, found = fields.get("options"), []
    listed = options.items() if isinstance(options, dict) else enumerate(options if isinstance(options, list) else [])
    for key, each in listed:
        option = each if isinstance(each, dict) else {"label": each}
        label, count = re.findall(r"^(.*?)(?:\|\s*(\d{1,3}))?$", flat(option.get("label")))[0]
        ticks = [table(box).get("value") is True for box in table(option.get("values")).values()]
        chosen = option.get("value") is True or (type_of(fields) == "listone" and str(value_of(fields)) == str(key))
        boxes = len(ticks) if isinstance(option.get("values"), dict) else int(count or 1)
        written = flat(option.get("userLabel"))
        found.append(Option(label.strip(), boxes, sum(ticks) or int(chosen), written, markdown(option.get("tooltip"))))
    return [each for each in found if each.label or each.boxes > 1]


def _are_meters(options: list[Option]) -> bool:
    """Return whether the options are a few rows of boxes, such as the kinds of harm, which become tracks."""
    plain = all(each.boxes and BLANK not in each.label and not MODIFIER.search(each.label) for each in options)
    return plain and len(options) <= MOST_METERS and any(each.boxes > 1 for each in options)


def _boxes(key: str, name: str, option: Option) -> Part:
    show = {"show": "boxes"} if option.boxes <= MOST_BOXES else {}
    return Part("tracks", key, {"name": name, "max": option.boxes} | show, option.ticked)


def _rows(key: str, group: str, options: list[Option], conditions: bool, report: Report) -> Iterator[Part]:
    after_a_line = False
    for numbered, each in groupby(options, lambda option: bool(re.fullmatch(r"[+\-−–]\d", option.label))):
        run = list(each)
        if numbered and len(run) >= SHORTEST_SCALE and not conditions:
            yield _scale(key, group, run, after_a_line, report)
            continue
        for option in run:
            yield from _row(key, group, option, conditions, report)
        after_a_line = BLANK in run[-1].label and not run[-1].boxes


def _scale(key: str, group: str, run: list[Option], shares_key: bool, report: Report) -> Part:
    """Options such as -1, +0 and +1 are the values of one number."""
    values = [number(each.label) for each in run]
    if any(each.boxes > 1 for each in run):
        report.note("Kept the values of a scale, without the boxes between them", group)
    spec = {"name": report.name(group, ""), "min": min(*values, 0), "max": max(*values, 0), "show": "signed"}
    reached = [number(each.label) for each in run if each.boxes and each.ticked == each.boxes]
    return Part("tracks", key, spec, max(reached, key=abs, default=0), shares_key)


def _row(key: str, group: str, option: Option, conditions: bool, report: Report) -> Iterator[Part]:
    modifier = MODIFIER.search(option.label) if conditions else None
    if BLANK in option.label:
        name = report.name(option.label.replace(BLANK, "").strip(" :"), group)
        yield text_part(key, {"name": name}, option.written, report)
        if option.boxes:
            boxes = _boxes(key, name, option)
            boxes.shares_key = True
            yield boxes
    elif option.boxes > 1 and not modifier:
        yield _boxes(option.label or key, report.name(option.label, group), option)
    elif option.boxes:
        name, text = _name_and_rules(option.label)
        flag: Doc = {"name": name, "text": "\n\n".join(filter(None, [text, option.tooltip]))}
        if modifier:
            flag["modifier"] = {"label": name, "bonus": number(modifier[0]), "offered": True}
        yield Part("flags", name, flag, bool(option.ticked))
    else:
        report.note("Left out captions in lists", option.label)


def _name_and_rules(label: str) -> tuple[str, str]:
    """Split an option's label into a name and its rules. A long label is named by its first words."""
    found = re.match(r"([^:.]{1,40})[:.] (.{40,})", label)
    if len(label) > LINE:
        found = found or re.match(r"(.{1,199}?)[:.] (.+)", label)
    if found:
        return found[1], markdown(escape(found[2]))
    return (label, "") if len(label) <= LINE else (shorten(label, NAME), markdown(escape(label)))
