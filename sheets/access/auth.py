"""What a browser's session proves: that it is the host's, or that it holds a seat."""

from typing import TypeVar

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.db.models import Model, QuerySet
from django.http import Http404
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from sheets.models import Campaign, Seat

M = TypeVar("M", bound=Model)
TOKEN_PREFIX_LENGTH = 6
# A browser drops a cookie of over 4 KB, which would lose every seat in it. The oldest seats are dropped first.
MAX_SEATS_IN_COOKIE = 50


def by_token(rows: QuerySet[M], token: str, field: str = "token") -> M | None:
    """Find a row by its secret token.

    The database is given only the start of the token, so the time that the query takes reveals nothing of the rest.
    """
    if len(token) <= TOKEN_PREFIX_LENGTH:
        return None
    near = rows.filter(**{f"{field}__startswith": token[:TOKEN_PREFIX_LENGTH]}).order_by()
    return next((row for row in near if constant_time_compare(getattr(row, field), token)), None)


def campaign_by(field: str, token: str) -> Campaign:
    if campaign := by_token(Campaign.objects.filter(deleted=False), token, field):
        return campaign
    raise Http404


def session_from_cookie(cookie: str) -> SessionBase:
    """Read a session from its cookie, for code that runs outside Django's middleware."""
    return SessionStore(cookie)


def host_proof() -> str:
    # The session cookie is signed but readable, so it holds a hash of the token and not the token.
    return salted_hmac("host", settings.READ_HOST_TOKEN(), algorithm="sha256").hexdigest()


def become_host(session: SessionBase) -> None:
    session["host"] = host_proof()


def is_host(session: SessionBase) -> bool:
    return "host" in session and constant_time_compare(session["host"], host_proof())


def sit(session: SessionBase, seat: Seat) -> None:
    others = [(slug, token) for slug, token in session.get("seats", {}).items() if slug != seat.campaign.slug]
    session["seats"] = dict([*others, (seat.campaign.slug, seat.token)][-MAX_SEATS_IN_COOKIE:])


def held_seats(session: SessionBase) -> list[Seat]:
    """Return the seats that this browser holds in any campaign, including deleted campaigns."""
    held = session.get("seats", {})
    seats = Seat.objects.filter(campaign__slug__in=held).select_related("campaign")
    return [seat for seat in seats if constant_time_compare(seat.token, held[seat.campaign.slug])]


def may_create(session: SessionBase) -> bool:
    return bool(settings.OPEN_HOSTING) or is_host(session)


def seat_in(session: SessionBase, campaign: str) -> Seat | None:
    """Return the seat that this browser holds in a campaign. A host who holds none gets the GM's."""
    seats = Seat.objects.filter(campaign__slug=campaign, campaign__deleted=False).select_related("campaign")
    if held := by_token(seats, session.get("seats", {}).get(campaign, "")):
        return held
    return seats.filter(is_gm=True).first() if is_host(session) else None


def gm_link_of(session: SessionBase, seat: Seat) -> str:
    """Return the link that signs a GM back in, or "" unless this browser already holds that GM's token."""
    return reverse("gm_link", args=[seat.token]) if seat.is_gm and proof_of(session, seat) == seat.token else ""


def proof_of(session: SessionBase, seat: Seat) -> str:
    """Return the secret that let this browser in. An open socket is closed once that secret is no longer valid."""
    return seat.token if seat.token in session.get("seats", {}).values() else host_proof()
