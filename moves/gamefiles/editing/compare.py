"""Works out what a change of rules does to the game and to each sheet, both to preview it and to adopt it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from moves.engine.schema.game import Game, Playbook
from moves.gamefiles.converting import names_of
from sheets.domain.formatting import signed
from sheets.domain.refusal import Refusal
from sheets.domain.schema import SheetSpec
from sheets.domain.state import Sheet

PARTS = ("stats", "tracks", "texts", "flags")


@dataclass(frozen=True)
class Difference:
    # This maps old keys to new ones, for each part of the sheet and for "moves", "playbooks" and "periods".
    renamed: dict[str, dict[str, str]]
    lines: list[str]


def difference(old: Game, new: Game, sheet: Sheet) -> Difference:
    if not (spec := new.sheets.get(sheet.kind)):
        raise Refusal(
            f"The new rules have no sheet called “{sheet.kind}”, which {sheet.name} is. Delete and purge it first."
        )
    # A stat is stored as its rung, so each rung has to keep its die.
    old_ladder = sheet.spec.ladder
    if sheet.stats and (spec.ladder[: len(old_ladder)] if old_ladder else spec.ladder) != old_ladder:
        raise Refusal(f"{sheet.name}’s stats would change. A ladder of dice can only grow at its top.")
    books = (names_of(old.playbooks), names_of(new.playbooks))
    spec = spec.for_playbooks(_renames(*books, spec.renamed).get(key, key) for key in sheet.playbooks)
    names = {part: (names_of(getattr(sheet.spec, part)), names_of(getattr(spec, part))) for part in PARTS}
    names["moves"] = (names_of(old.moves), names_of(new.moves))
    names["playbooks"] = books
    names["periods"] = (old.periods, new.periods)
    renamed = {part: _renames(before, after, spec.renamed) for part, (before, after) in names.items()}
    lines = [line for part in PARTS for line in _lines(sheet, part, *names[part], renamed[part])]
    dropped = {record.kind for record in sheet.records} - spec.records.keys()
    lines += [
        f"{sheet.spec.records[kind].title} are archived, and come back with their kind." for kind in sorted(dropped)
    ]
    lines += _lengths(sheet, spec, renamed["tracks"])
    for key, move in old.moves.items():
        if sheet.mark("move", key) and key not in new.moves and key not in renamed["moves"]:
            lines.append(f"{move.name} is archived.")
    lines += [
        f"{old.playbooks[key].name} is archived."
        for key in sheet.playbooks
        if key not in {*new.playbooks, *renamed["playbooks"]}
    ]
    return Difference(renamed, lines)


def rule_changes(old: Game, new: Game) -> list[str]:
    """Return sentences that describe the changes to the game as a whole. `difference` covers each sheet."""
    before, after = _figures(old), _figures(new)
    lines = [f"{name}: {before[name]} becomes {now}." for name, now in after.items() if before.get(name, now) != now]
    rescored = [key for key, roll in new.rolls.items() if roll.tier_formulas != old.rolls.get(key, roll).tier_formulas]
    lines += [f"The {key.replace('_', ' ')} roll is read in another way, so its odds change." for key in rescored]
    lines += _changes_among(old.moves, new.moves)
    lines += _changes_among(_playbooks(old), _playbooks(new)) + _changes_among(old.named_tables, new.named_tables)
    for first, second, word in [(new, old, "new"), (old, new, "gone")]:
        lines += [
            f"The sheet {spec.name} is {word}." for kind, spec in first.sheets.items() if kind not in second.sheets
        ]
        lines += [f"The {key.replace('_', ' ')} roll is {word}." for key in first.rolls if key not in second.rolls]
    return lines


def _playbooks(game: Game) -> dict[str, Playbook]:
    """Return the playbooks without their lists, which quote the names of stats and so change with every rename."""
    return {key: book.model_copy(update={"lists": {}}) for key, book in game.playbooks.items()}


def _changes_among(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    changed = {key: each for key, each in new.items() if each != old.get(key)}
    lines = [f"{each.name} is {'changed' if key in old else 'new'}." for key, each in changed.items()]
    return lines + [f"{each.name} is gone." for key, each in old.items() if key not in new]


def _figures(game: Game) -> dict[str, object]:
    figures: dict[str, object] = {"The title": game.title}
    for key, roll in game.rolls.items():
        figures[f"The dice of the {key} roll"] = ", ".join(group.dice for group in roll.dice.values())
        figures[f"The results of the {key} roll"] = ", ".join(tier.name for tier in roll.tiers)
        figures |= {
            f"The start of {tier.name} on the {key} roll": tier.start
            for tier in roll.tiers[1:]
            if tier.start is not None
        }
    for key, table in game.number_tables.items():
        figures |= {f"{key} on {tier}".capitalize(): value for tier, value in table.items()}
    if game.spread:
        figures["What a new character places"] = ", ".join(map(signed, game.spread.values))
    for spec in game.sheets.values():
        figures |= {f"Starting {track.name} ({spec.name})": track.start for track in spec.tracks.values()}
    return {name.replace("_", " "): figure for name, figure in figures.items()}


def _renames(before: Mapping[str, str], after: Mapping[str, str], stated: Mapping[str, str]) -> dict[str, str]:
    """Map old keys to new ones. A key is renamed if the file says so, or if it is gone and a new key has its name."""
    fresh, renames = {key: name for key, name in after.items() if key not in before}, {}
    for key, name in before.items():
        twin = stated.get(key) or next((new for new in fresh if fresh[new] == name), "")
        if key not in after and twin in fresh:
            renames[key] = twin
            del fresh[twin]
    return renames


def _lines(
    sheet: Sheet, part: str, before: dict[str, str], after: dict[str, str], renames: dict[str, str]
) -> Iterator[str]:
    for key, name in before.items():
        now = after.get(renames.get(key, key))
        if now is None and (part != "flags" or sheet.mark("flag", key)):
            yield f"{name} is archived, and comes back with its value if the rules bring it back."
        elif now and (now != name or key in renames):
            yield f"{name} becomes {now}, and keeps its value." if now != name else f"{name} keeps its value."
    if part != "flags":
        yield from (f"Gains {name}." for key, name in after.items() if key not in {*before, *renames.values()})


def _lengths(sheet: Sheet, spec: SheetSpec, renames: dict[str, str]) -> Iterator[str]:
    for key, track in sheet.tracks.items():
        now = spec.tracks.get(renames.get(key, key))
        if now and (now.max, now.boxes) != (track.spec.max, track.spec.boxes):
            yield f"{now.name} now goes up to {now.boxes or now.max or 'any number'}, and stays at {track.value}."
    if sheet.stats and spec.stat_range != sheet.spec.stat_range:
        top = f"d{spec.ladder[-1]}" if spec.ladder else spec.stat_range[1]
        yield f"{spec.stats_name} now go up to {top}, and keep their values."
