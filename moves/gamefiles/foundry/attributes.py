"""Putting attributes on a kind of sheet, each for the playbooks that have it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.fields import TEXTS, Part, label_of, type_of
from moves.gamefiles.foundry.items import roll_move
from moves.gamefiles.foundry.lists import parts_of
from moves.gamefiles.foundry.prose import flat, markdown
from moves.gamefiles.foundry.values import asks_to_choose, count_in, normalized, system_of, table, tables
from sheets.domain.limits import LARGEST, LINE, NAME
from sheets.domain.schema import CHARACTER

# The strip of tracks at the top of a phone is STRIP boxes wide, and a letter is about LETTER of a box wide.
STRIP, LETTER = 21, 0.45


@dataclass
class PlaybookDraft:
    """A playbook: Foundry's item, and the table of the game file that it is becoming."""

    key: str
    item: Doc
    doc: Doc
    steps: list[Doc] = field(default_factory=list)  # These creation steps come from the playbook's own attributes.

    @property
    def attributes(self) -> Doc:
        return table(system_of(self.item).get("attributes"))

    def is_among(self, names: Sequence[str]) -> bool:
        return bool(
            {normalized(self.doc["name"]), normalized(system_of(self.item).get("slug") or self.key)}
            & {*map(normalized, names)}
        )


class _Version(NamedTuple):
    """An attribute as one playbook has it."""

    book: PlaybookDraft
    fields: Doc
    parts: list[Part]


def playbooks_of(fields: Doc) -> list[str]:
    """Return the names or slugs of the playbooks that an attribute is limited to.

    In Foundry, `playbook = true` limits nothing: it only lets every playbook fill the attribute in.
    """
    named = fields.get("playbook")
    return [each for each in (named if isinstance(named, list) else [named]) if isinstance(each, str) and each.strip()]


def add_attributes(draft: Draft, kind: str, attributes: dict[str, Doc]) -> None:
    """Add attributes to a kind of sheet that has no playbooks."""
    for key, fields in attributes.items():
        parts = parts_of(key, fields, draft.report)
        if not parts:
            draft.report.note("Left out lists with no options", label_of(key, fields))
        for part in (part for part in parts if part.place == "flags" and part.value):
            draft.report.note("These boxes start unticked", part.spec["name"])
        _add(draft, kind, fields, _with_starts(parts), [])


def add_with_playbooks(draft: Draft, attributes: dict[str, Doc], books: Sequence[PlaybookDraft]) -> None:
    """Add a character's attributes: those of the config, and those that only a playbook's item describes."""
    there = {place: dict(draft.on(CHARACTER, place)) for place in ("tracks", "flags", "texts")}
    for key in dict.fromkeys([*attributes, *(key for book in books for key in book.attributes)]):
        fields = attributes.get(key, {})
        named, alike = playbooks_of(fields), dict[str, list[_Version]]()
        having = [book for book in books if key in book.attributes or (fields and (not named or book.is_among(named)))]
        owns = [(book, _with_overrides(book, key, fields)) for book in having]
        versions = [_Version(book, own, parts_of(key, own, draft.report)) for book, own in owns]
        if not any(each.parts for each in versions):
            draft.report.note("Left out fields that are empty or that no playbook has", label_of(key, fields))
        for version in versions:
            if keys := _existing_keys(there, version):
                _set_starting_values(draft, version, keys)
            else:
                alike.setdefault(repr([part.spec for part in version.parts]), []).append(version)
        # Playbooks whose attribute comes out the same share its parts.
        for first, *others in alike.values():
            everyone = fields and not named and 1 + len(others) == len(books)
            parts = _with_starts(first.parts) if all(each.parts == first.parts for each in others) else first.parts
            only = [] if everyone else [each.book.key for each in (first, *others)]
            keys = _add(draft, CHARACTER, first.fields, parts, only)
            for version in (first, *others):
                _set_starting_values(draft, version, keys)


def _with_overrides(book: PlaybookDraft, key: str, fields: Doc) -> Doc:
    """Return an attribute's fields with the playbook's own description, value, maximum and options applied."""
    own = table(book.attributes.get(key))
    choices = tables(own.get("choices"))
    given = {name: value for each in (own, *choices[:1]) for name, value in each.items() if value}
    fields = (fields or own) | {
        name: given[name] for name in ("description", "value", "max", "options") if name in given
    }
    if len(choices) < 2:
        return fields
    values = [flat(each.get("value")) for each in choices]
    if type_of(fields) not in TEXTS:
        return fields | {"others": values[1:]}
    if max(map(len, values)) > LINE:
        return fields | {"value": "".join(f"<div>{each.get('value', '')}</div><hr>" for each in choices)}
    return fields | {"type": "Text", "value": "", "description": "", "suggest": list(filter(None, values))}


def _existing_keys(there: dict[str, Doc], version: _Version) -> list[str]:
    """Return the keys of the version's parts if the game already has them all for this playbook, or else []."""
    keys = []
    for part in version.parts:
        listed = {key: table(each) or {"name": each} for key, each in there.get(part.place, {}).items()}
        for key, each in listed.items():
            same_name = all(
                normalized(each.get(name, "")) == normalized(part.spec.get(name, "")) for name in ("name", "group")
            )
            fits = part.place != "texts" or each.get("long") or len(part.value) <= LINE
            if same_name and fits and key not in keys and version.book.key in each.get("playbooks", [version.book.key]):
                keys.append(key)
                break
    return keys if len(keys) == len(version.parts) else []


def _with_starts(parts: list[Part]) -> list[Part]:
    return [
        replace(
            part, spec=part.spec | {"start": _clamped(part.spec, part.value) if part.place == "tracks" else part.value}
        )
        if part.place in ("tracks", "texts")
        else part
        for part in parts
    ]


def _clamped(track: Doc, value: int) -> int:
    most = track.get("max")
    return int(min(max(value, track.get("min", 0)), most if isinstance(most, int) else LARGEST))


def _add(draft: Draft, kind: str, fields: Doc, parts: list[Part], playbooks: list[str]) -> list[str]:
    """Add the parts to a kind of sheet, and return the key of each."""
    keys: list[str] = []
    if type_of(fields) == "listone" and parts:
        draft.report.note("These lists let more than one box be ticked", parts[0].spec.get("group", ""))
    for part in parts:
        if part.place == "dice":
            keys.append(_add_roll(draft, kind, part))
            continue
        spec = part.spec | {"playbooks": playbooks}
        if part.place == "tracks" and not spec.get("group") and _is_top_full(draft, kind, spec):
            spec["quiet"] = True
        if part.place == "texts" and not spec.get("group"):
            spec["name"] = _numbered(draft, kind, spec)
        keys.append(keys[-1] if part.shares_key else draft.new_key(kind, part.key))
        draft.on(kind, part.place)[keys[-1]] = spec
    return keys


def _parts_alongside(draft: Draft, kind: str, place: str, spec: Doc) -> list[Doc]:
    """Return the parts in `place` that are outside any checklist and can be on the same sheet as this one."""
    parts = [table(each) or {"name": each} for each in draft.on(kind, place).values()]
    books = set(spec["playbooks"])
    return [
        each for each in parts if not each.get("group") and (not each.get("playbooks") or books & {*each["playbooks"]})
    ]


def _is_top_full(draft: Draft, kind: str, spec: Doc) -> bool:
    tracks = [each for each in (*_parts_alongside(draft, kind, "tracks", spec), spec) if not each.get("quiet")]
    boxes = [each["max"] if each.get("show") == "boxes" else 2 for each in tracks]
    return sum(max(n, LETTER * len(each["name"])) + 0.5 for n, each in zip(boxes, tracks, strict=True)) > STRIP


def _numbered(draft: Draft, kind: str, spec: Doc) -> str:
    """Return a text field's name, with a number after it if the sheet already has a field of that name."""
    taken, name = {each["name"] for each in _parts_alongside(draft, kind, "texts", spec)}, str(spec["name"])
    return next(each for n in count(1) if (each := f"{name[: NAME - 4]} {n}" if n > 1 else name) not in taken)


def _set_starting_values(draft: Draft, version: _Version, keys: list[str]) -> None:
    """Give the playbook its starting values for these parts, and a creation step if there are boxes to choose."""
    book, fields = version.book, version.fields
    if "others" in fields:
        draft.report.note("Took the first of several starting values", f"{book.doc['name']}: {label_of('', fields)}")
    for key, part in zip(keys, version.parts, strict=True):
        spec = table(draft.on(CHARACTER, part.place).get(key)) if part.place != "dice" else {}
        if part.place == "tracks" and _clamped(spec, part.value) != spec.get("start", 0):
            book.doc["numbers"][key] = _clamped(spec, part.value)
        elif part.place == "texts":
            book.doc["suggest"][key] = fields.get("suggest", [])
            book.doc["texts"][key] = part.value if part.value != spec.get("start") else ""
        elif part.place == "flags" and part.value:
            book.steps.append({"do": "flag", "flag": key})
    options = {
        key: ": ".join(filter(None, [part.spec["name"], flat(part.spec.get("text"))]))
        for key, part in zip(keys, version.parts, strict=True)
        if part.place == "flags"
    }
    advice = markdown(fields.get("description"))
    goes_on = advice.endswith(("…", "...")) or (fields.get("label") == "" and advice.endswith("?"))
    # A list that every playbook fills in, such as its advancements, is ticked in play and not at creation.
    if len(options) > 1 and playbooks_of(fields) and (asks_to_choose(advice) or goes_on):
        pick, label = f"ticked_{len(book.steps)}", version.parts[-1].spec["group"]
        ask = {"ask": "pick", "key": pick, "label": label, "about": advice if flat(advice) != label else ""}
        most = (asks_to_choose(advice) and count_in(advice)) or len(options)
        book.steps += [ask | {"options": options, "count": [0, most]}, {"do": "flag", "flag": pick}]


def _add_roll(draft: Draft, kind: str, part: Part) -> str:
    name, moves = part.spec["name"], draft.top("moves")
    key = key_of(name, moves)
    if move := roll_move(part, kind, draft):
        moves[key] = move | {"sheets": [kind], "group": "Dice"}
    return key
