"""Writing exports. They hold no token, request key or database id."""

import json
from base64 import b64encode
from collections.abc import Generator, Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from sheets.domain.progress import Progress, ignore_progress
from sheets.domain.state import Sheet, bound_to
from sheets.journal.locks import reading
from sheets.models import Campaign, Ruleset
from tablekit.archive.tables import BATCH, FORMAT, LABELS, OPTIONAL, SHEET_PARTS, TABLES, Table, renumbered


def _as_text(value: datetime | bytes | memoryview) -> str:
    return value.isoformat() if isinstance(value, datetime) else b64encode(value).decode()


_json = json.JSONEncoder(default=_as_text).encode


class _Writer:
    def __init__(self, **places: dict[Any, int]) -> None:
        self.places = places  # For each table, this maps a row's id to its place in the export.

    def place(self, table: str, pk: Any) -> int:
        """Return a row's place in the export, counting from 1, or 0 if the row has been purged."""
        return self.places.get(table, {}).get(pk, 0)

    def has(self, name: str) -> bool:
        return name not in OPTIONAL or bool(self.places[name])

    def number(self, name: str, rows: QuerySet[Any]) -> None:
        self.places[name] = {pk: place for place, pk in enumerate(rows.values_list("id", flat=True).iterator(), 1)}

    def rows(self, name: str, rows: QuerySet[Any]) -> Iterator[dict[str, Any]]:
        table = TABLES[name]
        foreign_keys, optional = table.foreign_keys.items(), table.optional.split()
        for row in rows.values(*(field.name for field in table.fields)).iterator(table.batch):
            row.update({key: row[key] and self.place(target, row[key]) for key, target in foreign_keys})
            if name == "changes":
                row.update(model=LABELS[row["model"]], row=self.place(LABELS[row["model"]], row["row"]))
            for key in optional:
                if not row[key] and type(row[key]) is not int:
                    del row[key]
            yield renumbered(name, row, self.place)


def export_campaign(campaign: Campaign) -> str:
    return "".join(campaign_in_pieces(campaign))


def campaign_in_pieces(campaign: Campaign, progress: Progress = ignore_progress) -> Generator[str, None, None]:
    """Yield a campaign's export in pieces. It includes every secret, so only the GM may have it.

    It is read in one transaction, so a roll that is made meanwhile is either wholly in it or wholly out.
    """
    with reading():
        campaign = Campaign.objects.get(pk=campaign.pk)
        used = campaign.rolls.values_list("ruleset", flat=True).order_by("id").iterator()
        digests = dict.fromkeys([campaign.ruleset_id, *used])
        writer = _Writer(games={digest: place for place, digest in enumerate(digests, 1)})
        found = {name: _rows_of(table, **{table.campaign_path: campaign}) for name, table in TABLES.items()}
        for name, rows in found.items():
            writer.number(name, rows)
        body = {
            "name": campaign.name,
            "created": campaign.created,
            "joining": campaign.joining,
            "games": (Ruleset.objects.get(pk=digest).source for digest in digests),
            **{name: writer.rows(name, rows) for name, rows in found.items() if writer.has(name)},
        }
        total = sum(map(len, writer.places.values()))
        for done, piece in enumerate(_pieces("campaign", body)):
            if not done % BATCH:
                progress(min(done / total, 1))
            yield piece


def export_character(campaign: Campaign, sheet: Sheet, sheets: dict[int, Sheet], *, private: bool) -> str:
    """Return the export of one sheet, without its history. Private texts are blanked unless `private` is set."""
    writer, tables = _Writer(sheets={sheet.id: 1}), {}
    for name, table in SHEET_PARTS.items():
        rows = _rows_of(table, character_id=sheet.id, **({"present": True} if "present" in table.names else {}))
        writer.number(name, rows)
        if writer.has(name):
            tables[name] = list(writer.rows(name, rows))
    # An erased custom move is renumbered to 0, and its counter is left out with it.
    tables["marks"] = [row for row in tables["marks"] if row["key"] != "counter:custom_0"]
    for name, shown in [("stats", set(sheet.stats)), ("tracks", set(sheet.tracks)), ("texts", set(sheet.texts))]:
        tables[name] = [row for row in tables[name] if row["key"] in shown]
    for row in tables["texts"]:
        if sheet.spec.texts[row["key"]].private and not private:
            row.update(text="", revision=0)
    bonds = [{"other": bound_to(b, sheets), "text": b.text, "resolved": b.resolved} for b in sheet.bonds]
    header: dict[str, Any] = {
        "game": campaign.rules.title,
        "kind": sheet.kind,
        "name": sheet.name,
        "playbooks": sheet.playbooks,
    }
    for portrait in campaign.pictures.filter(slug=sheet.portrait).values_list("full", flat=True):
        header["portrait"] = portrait
    return "".join(_pieces("character", header | {"bonds": bonds} | tables))


def is_export_of(campaign: Campaign, start: bytes) -> bool:
    """Return whether `start` is the beginning of an export of this campaign, even one made before it was renamed."""
    created = f'"created": {_json(campaign.created)}'
    return start.startswith(b"{") and b'"tablekit": "campaign"' in start and created.encode() in start


def _rows_of(table: Table, **filters: Any) -> QuerySet[Any]:
    return table.model._default_manager.filter(**filters).order_by("id")


def _pieces(export_kind: str, body: dict[str, Any]) -> Iterator[str]:
    """Yield the JSON text with one row on each line, which keeps a long history small and a diff readable."""
    yield f'{{\n"tablekit": "{export_kind}",\n"format": {FORMAT}'
    for key, value in body.items():
        yield f",\n{_json(key)}: "
        yield from _lines(value) if isinstance(value, list | Iterator) else [_json(value)]
    yield "\n}\n"


def _lines(rows: Iterable[Any]) -> Iterator[str]:
    opening = "["
    for row in rows:
        yield f"{opening}\n  {_json(row)}"
        opening = ","
    yield "[]" if opening == "[" else "\n]"
