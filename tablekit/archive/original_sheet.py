"""Rebuilding an exported character as it was under its old rules, so that it can be fitted to the new table's.

An export has keys, values and maximums, but no names or descriptions. Those come from the new table's rules, or else
from the bundled game that the export names, or else are made up from the key.
"""

from typing import Any

from moves.engine.schema.game import Game
from moves.rulesets import bundled_games
from sheets.domain.parts import StatState, TrackState
from sheets.domain.schema import FlagSpec, SheetSpec, TextSpec, TrackSpec
from sheets.domain.state import Sheet
from tablekit.archive.reading import Export
from tablekit.archive.tables import Row


def original_sheet(export: Export, sheet_id: int, game: Game) -> tuple[Game, Sheet]:
    """Return a stand-in for the rules that the character was exported from, and its sheet under those rules."""
    kind, title = export.header["kind"], export.header["game"]
    # Where these disagree, the later one wins.
    games = [*(each for each in bundled_games().values() if each.title == title and kind in each.sheets), game]
    marks = {row["key"]: row["value"] for row in export.rows("marks")}
    stats = {row["key"]: row for row in export.rows("stats") if not row["name"]}
    spec = _original_spec(export, [each.sheets[kind] for each in games], stats, marks)
    moves = {key: move for each in games for key, move in each.moves.items()}
    books = {key: book for each in games for key, book in each.playbooks.items()}
    playbooks = [key for key in export.rows("playbooks") if key in books]
    own = {
        "moves": {key: moves[key] for key in _marked(marks, "move", "advanced", "counter") if key in moves},
        "playbooks": {key: books[key] for key in playbooks},
    }
    return game.model_copy(update=own), Sheet(
        sheet_id,
        kind,
        spec,
        export.header["name"],
        playbooks=playbooks,
        stats={key: StatState(key, spec.stats[key], row["value"], row["maximum"]) for key, row in stats.items()},
        tracks={
            row["key"]: TrackState(row["key"], spec.tracks[row["key"]], row["value"], row["maximum"])
            for row in export.rows("tracks")
        },
        marks=marks,
    )


def _original_spec(export: Export, specs: list[SheetSpec], stats: dict[str, Row], marks: dict[str, int]) -> SheetSpec:
    """Return the last of `specs`, which is the new table's, with the export's stats, tracks, texts and flags."""

    def known(part: str, key: str, default: Any) -> Any:
        return next((getattr(each, part)[key] for each in reversed(specs) if key in getattr(each, part)), default)

    maximums = {row["key"]: row["maximum"] for row in export.rows("tracks")}
    texts = [row["key"] for row in export.rows("texts")]
    parts: dict[str, Any] = {
        "stats": {key: known("stats", key, _name_from(key)) for key in stats},
        "tracks": {
            key: known("tracks", key, TrackSpec(name=_name_from(key))).model_copy(update={"max": maximum})
            for key, maximum in maximums.items()
        },
        "texts": {key: known("texts", key, TextSpec(name=_name_from(key))) for key in texts},
        "flags": {key: known("flags", key, FlagSpec(name=_name_from(key))) for key in _marked(marks, "flag")},
        "stat_max": max((row["maximum"] + marks.get(f"debility:{key}", 0) for key, row in stats.items()), default=0),
    }
    spec = specs[-1]
    if spec.ladder and stats:
        parts["ladder"] = spec.ladder[: parts["stat_max"] + 1]
    return spec.model_copy(update=parts)


def _marked(marks: dict[str, int], *kinds: str) -> list[str]:
    """Return the keys that have a mark of one of these kinds. A mark is named "kind:key"."""
    return [mark.partition(":")[2] for mark in marks if mark.partition(":")[0] in kinds]


def _name_from(key: str) -> str:
    return key.replace("_", " ").strip().capitalize() or "?"
