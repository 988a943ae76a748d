"""Giving a page a picture, and a sheet a portrait. A file is decoded before it comes here, outside the lock."""

from typing import Any

from django.db.models import Sum

from sheets.domain import limits
from sheets.domain.refusal import Refusal
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet
from sheets.domain.topics import FEED, ROSTER
from sheets.journal import Journal, journaled
from sheets.models import Character, Event
from tablekit.notebook.images import Sizes
from tablekit.notebook.models import PAGE_LIST, SHOWINGS, Page
from tablekit.notebook.services.lookup import own_page


@journaled
def set_picture(journal: Journal, *, page: str, picture: Sizes | None) -> None:
    """Set a page's picture, or remove it if `picture` is None.

    The page's NPC gets the same portrait, unless it has a different one.
    """
    found = own_page(journal, page)
    journal.begin(Event.Kind.FIXED)
    slug = store(journal, picture) if picture else ""
    Page.objects.filter(pk=found.pk).update(picture=slug)
    # A portrait is public, so a hidden page's picture does not become one behind the GM's back.
    sheet = journal.sheets.get(found.sheet_id or 0) if journal.seat.is_gm else None
    if sheet and sheet.portrait == found.picture and (sheet.hidden or found.shared):
        put_portrait(journal, sheet, slug)
    found.showings.update(spot=None)
    drop_if_unused(journal, found.picture)
    journal.touch(PAGE_LIST, SHOWINGS)


@journaled
def set_portrait(journal: Journal, *, sheet_id: int, picture: Sizes | None) -> None:
    if (sheet := journal.own_sheet(sheet_id)).kind == TABLE:
        raise Refusal("The table has no portrait.")
    journal.begin(Event.Kind.FIXED)
    put_portrait(journal, sheet, store(journal, picture) if picture else "")
    journal.note(sheet, "New portrait" if picture else "Removed the portrait")


def put_portrait(journal: Journal, sheet: Sheet, slug: str) -> None:
    Character.objects.filter(pk=sheet.id).update(portrait=slug)
    drop_if_unused(journal, sheet.portrait)
    # A hidden sheet's cards show no portrait, and drawing the feed again would tell players that something happened.
    journal.touch(ROSTER, *([] if sheet.hidden else [FEED]))


def forget_sheet(journal: Journal, sheet: Sheet, **_: Any) -> None:
    """Detach a purged sheet from its pages, and remove its portrait. This receives the signal `sheet_purged`."""
    Page.objects.filter(sheet_id=sheet.id).update(sheet=None)
    if sheet.portrait:
        put_portrait(journal, sheet, "")


def store(journal: Journal, picture: Sizes) -> str:
    """Save a picture and return its slug. Refuse if the campaign's pictures would go over their limit."""
    used = journal.campaign.pictures.aggregate(bytes=Sum("size", default=0))["bytes"]
    if used + picture.size > limits.CAMPAIGN_PICTURES:
        most = limits.CAMPAIGN_PICTURES // 1_000_000
        raise Refusal(f"This campaign’s pictures would come to more than {most} MB. Remove some first.")
    return journal.campaign.pictures.create(size=picture.size, **picture._asdict()).slug


def drop_if_unused(journal: Journal, slug: str) -> None:
    campaign = journal.campaign
    if slug and not (
        campaign.pages.filter(picture=slug).exists() or campaign.characters.filter(portrait=slug).exists()
    ):
        campaign.pictures.filter(slug=slug).delete()
