"""Putting an export's rows into the database, a batch at a time.

This is plain SQL because `bulk_create` takes several times as long, and does its work while it holds the write lock.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from pydantic_core import to_json

from sheets.domain.refusal import Refusal
from sheets.journal.locks import writing_batch
from tablekit.archive.tables import BATCH, TABLES, Row, renumbered


class Inserter:
    def __init__(self, campaign_id: int, **ids: Sequence[Any]) -> None:
        self.campaign_id = campaign_id
        self.ids = ids  # For each table, this lists the database ids in the order of the export's rows.

    def insert(self, name: str, count: int, batches: Iterable[list[Row]]) -> Iterator[int]:
        """Insert the rows of one table, and yield the size of each batch once it is written."""
        table, done = TABLES[name], 0
        ids = self.ids[name] = _reserve_ids(table.model._meta.db_table, count) if count else []
        fields = table.model._meta.fields
        forward: dict[str, list[tuple[int, int]]] = {key: [] for key, to in table.foreign_keys.items() if to == name}
        for batch in batches:
            rows = [renumbered(name, row, self._id_of) for row in batch]
            columns = self._foreign_keys(name, rows, done)
            columns |= {"id": list(ids[done : done + len(rows)]), "campaign": [self.campaign_id] * len(rows)}
            # A foreign key to a later row of the same table is left null until that row has been inserted.
            for key, waiting in forward.items():
                for n, (target, own) in enumerate(zip(columns[key], columns["id"], strict=True)):
                    if target and target > own:
                        waiting.append((target, own))
                        columns[key][n] = None
            values = [columns[field.name] if field.name in columns else _column(field, rows) for field in fields]
            names, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
            _write(f"INSERT INTO {table.model._meta.db_table} ({names}) VALUES ({marks})", [*zip(*values, strict=True)])
            done += len(rows)
            yield len(rows)
        for key, waiting in forward.items():
            _write(f"UPDATE {table.model._meta.db_table} SET {key}_id = %s WHERE id = %s", waiting)

    def _foreign_keys(self, name: str, rows: list[Row], done: int) -> dict[str, list[Any]]:
        def column(key: str, targets: Iterable[str]) -> list[Any]:
            found = []
            for n, (row, target) in enumerate(zip(rows, targets, strict=True), done):
                found.append(None if row.get(key) is None else self._id_of(target, row[key]))
                if found[-1] == 0:
                    wrong = f"it points at {target} {row[key]}, which is not there"
                    raise Refusal(f"This file is damaged at {name}[{n}].{key}: {wrong}.")
            return found

        columns = {key: column(key, [target] * len(rows)) for key, target in TABLES[name].foreign_keys.items()}
        if name == "changes":
            columns["row"] = column("row", [row["model"] for row in rows])
            columns["model"] = [TABLES[row["model"]].model._meta.label_lower for row in rows]
        return columns

    def _id_of(self, table: str, place: int) -> Any:
        ids = self.ids.get(table, [])
        return ids[place - 1] if 0 < place <= len(ids) else 0


def _column(field: "models.Field[Any, Any]", rows: list[Row]) -> list[Any]:
    """Return one field's values in the form that the database takes, using the default where a row has none."""
    name = field.name
    values = [row[name] if name in row else field.get_default() for row in rows]
    if isinstance(field, models.JSONField):
        return [None if value is None else to_json(value).decode() for value in values]
    if isinstance(field, models.DateTimeField):
        database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up again for each value
        return [field.get_db_prep_value(value, database, prepared=True) for value in values]
    return values


def _reserve_ids(table: str, count: int) -> Sequence[int]:
    """Reserve and return `count` rising ids, so that foreign keys can be filled in before their rows are inserted."""
    with writing_batch(), connection.cursor() as cursor:
        if connection.vendor != "sqlite":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)", [table, count]
            )
            return sorted(pk for (pk,) in cursor.fetchall())
        [last] = cursor.execute("SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table]).fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last + count])
        return range(last + 1, last + count + 1)


def _write(sql: str, rows: Sequence[Sequence[Any]]) -> None:
    for start in range(0, len(rows), BATCH):
        with writing_batch(), connection.cursor() as cursor:
            cursor.executemany(sql, rows[start : start + BATCH])
