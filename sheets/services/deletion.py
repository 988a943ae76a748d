"""Deleting sheets and campaigns, which can be taken back, and purging them, which cannot."""

from django.apps import apps
from django.dispatch import Signal

from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.schema import TABLE
from sheets.domain.topics import FEED, ROSTER
from sheets.journal import Journal, journaled
from sheets.journal.locks import locked, writing, writing_batch
from sheets.journal.wake import wake
from sheets.models import Campaign, Change, Character, Event, Note, Row, Ruleset, Text

ERASE_BATCH_SIZE = 200
# This is sent with `journal` and `sheet` inside the transaction, so that higher apps can erase their own data on it.
sheet_purged = Signal()


@journaled
def delete_sheet(journal: Journal, *, sheet_id: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    if sheet.kind == TABLE:
        raise NotYours("The table’s own sheet stays.")
    _update_character(journal, sheet_id, deleted=True)
    journal.note(sheet, "Deleted")


@journaled
def restore_sheet(journal: Journal, *, sheet_id: int) -> None:
    _require_deleted(journal, sheet_id)
    _update_character(journal, sheet_id, deleted=False)
    journal.note(journal.sheets[sheet_id], "Restored")


@journaled
def purge_sheet(journal: Journal, *, sheet_id: int) -> None:
    """Erase all that is on a sheet, and its history. Its cards stay, because they are part of everyone's history."""
    _require_deleted(journal, sheet_id)
    for model in apps.get_app_config("sheets").get_models():
        if issubclass(model, Row):
            rows = model.objects.filter(character_id=sheet_id)
            Change.objects.filter(model=model._meta.label_lower, row__in=rows.values("pk")).delete()
            rows.delete()
    Text.objects.filter(character_id=sheet_id).delete()
    notes = Note.objects.filter(character_id=sheet_id)
    # The feed is redrawn only if a card loses a line. Otherwise players could tell that a hidden NPC was purged.
    if notes.filter(event__kind__in=[Event.Kind.MOVE, Event.Kind.RESULT, Event.Kind.ANSWER]).exists():
        journal.touch(FEED)
    # The title of an undo quotes the edit that it took back.
    undos = notes.filter(event__kind=Event.Kind.EDIT).values("event__cancelled_by")
    Event.objects.filter(pk__in=undos).update(title="Undid an edit")
    notes.delete()
    _update_character(journal, sheet_id, purged=True, ready_made="")
    journal.touch_sheet(sheet_id)
    sheet_purged.send(Journal, journal=journal, sheet=journal.sheets[sheet_id])


def delete_campaign(*, campaign: Campaign, deleted: bool = True, by_the_host: bool = True) -> None:
    with writing():
        Campaign.objects.filter(pk=campaign.pk, incomplete=False).update(
            deleted=deleted, taken_down=deleted and by_the_host
        )
    wake(campaign.pk)


def purge_campaign(*, campaign: Campaign) -> None:
    with locked(campaign.pk) as campaign:
        if not campaign.deleted:
            raise Refusal("Delete the campaign first.")
        Campaign.objects.filter(pk=campaign.pk).update(incomplete=True)
    _erase(campaign)


def erase_incomplete() -> None:
    """Erase the campaigns that an interrupted import or purge left behind."""
    for campaign in Campaign.objects.filter(incomplete=True):
        _erase(campaign)


def _erase(campaign: Campaign) -> None:
    """Delete a campaign in many short transactions, newest events first, so that other tables can keep playing."""
    while newest := list(campaign.events.order_by("-number").values_list("pk", flat=True)[:ERASE_BATCH_SIZE]):
        with writing_batch():
            Event.objects.filter(cancelled_by__in=newest).update(cancelled_by=None)
            Event.objects.filter(pk__in=newest).delete()
    with writing():
        Campaign.objects.filter(pk=campaign.pk).delete()
        # Unused rulesets are deleted too, except during an import, whose rulesets nothing points at yet.
        unused = Ruleset.objects.filter(campaign=None, roll=None)
        if not Campaign.objects.filter(incomplete=True).exists():
            unused.only("pk").delete()


def _require_deleted(journal: Journal, sheet_id: int) -> None:
    journal.require_gm("restore or purge a sheet")
    if not journal.campaign.characters.filter(pk=sheet_id, deleted=True, purged=False).exists():
        raise Refusal("That sheet is not among the deleted ones.")


def _update_character(journal: Journal, sheet_id: int, **fields: bool | str) -> None:
    Character.objects.filter(pk=sheet_id).update(**fields)
    journal.begin(Event.Kind.FIXED)
    journal.touch(ROSTER)
