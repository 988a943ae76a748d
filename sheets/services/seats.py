"""Opening a table and sitting down at it."""

from django.utils.crypto import constant_time_compare

from sheets.domain import limits
from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import Refusal
from sheets.domain.schema import TABLE
from sheets.domain.topics import ROSTER
from sheets.journal import Journal, Tap, journaled
from sheets.journal.locks import locked, writing
from sheets.models import Campaign, Event, Ruleset, Seat, SeatRequest
from sheets.services.characters import add_standing_sheets, blank_sheet

WAITING_PER_SEAT = 3
# Repeating a request key returns the seat that it created, so a key that is short enough to guess is ignored.
MIN_KEY_LENGTH = 16


def open_campaign(*, name: str, ruleset: Ruleset, key: str = "") -> Seat:
    """Create a campaign and return its GM's seat."""
    name = clean_text(name, "The campaign’s name", NAME, required=True)
    with writing():
        # There is no campaign to lock yet, so the two requests of a double tap wait on the ruleset's row.
        Ruleset.objects.select_for_update(no_key=True).only("pk").get(pk=ruleset.pk)
        if len(key) >= MIN_KEY_LENGTH and (done := Seat.objects.filter(is_gm=True, key=key).first()):
            return done
        campaign = Campaign.objects.create(name=name, ruleset=ruleset)
        blank_sheet(campaign, kind=TABLE, name=campaign.rules.sheets[TABLE].name)
        gm = campaign.seats.create(name="GM", is_gm=True, key=key)
        if any(spec.always for spec in campaign.rules.sheets.values()):
            journaled(add_standing_sheets)(Tap(gm))
        return gm


def join(*, campaign: Campaign, name: str, key: str = "") -> Seat:
    name = clean_text(name, "Your name", NAME, required=True)
    with locked(campaign.id) as campaign:
        for seat in campaign.seats.all():
            if len(key) >= MIN_KEY_LENGTH and constant_time_compare(seat.key, key) and not seat.is_gm:
                return seat
            if seat.name.casefold() == name.casefold():
                advice = "Choose another name." if seat.is_gm else "If that is you, tap the name below."
                raise Refusal(f"{seat.name} already has a seat here. {advice}")
        if not campaign.joining:
            raise Refusal("The GM has closed this table to new players.")
        limits.room_for_one_more(campaign.seats.count(), limits.SEATS, "seats")
        seat = campaign.seats.create(name=name, key=key)
        _log(Tap(seat), title=f"{name} joined")
        return seat


def ask_for_seat(*, seat: Seat) -> SeatRequest:
    with locked(seat.campaign_id):
        request = seat.requests.create()
        # The newest requests win, so that abandoned ones can neither pile up nor lock the player out.
        stale = seat.requests.filter(approved=None).order_by("-id")[WAITING_PER_SEAT:]
        SeatRequest.objects.filter(pk__in=[each.pk for each in stale]).update(approved=False)
        _log(Tap(seat), title=f"Someone asked for {seat.name}’s seat")
        return request


@journaled
def decide_request(journal: Journal, *, request_id: int, approved: bool) -> None:
    journal.require_gm("let someone in")
    waiting = SeatRequest.objects.filter(pk=request_id, seat__campaign=journal.campaign, approved=None)
    if not waiting.update(approved=approved):
        raise Refusal("That request has been dealt with.")
    journal.begin(Event.Kind.FIXED)
    journal.touch(ROSTER)


@journaled
def _log(journal: Journal, *, title: str) -> None:
    journal.begin(Event.Kind.FIXED, title)
    journal.touch(ROSTER)
