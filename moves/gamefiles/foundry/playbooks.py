"""A playbook's text, its stats, and the steps that make a character of it."""

import re

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.foundry.attributes import PlaybookDraft
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.offers import Offer
from moves.gamefiles.foundry.prose import markdown, plain
from moves.gamefiles.foundry.sheets import HIGHEST, LOWEST
from moves.gamefiles.foundry.values import key_named, normalized, number, system_of, table
from sheets.domain.limits import LINE
from sheets.domain.schema import CHARACTER

INTRODUCTION = 240
PLACE_STATS = {"ask": "spread", "key": "stats", "label": "Stats"}
LATER = "In Foundry these come with an advancement. Take any that your playbook starts with."


def text_of(item: Doc) -> str:
    """Return a playbook's description, starting with a short paragraph, because the list of playbooks shows that."""
    text = re.sub(r"\A(#.*\n*|---\n*)+", "", markdown(system_of(item).get("description")))
    first = text.partition("\n\n")[0]
    ends = [each.end() for each in re.finditer(r"[.!?] ", first) if "*" not in first[: each.end()]]
    if len(first) <= INTRODUCTION or not ends:
        return text
    cut = max((end for end in ends if end <= INTRODUCTION), default=ends[0])
    return f"{text[:cut].rstrip()}\n\n{text[cut:]}"


def numbers_of(item: Doc, kind: str, draft: Draft) -> dict[str, int]:
    system, names, numbers = system_of(item), draft.names(kind, "stats"), {}
    low, high = (draft.doc["sheets"][kind].get(side, n) for side, n in [("stat_min", -3), ("stat_max", 3)])
    for key, stat in (table(system.get("stats")) or _written_numbers(item, names)).items():
        if found := key_named(names, key, table(stat).get("label")):
            numbers[found] = min(max(number(stat), low, LOWEST), high, HIGHEST)
            if numbers[found] != number(stat):
                draft.report.note("Brought starting stats into the game’s range", f"{item.get('name')}: {names[found]}")
        elif number(stat):
            draft.report.note("Left out starting stats that the sheet lacks", table(stat).get("label") or key)
    return numbers


def _written_numbers(item: Doc, names: dict[str, str]) -> dict[str, int]:
    """Return the numbers that a description gives as "Salt: +1", as in playbooks that predate the stats field."""
    lines = re.findall(r"(?m)^([^:\n]{1,60}): *([+\-−–]?\d{1,2})$", plain(system_of(item).get("description")))
    return {key: number(value) for label, value in lines if (key := key_named(names, label))}


def _stat_advice(item: Doc) -> str:
    system = system_of(item)
    # Where the stats are in the description, their advice is the line that follows them.
    after = re.search(r"(?:^.{1,60}:\** *[+\-−–]?\d{1,2}\n+){2,}([^#\n-].*)", markdown(system.get("description")), re.M)
    return markdown(system.get("statsDetail")) or (after[1] if after and not system.get("stats") else "")


def finish(book: PlaybookDraft, offers: list[Offer], keys: dict[int, str], draft: Draft, *, places_stats: bool) -> None:
    """Give a playbook its starting numbers, moves, gear and creation steps.

    `keys` has the key of each move and piece of gear, by the `id()` of its item.
    """
    if any((stats := numbers_of(book.item, CHARACTER, draft)).values()):
        book.doc["numbers"] |= stats
    if not system_of(book.item).get("stats"):
        book.doc["numbers"] |= {
            key: value
            for key, value in _written_numbers(book.item, draft.names(CHARACTER, "tracks")).items()
            if table(track := draft.on(CHARACTER, "tracks")[key]).get("min", 0) <= value and "max" not in track
        }
    advice, steps = _stat_advice(book.item), list[Doc]()
    if places_stats and draft.names(CHARACTER, "stats") and (advice or not any(stats.values())):
        steps.append(PLACE_STATS | {"about": advice})
    for offer in _at_creation(offers):
        steps += _steps(book, offer, keys, draft, f"chosen_{len(steps)}")
    book.doc["steps"] = [*steps, *book.steps]
    for part in ("moves", "gear"):
        book.doc[part] = list(dict.fromkeys(book.doc[part]))


def _at_creation(offers: list[Offer]) -> list[Offer]:
    """Return the offers for a new character. If none is a choice of moves, the later moves are offered too."""
    now = [offer for offer in offers if not offer.later]
    if not any(item.get("type") == "move" for offer in now if not offer.given for item in offer.items):
        later = [item for offer in offers if offer.later for item in offer.items]
        now.append(Offer("Moves", LATER, later))
    return now


def _steps(book: PlaybookDraft, offer: Offer, keys: dict[int, str], draft: Draft, pick: str) -> list[Doc]:
    moves = [keys[id(item)] for item in offer.items if item.get("type") == "move" and id(item) in keys]
    moves = [key for key in moves if draft.doc["moves"][key].keys() & {"playbook", "learned"}]
    gear = [keys[id(item)] for item in offer.items if item.get("type") == "equipment" and id(item) in keys]
    traits = [item for item in offer.items if item.get("type") not in ("move", "npcMove", "equipment", "playbook")]
    kind, listed = _as_records(offer.title, traits, draft) if traits else ("", [])
    if offer.given:
        book.doc["moves"] += moves
        book.doc["gear"] += gear
        return [{"do": "add", "record": kind, "listed": key} for key in listed]

    def ask(part: str, label: str, among: list[str]) -> Doc:
        asked = {"ask": "pick", "key": f"{pick}_{part}", "label": draft.report.name(offer.title, label, LINE)}
        return asked | {"about": offer.advice, "count": [0, min(offer.most, len(among))]}

    steps: list[Doc] = []
    if moves:
        steps += [
            ask("moves", "Moves", moves) | {"from": "moves", "only": moves},
            {"do": "learn", "move": f"{pick}_moves"},
        ]
    if gear:
        items = draft.on(CHARACTER, "gear")["items"]
        options = {key: " · ".join(filter(None, [items[key]["name"], items[key].get("notes")])) for key in gear}
        steps += [ask("gear", "Gear", gear) | {"options": options}, {"do": "gear", "item": f"{pick}_gear"}]
    if listed:
        steps.append(ask("traits", "Traits", listed) | {"listed": kind, "only": listed})
        steps.append({"do": "add", "record": kind, "listed": f"{pick}_traits"})
    return steps


def _as_records(title: str, items: list[Doc], draft: Draft) -> tuple[str, list[str]]:
    """Add items of a module's own types, such as drives, as listed records. Return their kind and their keys."""
    name, records = draft.report.name(title, "Traits"), draft.on(CHARACTER, "records")
    if not (kind := key_named(draft.names(CHARACTER, "records"), name)):
        kind = draft.new_key(CHARACTER, f"{name} list")
        records[kind] = {"name": name, "heading": name}
    listed, keys = records[kind].setdefault("listed", {}), []
    for item in items:
        record = {"name": draft.report.name(item.get("name"), name), "about": _description(item)}
        keys.append(
            next(
                (key for key, each in listed.items() if {"about": ""} | each == record), key_of(record["name"], listed)
            )
        )
        listed[keys[-1]] = record
    return kind, keys


def _description(item: Doc) -> str:
    """Return an item's description, which some modules keep among its flags."""
    flags = [
        value
        for each in table(item.get("flags")).values()
        for key, value in table(each).items()
        if normalized(key).endswith("description")
    ]
    return next(filter(None, map(markdown, [system_of(item).get("description"), *flags])), "")
