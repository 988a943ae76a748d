"""Between a ledger's rows and the database's."""

import re
from dataclasses import asdict
from functools import cache
from typing import Any

from django.apps import apps

from sheets.compiled import insert
from sheets.domain.history import RowChange, RowId
from sheets.models import Mark, Row

_REFERENCE = re.compile(r"(\w+:)(\d+)")


class SavedIds(dict[int, int]):
    """The ids that a ledger's new events and rows were given when they were saved."""

    def of(self, ledger_id: Any) -> Any:
        return self.get(ledger_id, ledger_id)

    def within(self, value: Any) -> Any:
        """An answer can pick an item that the same move has just given."""
        if isinstance(value, dict):
            return {key: self.within(each) for key, each in value.items()}
        if not isinstance(value, list):
            return value
        found = [(each, isinstance(each, str) and _REFERENCE.fullmatch(each)) for each in value]
        return [f"{match[1]}{self.of(int(match[2]))}" if match else each for each, match in found]


def row_of(change: RowChange, ids: SavedIds) -> Row:
    """The database's row for a change, which is made if the change adds it."""
    part, sheet_id, key = change.row
    model: Any = _models()[part]
    row: Row
    if model is Mark:
        row = Mark.objects.get_or_create(character_id=sheet_id, key=key)[0]
    elif isinstance(key, str):
        row = model.objects.get(character_id=sheet_id, key=key)
    elif change.operation.verb != "add":
        row = model.objects.get(pk=ids.of(key))
    else:
        held = {name: ids.of(v) if name.endswith("_id") else ids.within(v) for name, v in asdict(change.entry).items()}
        given = {name: value for name, value in held.items() if name not in ("id", "slug", "present")}
        row = insert(model(**given | {"character_id": sheet_id}))
        ids[key] = row.pk
    return row


def id_of(row: Row) -> RowId:
    return RowId(str(row._meta.model_name), row.character_id, getattr(row, "key", row.pk))


@cache
def _models() -> dict[str | None, type[Row]]:
    return {model._meta.model_name: model for model in apps.get_models() if issubclass(model, Row)}
