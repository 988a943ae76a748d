"""Whose turn it is. Plain Python: it is all read from the table's sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from sheets.domain.schema import TABLE, TurnsSpec
from sheets.domain.state import Sheet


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

    def yet_to_act(self, sheets: Iterable[Sheet]) -> list[Sheet]:
        up = [sheet for sheet in sheets if sheet.kind == self.side and sheet.in_scene and not sheet.sits_out]
        return [sheet for sheet in up if self.spec.actions in sheet.tracks and sheet.tracks[self.spec.actions].value]


def turn_of(spec: TurnsSpec | None, sheets: Iterable[Sheet]) -> Turn | None:
    table = next((sheet for sheet in sheets if sheet.kind == TABLE), None)
    return Turn(spec, table) if spec and table else None


def _nth(keys: Iterable[str], index: int) -> str:
    listed = list(keys)
    return listed[index % len(listed)]
