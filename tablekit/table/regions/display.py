"""The regions of the page for a TV or a stream. It has no seat, and sees what a player with no character would."""

from django.db.models import Exists, OuterRef, Q

from moves.models import ANY_CARD
from moves.presenters.permissions import line_permissions
from moves.selectors import rolls_visible_to
from sheets.domain.topics import ANY_SHEET, FEED, NOTICEBOARD, sheet_topics
from sheets.models import Event, Note
from sheets.models.seat import DISPLAY
from tablekit.live.regions import Fragment
from tablekit.live.snapshot import Snapshot
from tablekit.table.regions.invitation import invitation
from tablekit.table.regions.sheet import track_topics


def latest(snapshot: Snapshot) -> Fragment:
    seat = snapshot.seats[DISPLAY]
    thread = Event.objects.filter(Q(id=OuterRef("event")) | Q(thread=OuterRef("event")))
    thrown = ~Q(dice=[]) | Exists(thread.filter(notes__style=Note.Style.DICE))
    reveals = Q(move="") & (Q(follows__isnull=False) | Q(facts__has_key="page"))
    sessions = Q(move="", facts__has_any_keys=["previously", "recap"])
    rolls = rolls_visible_to(seat).filter(thrown | reveals | sessions, event__cancelled_by=None).order_by("-id")
    # For a helping roll, the display shows the roll that it helped. For a reveal, it shows the revealed roll.
    cards = snapshot.cards([roll.reacts_to_id or roll.reveals or roll.id for roll in rolls[:1]])
    card, rights = (cards[0], line_permissions(seat, cards[0])) if cards else (None, None)
    return snapshot.render(
        "display/latest.html", [ANY_CARD, FEED], card=card, permissions=rights, buttons=None, folded=[]
    )


def cast(snapshot: Snapshot) -> Fragment:
    played = [each for each in snapshot.sheets.values() if each.seat_id and not (each.deleted or each.hidden)]
    # A character who has died keeps their place until their player brings in another.
    latest_of = {each.seat_id: each for each in played}
    playing = {each.seat_id for each in played if each.in_party}
    party = [
        each for each in played if each.in_party or (each.seat_id not in playing and each is latest_of[each.seat_id])
    ]
    topics = {each for spec in snapshot.game.sheets.values() for each in track_topics(snapshot, ANY_SHEET, spec)}
    topics |= {*sheet_topics(ANY_SHEET, "record")}
    return snapshot.render("display/cast.html", topics, party=party)


def join_code(snapshot: Snapshot, address: str) -> Fragment:
    """Draw the QR code for joining. `address` is the origin at which the display's browser reached the server."""
    qr = invitation(snapshot.campaign, address)["qr"] if snapshot.campaign.shows_join_code else None
    return snapshot.render("display/code.html", [NOTICEBOARD], qr=qr)
