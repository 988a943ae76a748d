"""A table with one blank sheet of each kind, and a second character called the ally. It needs no database."""

from dataclasses import replace

from moves.engine.creation import preview_sheet
from moves.engine.schema.game import Game
from moves.engine.state import Author, Play, TableState
from moves.gamefiles.checks.sheets import reference_problems
from moves.gamefiles.errors import unknown
from sheets.domain import bookkeeping, periods, records
from sheets.domain.parsing import whole_number
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER
from sheets.domain.state import Sheet
from sheets.domain.turns import turn_of, with_derived_tracks
from sheets.domain.values import SheetValues

GM = Author("GM", gm=True)
ALLY = "ally"


class TrialTable:
    def __init__(self, game: Game, move: str) -> None:
        self.game, self.move = game, move
        self.ids = {ALLY: len(game.sheets) + 1} | {kind: n for n, kind in enumerate(game.sheets, 1)}
        sheets = [preview_sheet(game, kind, self.ids[kind]) for kind in game.sheets]
        sheets.append(preview_sheet(game, CHARACTER, len(sheets) + 1, "Ally"))
        self.actor_id = self.ids[game.moves[move].sheets[0] if move in game.moves else CHARACTER]
        known = {f"move:{key}": 1 for key, each in game.moves.items() if key == move or each.reacts}
        sheets = [replace(s, marks=known, seat_id=s.id if s.spec.run_by == "player" else None) for s in sheets]
        turn = turn_of(game.turns, sheets)
        self.state = TableState({sheet.id: with_derived_tracks(sheet, turn) for sheet in sheets})

    def set(self, name: str, value: bool | int | str) -> None:
        """Set a number, a flag, an item to carry or a record's field, such as "cool", "npc.armor" or "vow.progress"."""
        play, (sheet, key) = Play(self.game, self.state, GM), self._find(name)
        spec, (head, _, part) = sheet.spec, key.partition(".")
        typed = {"true": 1, "yes": 1, "false": 0, "no": 0}.get(str(value).lower(), value)
        items = spec.gear.items if spec.gear else {}
        if key == "mode" and play.turn and value in play.turn.spec.modes:
            periods.set_mode(play, play.turn, str(value))
        elif key in spec.stats or key in spec.tracks:
            bookkeeping.set_number(play, sheet, key, typed)
        elif key in spec.flags:
            bookkeeping.set_flag(play, sheet, key, bool(whole_number(typed, name, 0, 1)))
        elif head in spec.records:
            self._set_record(play, sheet, head, part, typed)
        elif key in items:
            for _ in range(whole_number(typed, name, 0, 50)):
                bookkeeping.add_gear(play, sheet, items[key])
        elif key == "advanced":
            bookkeeping.tick(play, sheet, "advanced", self.move, bool(whole_number(typed, name, 0, 1)))
        else:
            settable = {*spec.stats, *spec.tracks, *spec.flags, *spec.records, *items}
            raise Refusal(unknown(name, key, settable, "a stat, a track, a flag, an item or a record"))
        self.state = replace(play.state, history=())

    def value(self, name: str) -> int:
        sheet, key = self._find(name)
        for problem in reference_problems(name, key, [sheet.spec]):
            raise Refusal(problem)
        return SheetValues(sheet).number(key)

    def _find(self, name: str) -> tuple[Sheet, str]:
        whose, _, key = name.removeprefix("actor.").partition(".")
        if key and whose in self.ids:
            return self.state.sheets[self.ids[whose]], key
        return self.state.sheets[self.actor_id], name.removeprefix("actor.")

    def _set_record(self, play: Play, sheet: Sheet, kind: str, field: str, typed: int | str) -> None:
        """Add records, or set a field of the newest, which is added if there is none.

        If `field` is the key of a listed record, that record is added. If it is empty, `typed` is how many to have.
        """
        if field in sheet.spec.records[kind].listed:
            records.add(play, sheet, kind, "", listed=field)
            return
        name, there = sheet.spec.records[kind].name, len(sheet.records_of(kind))
        for n in range(there, 1 if field else whole_number(typed, kind, 0, 50)):
            records.add(play, sheet, kind, f"{name} {n + 1}")
        if field:
            records.set_value(play, sheet, play.sheets[sheet.id].records_of(kind)[-1].id, field, typed)
