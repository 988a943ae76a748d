"""Managing seats and links as the GM, and moving a seat to another device."""

from datetime import timedelta

from django.utils import timezone

from sheets.access.auth import by_token
from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import Refusal
from sheets.domain.topics import NOTICEBOARD, ROSTER
from sheets.journal import Journal, journaled
from sheets.journal.locks import locked, writing
from sheets.models import Event, Seat, SeatLink
from sheets.models.tokens import new_token

LINK_LIFETIME = timedelta(minutes=5)


@journaled
def rename_seat(journal: Journal, *, seat_id: int, name: str) -> None:
    seat, name = _begin(journal, seat_id), clean_text(name, "The name", NAME, required=True)
    if any(other.name.casefold() == name.casefold() for other in journal.campaign.seats.exclude(pk=seat.pk)):
        raise Refusal(f"{name} already has a seat here.")
    Seat.objects.filter(pk=seat.pk).update(name=name)


@journaled
def remove_seat(journal: Journal, *, seat_id: int) -> None:
    """Remove a seat. Its characters stay, with their private notes, and only the GM can hand them on."""
    seat = _begin(journal, seat_id)
    if seat == journal.seat:
        raise Refusal("You cannot remove your own seat.")
    seat.characters.update(reserved=True)
    seat.delete()


@journaled
def set_gm(journal: Journal, *, seat_id: int, is_gm: bool, step_down: bool = False) -> None:
    seats = journal.campaign.seats
    seats.filter(pk=_begin(journal, seat_id).pk).update(is_gm=is_gm)
    if step_down:
        seats.filter(pk=journal.seat.pk).update(is_gm=False)
    if not seats.filter(is_gm=True).exists():
        raise Refusal("The table needs a GM.")


@journaled
def reset_link(journal: Journal, *, link: str) -> None:
    if link == "gm":
        # The GM link is the seat's token, so this also signs out the seat's other browsers.
        Seat.objects.filter(pk=_begin(journal, journal.seat.id).pk).update(token=new_token(), key="")
    elif link in ("join", "display"):
        _change_campaign(journal, **{f"{link}_token": new_token()})
    else:
        raise Refusal("There is no such link.")


@journaled
def set_joining(journal: Journal, *, is_open: bool) -> None:
    _change_campaign(journal, joining=is_open)


def offer_seat(*, seat: Seat) -> SeatLink:
    with locked(seat.campaign_id):
        seat.links.all().delete()
        return seat.links.create(expires=timezone.now() + LINK_LIFETIME)


def live_link(token: str) -> SeatLink | None:
    return by_token(SeatLink.objects.filter(expires__gt=timezone.now(), seat__campaign__deleted=False), token)


def accept_seat(*, token: str) -> Seat | None:
    with writing():
        link = live_link(token)
        # Of two devices that both found the link, only one deletes it.
        return link.seat if link and link.delete()[0] else None


def _begin(journal: Journal, seat_id: int) -> Seat:
    journal.require_gm("change a seat")
    if not (seat := journal.campaign.seats.filter(pk=seat_id).first()):
        raise Refusal("That seat is gone.")
    journal.begin(Event.Kind.FIXED)
    journal.touch(ROSTER)
    return seat


def _change_campaign(journal: Journal, **fields: str | bool) -> None:
    journal.require_gm("change who can get in")
    journal.change_campaign(**fields)
    journal.begin(Event.Kind.FIXED)
    journal.touch(NOTICEBOARD)
