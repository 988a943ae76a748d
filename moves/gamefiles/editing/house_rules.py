"""The common house rules, as edits to a game file that keep its comments and layout."""

from collections.abc import Mapping
from typing import Any

import tomlkit

from moves.engine.schema.game import Game
from moves.gamefiles.checks.sheets import repeated_name
from moves.gamefiles.converting import key_of
from moves.gamefiles.gamefile import parse
from sheets.domain.formatting import signed
from sheets.domain.limits import NAME, PAGE
from sheets.domain.parsing import clean_text, whole_number
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER

Fields = Mapping[str, str]


def edit_numbers(source: str, fields: Fields) -> str:
    """Return the file with new stats, tracks, dice, tiers and number tables. A field that is not sent is unchanged."""
    game, document = parse(source), tomlkit.parse(source)
    _edit_sheets(game, document, fields)
    _edit_spread(game, document, fields)
    for key, roll in game.rolls.items():
        if isinstance(dice := document["rolls"][key]["dice"], str):
            _put(document, ["rolls", key, "dice"], fields.get(f"dice.{key}", dice).strip().replace("D", "d"), dice)
        for n, tier in enumerate(roll.tiers):
            name = clean_text(fields.get(f"tier.{key}.{n}", tier.name), "A band’s name", NAME, required=True)
            is_table = isinstance(document["rolls"][key]["tiers"][n], Mapping)
            if name != tier.name and not (is_table and "key" in document["rolls"][key]["tiers"][n]):
                # The tier's key was derived from its old name. Outcomes use that key, so it is now written out.
                written = document["rolls"][key]["tiers"][n]
                document["rolls"][key]["tiers"][n] = inline_table({"key": tier.key, **(written if is_table else {})})
            _put(document, ["rolls", key, "tiers", n, "name"], name, tier.name)
            if tier.start is not None:
                start = whole_number(fields.get(f"from.{key}.{n}", tier.start), f"The start of {name}")
                _put(document, ["rolls", key, "tiers", n, "from"], start, tier.start)
    for key, table in game.number_tables.items():
        for row, value in table.items():
            typed = whole_number(
                fields.get(f"table.{key}.{row}", value), f"{key.replace('_', ' ').capitalize()}, {row},"
            )
            _put(document, ["tables", key, row], typed, value)
    return tomlkit.dumps(document)


def _edit_sheets(game: Game, document: Any, fields: Fields) -> None:
    for kind, spec in game.sheets.items():
        for key, name in spec.stats.items():
            typed = clean_text(fields.get(f"stat.{kind}.{key}", name), f"The name of {name}", NAME, required=True)
            _put(document, ["sheets", kind, "stats", key], typed, name)
        stats = document["sheets"].get(kind, {}).get("stats", {})
        if (twice := repeated_name(stats.values())) and not repeated_name(spec.stats.values()):
            raise Refusal(f"Two stats cannot share the name {twice}.")
        for key, track in spec.tracks.items():
            path = ["sheets", kind, "tracks", key]
            start = whole_number(fields.get(f"start.{kind}.{key}", track.start), f"The start of {track.name}")
            if length := track.length:
                size = whole_number(fields.get(f"track.{kind}.{key}", length[1]), f"The length of {track.name}", 1, 99)
                _put(document, [*path, length[0]], size, length[1])
                if length[0] == "max" and start > size:
                    if start != track.start:
                        raise Refusal(f"{track.name} cannot start at {start} while it goes up to {size} at most.")
                    start = size
            _put(document, [*path, "start"], start, track.start)


def _edit_spread(game: Game, document: Any, fields: Fields) -> None:
    if not (spread := game.spread):
        return
    bounds, old = game.sheets[CHARACTER].stat_range, sorted(spread.values, reverse=True)
    typed = [whole_number(fields.get(f"spread.{n}", value), "A starting value", *bounds) for n, value in enumerate(old)]
    if (new := sorted(typed, reverse=True)) == old:
        return
    step = document["creation"][game.creation.index(spread)]
    step["values"], step["label"] = new, placing_label(new)
    for ready in document.get("ready_made", {}).values():
        if placed := ready.get("answers", {}).get(spread.key):
            ready["answers"][spread.key] = ranked_like([int(each) for each in placed], new)


def placing_label(values: list[int]) -> str:
    *first, last = map(signed, values)
    return f"Place {', '.join(first)} and {last}" if first else f"Place {last}"


def ranked_like(placed: list[int], values: list[int]) -> list[int]:
    """Return `values` in an order that keeps a ready-made character best and worst at the same stats."""
    ranked = sorted(range(len(placed)), key=lambda n: -placed[n])
    return [value for _, value in sorted(zip(ranked, sorted(values, reverse=True), strict=False))]


def edit_move(source: str, key: str, fields: Fields) -> str:
    """Change a move's name, text, stat and outcome texts, or with no key add one. Its steps stay as they are."""
    game = parse(source)
    name = clean_text(fields.get("name", ""), "The move’s name", NAME, required=True)
    if not key:
        key = key_of(name, game.moves)
        source += f"\n[moves.{key}]\n{tomlkit.dumps({'name': name, 'group': 'House rules'})}"
    if not (move := parse(source).moves.get(key)):
        raise Refusal("This game has no such move.")
    document, path = tomlkit.parse(source), ["moves", key]
    _put(document, [*path, "name"], name, move.name)
    _put(document, [*path, "text"], clean_text(fields.get("text", move.text), "The text", PAGE, lines=True), move.text)
    _put(document, [*path, "stat"], fields.get("stat", move.stat) or None, move.stat)
    rolled = move.roll or fields.get("stat", move.stat)
    if not rolled and any(outcome.steps for outcome in move.outcomes.values()):
        raise Refusal(
            f"{name} does things that depend on its roll, so it needs a stat. The whole file can change that."
        )
    for tier in dict.fromkeys(
        key for each in (game.roll_of(move) or game.usual_roll).tiers for key in (*each.also, each.key)
    ):
        old = move.outcomes[tier].text if tier in move.outcomes else ""
        text = clean_text(fields.get(f"outcome.{tier}", old), "An outcome", PAGE, lines=True)
        if text and not rolled:
            raise Refusal("A move with outcomes needs a stat to roll.")
        is_table = isinstance(document["moves"][key].get("outcomes", {}).get(tier), Mapping)
        _put(document, [*path, "outcomes", tier, *(["text"] if is_table else [])], text or None, old or None)
    return tomlkit.dumps(document)


def inline_table(values: Mapping[str, Any]) -> Any:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _put(document: Any, path: list[Any], value: Any, was: Any) -> None:
    """Set the value at a path, unless it is the same as it `was`. None removes the key."""
    if value == was:
        return
    *tables, last = path
    for key in tables:
        if isinstance(key, str) and key not in document:
            document[key] = tomlkit.inline_table()
        document = document[key]
    if value is None:
        del document[last]
    else:
        document[last] = value
