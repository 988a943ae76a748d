"""Saving the changes that a ledger made in memory to the database's rows."""

import re
from dataclasses import asdict
from functools import cache
from typing import Any

from django.apps import apps

from sheets.domain.history import RowChange, RowId
from sheets.domain.operations import State
from sheets.models import Change, Mark, Row

_REFERENCE = re.compile(r"(\w+:)(\d+)")


class SavedIds(dict[int, int]):
    """Maps the temporary id of each of a ledger's new events and rows to the id that it got when it was saved."""

    def of(self, ledger_id: Any) -> Any:
        return self.get(ledger_id, ledger_id)

    def within(self, value: Any) -> Any:
        """Replace the temporary ids in references such as "gear:12".

        An answer holds one when it picks an item that the same move has just given.
        """
        if isinstance(value, dict):
            return {key: self.within(each) for key, each in value.items()}
        if not isinstance(value, list):
            return value
        found = [(each, isinstance(each, str) and _REFERENCE.fullmatch(each)) for each in value]
        return [f"{match[1]}{self.of(int(match[2]))}" if match else each for each, match in found]


class PendingRows:
    """The rows that a transaction has changed in memory. Each is written once, however many operations it took."""

    def __init__(self) -> None:
        self.ids = SavedIds()
        self.changes: list[Change] = []
        self._found: dict[RowId, Row] = {}
        self._changed: dict[Row, set[str]] = {}

    def row_of(self, change: RowChange) -> Row:
        """Return the model instance that a ledger's change applies to. It is unsaved if the change adds it."""
        if change.row not in self._found:
            self._found[change.row] = self._read(change)
        return self._found[change.row]

    def _read(self, change: RowChange) -> Row:
        (part, sheet_id, key), ids = change.row, self.ids
        model = _models()[part]
        if isinstance(key, str):
            named = {"character_id": sheet_id, "key": key}
            # A mark has no row until it is first ticked.
            return (
                (Mark.objects.filter(**named).first() or Mark(**named)) if model is Mark else model.objects.get(**named)
            )
        if change.operation.verb != "add":
            return model.objects.get(pk=ids.of(key))
        held = {name: ids.of(v) if name.endswith("_id") else ids.within(v) for name, v in asdict(change.entry).items()}
        given = {name: value for name, value in held.items() if name not in ("id", "slug", "present")}
        return model(**given | {"character_id": sheet_id})

    def put(self, row: Row, state: State) -> None:
        """Give a row a state, which `write` saves. A new row is inserted now, since later changes may need its id."""
        fields = row.set_state(state)
        if row.pk is None:
            row.save()
        else:
            self._changed.setdefault(row, set()).update(fields)

    def write(self) -> None:
        for row, fields in self._changed.items():
            row.save(update_fields=fields)
        Change.objects.bulk_create(self.changes)
        self.changes, self._found, self._changed = [], {}, {}


def row_id_of(row: Row) -> RowId:
    return RowId(str(row._meta.model_name), row.character_id, getattr(row, "key", row.pk))


@cache
def _models() -> dict[str | None, type[Row]]:
    return {model._meta.model_name: model for model in apps.get_models() if issubclass(model, Row)}
