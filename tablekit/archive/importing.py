"""Adding what an export holds, whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DataError, IntegrityError, OperationalError

from moves.rulesets import keep, ruleset_of
from sheets import bookkeeping, limits
from sheets.journal import Journal, journaled
from sheets.locks import writing
from sheets.models import Campaign, Ruleset, Text
from sheets.refusal import Refusal
from sheets.schema import CHARACTER
from sheets.services import keeping
from sheets.services.characters import announce, bare_sheet
from tablekit.archive import soundness
from tablekit.archive.reading import read
from tablekit.archive.tables import NAMES, SHEET_PARTS, TABLES, Table, renumbered


class _Loader:
    def __init__(self, campaign: Campaign, **ids: list[Any]) -> None:
        self.campaign, self.ids = campaign, ids

    def id_of(self, table: str, place: int) -> Any:
        ids = self.ids.get(table, [])
        return ids[place - 1] if 0 < place <= len(ids) else 0

    def pointer(self, table: str, place: int | None, at: str) -> Any:
        if place is not None and not self.id_of(table, place):
            raise Refusal(f"This file is damaged at {at}: it points at {table} {place}, which is not there.")
        return None if place is None else self.id_of(table, place)

    def load(self, name: str, table: Table, rows: list[dict[str, Any]]) -> None:
        pointers = {field.name: NAMES[field.related_model] for field in table.fields if field.is_relation}
        inward = [key for key, target in pointers.items() if target == name]
        made = []
        for n, row in enumerate(rows):
            values = renumbered(name, row, self.id_of) | (
                {"campaign": self.campaign} if table.owner == "campaign" else {}
            )
            for key, target in pointers.items():
                place = row[key]
                del values[key]
                values[f"{key}_id"] = None if key in inward else self.pointer(target, place, f"{name}[{n}].{key}")
            if name == "changes":
                values["row"] = self.pointer(row["model"], row["row"], f"changes[{n}].row")
                values["model"] = TABLES[row["model"]].model._meta.label_lower
            made.append(table.model(**values))
        manager = table.model._default_manager
        self.ids[name] = [each.pk for each in manager.bulk_create(made)]
        for n, row in enumerate(rows):
            if links := {f"{key}_id": self.pointer(name, row[key], f"{name}[{n}].{key}") for key in inward if row[key]}:
                manager.filter(pk=self.ids[name][n]).update(**links)


def import_campaign(data: bytes, editions: int = limits.EDITIONS) -> Campaign:
    """Seats come without their tokens, so players tap their names to get back in."""
    document = read(data, "campaign")
    if len(document["games"]) > editions:
        raise Refusal(f"This campaign has had more than {editions} editions of its rules, which is the limit.")
    with _refusing():
        campaign = _store(document, [ruleset_of(source) for source in document["games"]])
        # Trying it out takes seconds, for which other tables should not wait. Until then it counts as deleted.
        try:
            soundness.check_campaign(campaign)
        except BaseException:
            keeping.purge_campaign(campaign=campaign)
            raise
    keeping.delete_campaign(campaign=campaign, deleted=False)
    campaign.refresh_from_db()
    return campaign


def _store(document: dict[str, Any], rulesets: list[Ruleset]) -> Campaign:
    with writing():
        games = [keep(ruleset).pk for ruleset in rulesets]
        campaign = Campaign.objects.create(
            ruleset_id=games[0],
            deleted=True,
            last_event=max((event["number"] for event in document["events"]), default=0),
            **{key: document[key] for key in ("name", "created", "joining")},
        )
        loader = _Loader(campaign, games=games)
        for name, table in TABLES.items():
            loader.load(name, table, document[name])
    return campaign


@journaled
def import_character(journal: Journal, *, data: bytes) -> None:
    document, campaign = read(data, "character"), journal.campaign
    spec = campaign.rules.sheets.get(document["kind"])
    if document["game"] != campaign.rules.title or spec is None or spec.run_by == "table":
        raise Refusal(f"{document['name']} is from {document['game']}, and this table plays {campaign.rules.title}.")
    if spec.run_by == "gm":
        journal.require_gm(f"add a new {spec.name}")
    own = document["kind"] == CHARACTER and not journal.seat.is_gm
    with _refusing():
        about = {key: document[key] for key in ("kind", "name", "playbooks")}
        character = bare_sheet(campaign, **about, seat_id=journal.seat.id if own else None)
        loader = _Loader(campaign, sheets=[character.id])
        for name, table in SHEET_PARTS.items():
            loader.load(name, table, document[name])
        soundness.check_sheet(character)
        announce(journal, character)
        _tie_bonds(journal, character.id, document["bonds"])
        soundness.check_screens(campaign, [character.id])


def _tie_bonds(journal: Journal, sheet_id: int, bonds: list[dict[str, Any]]) -> None:
    """A bond with someone who is not at this table is kept as a line in the sheet's notes."""
    sheet = journal.sheets[sheet_id]
    here = {each.name: each for each in journal.sheets.values() if each.spec.run_by == "player" and not each.deleted}
    lines = []
    for bond in bonds:
        if (other := here.get(bond["other"])) and other.id != sheet_id:
            tied = bookkeeping.add_bond(journal, sheet, other, bond["text"])
            journal.set(tied, resolved=bond["resolved"])
        else:
            lines.append(f"{'Resolved bond' if bond['resolved'] else 'Bond'} with {bond['other']}: {bond['text']}")
    notes = next((text for text in sheet.texts.values() if text.spec.long), None)
    if lines and notes:
        Text.objects.filter(character_id=sheet_id, key=notes.key).update(text="\n".join([notes.text, *lines]).strip())
    for line in lines:
        journal.note(sheet, f"Not at this table. {line}")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (Refusal, OperationalError):
        raise
    except (IntegrityError, DataError) as error:
        raise Refusal(f"This file is damaged: its rows break a rule of the database ({error}).") from None
    except Exception as error:
        # The rows are each well-formed, but using them failed, as it would have at the table.
        raise Refusal(
            f"This file is damaged: its parts do not fit together ({type(error).__name__}: {error})."
        ) from None
