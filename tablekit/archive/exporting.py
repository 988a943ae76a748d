"""Writing exports. They hold no token, request key or database id."""

import json
from datetime import datetime
from typing import Any

from moves.models import Roll
from sheets.locks import locked
from sheets.models import Campaign, Ruleset
from sheets.state import Sheet
from tablekit.archive.tables import FORMAT, LABELS, NAMES, SHEET_PARTS, TABLES, Table, renumbered


class _Writer:
    def __init__(self) -> None:
        self.places: dict[str, dict[Any, int]] = {}

    def place(self, table: str, pk: Any) -> int:
        """0 stands for a row that has been purged."""
        return self.places.get(table, {}).get(pk, 0)

    def rows(self, name: str, table: Table, **filters: Any) -> list[dict[str, Any]]:
        found = list(table.model._default_manager.filter(**filters).order_by("id").values("id", *table.names.split()))
        self.places[name] = {row.pop("id"): place for place, row in enumerate(found, 1)}
        pointers = [(field.name, NAMES[field.related_model]) for field in table.fields if field.is_relation]
        for row in found:
            row.update({key: row[key] and self.place(target, row[key]) for key, target in pointers})
            if name == "changes":
                row.update(model=LABELS[row["model"]], row=self.place(LABELS[row["model"]], row["row"]))
        return [renumbered(name, row, self.place) for row in found]


def export_campaign(campaign: Campaign) -> str:
    """Everything, secrets too, so it is for the GM alone."""
    writer = _Writer()
    # In one transaction, so that a roll made meanwhile is either wholly in or wholly out.
    with locked(campaign.id) as campaign:
        used = Roll.objects.filter(campaign=campaign).values_list("ruleset", flat=True).distinct().order_by()
        digests = list(dict.fromkeys([campaign.ruleset_id, *used]))
        writer.places["games"] = {digest: place for place, digest in enumerate(digests, 1)}
        tables = {name: writer.rows(name, table, **{table.owner: campaign}) for name, table in TABLES.items()}
    about = {"name": campaign.name, "created": campaign.created, "joining": campaign.joining}
    return _dump("campaign", about | {"games": [Ruleset.objects.get(pk=each).source for each in digests]} | tables)


def export_character(campaign: Campaign, sheet: Sheet, sheets: dict[int, Sheet], *, private: bool) -> str:
    """One sheet as it stands, without its history. Private notes go only to those who may read them."""
    writer, tables = _Writer(), {}
    writer.places["sheets"] = {sheet.id: 1}
    for name, table in SHEET_PARTS.items():
        present = {"present": True} if "present" in table.names else {}
        tables[name] = writer.rows(name, table, character_id=sheet.id, **present)
    # The counter of an erased move goes with it.
    tables["marks"] = [row for row in tables["marks"] if row["key"] != "counter:custom_0"]
    for name, shown in [("stats", set(sheet.stats)), ("tracks", set(sheet.tracks)), ("texts", set(sheet.texts))]:
        tables[name] = [row for row in tables[name] if row["key"] in shown]
    for row in tables["texts"]:
        if sheet.spec.texts[row["key"]].private and not private:
            row.update(text="", revision=0)
    bonds = [{"other": sheets[b.other_id].name, "text": b.text, "resolved": b.resolved} for b in sheet.bonds]
    about = {"game": campaign.rules.title, "kind": sheet.kind, "name": sheet.name, "playbooks": sheet.playbooks}
    return _dump("character", about | {"bonds": bonds} | tables)


def _dump(holds: str, body: dict[str, Any]) -> str:
    """One row to a line, which keeps a long history small and a diff readable."""

    def text(value: Any) -> str:
        return json.dumps(value, default=datetime.isoformat)

    def part(value: Any) -> str:
        return "[\n  " + ",\n  ".join(map(text, value)) + "\n]" if isinstance(value, list) and value else text(value)

    whole = {"tablekit": holds, "format": FORMAT, **body}
    return "{\n" + ",\n".join(f"{text(key)}: {part(value)}" for key, value in whole.items()) + "\n}\n"
