"""Whose turn it is, read from the `mode`, `side` and `round` tracks of the table's sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sheets.domain.schema import TABLE, TurnsSpec
from sheets.domain.state import Sheet
from sheets.domain.values import SheetValues


@dataclass(frozen=True)
class Turn:
    spec: TurnsSpec
    table: Sheet

    @property
    def mode(self) -> str:
        return _nth(self.spec.modes, self.table.tracks["mode"].value)

    @property
    def kept(self) -> bool:
        return self.mode == self.spec.during

    @property
    def side(self) -> str:
        """The kind of sheet whose turn it is."""
        return _nth(self.spec.sides, self.table.tracks["side"].value)

    @property
    def round(self) -> int:
        return self.table.tracks["round"].value

    @property
    def moment(self) -> str:
        """An id for this one turn, so that a tap can say which turn it means to end."""
        return f"{self.mode}.{self.round}.{self.side}"

    def yet_to_act(self, sheets: Iterable[Sheet]) -> list[Sheet]:
        up = [sheet for sheet in sheets if sheet.kind == self.side and sheet.in_scene and not sheet.sits_out]
        return [sheet for sheet in up if self.spec.actions in sheet.tracks and sheet.tracks[self.spec.actions].value]


def turn_of(spec: TurnsSpec | None, sheets: Iterable[Sheet]) -> Turn | None:
    """Return None if the game has no turns, or if `spec` is an old card's and the table's present rules have none."""
    table = next((sheet for sheet in sheets if sheet.kind == TABLE), None)
    return Turn(spec, table) if spec and table and "mode" in table.tracks else None


def with_derived_tracks(sheet: Sheet, turn: Turn | None) -> Sheet:
    """Work out the tracks' formula limits and maximums, and mark budgets as idle while no turns are kept."""
    values = SheetValues(sheet)
    derived = {
        key: replace(
            track,
            limit=track.spec.limit.value(values) if track.spec.limit else None,
            cap=track.spec.cap.value(values) if track.spec.cap else None,
            idle=bool(track.spec.resets) and not (turn and turn.kept),
        )
        for key, track in sheet.tracks.items()
        if track.spec.limit or track.spec.cap or track.spec.resets
    }
    return replace(sheet, tracks=sheet.tracks | derived) if derived else sheet


def _nth(keys: Iterable[str], index: int) -> str:
    listed = list(keys)
    return listed[index % len(listed)]
