"""A player asks the GM to override a refusal. Granting one is the GM repeating the tap, with `Tap.appeal` set."""

from sheets.domain.refusal import Refusal
from sheets.domain.topics import WAITING
from sheets.journal import Journal, journaled
from sheets.models import Appeal, Event


@journaled
def appeal(journal: Journal, *, refusal: Refusal, path: str, fields: dict[str, list[str]]) -> None:
    """A seat has one at a time, so that they cannot pile up."""
    reasons = " ".join(map(str, [refusal, *refusal.others]))
    Appeal.objects.filter(seat=journal.seat).delete()
    Appeal.objects.create(seat=journal.seat, doing=refusal.doing, reasons=reasons, path=path, fields=fields)
    _log(journal)


@journaled
def decline(journal: Journal, *, slug: str, answer: str = "The GM says no.") -> None:
    journal.require_gm("answer that")
    Appeal.objects.filter(slug=slug, seat__campaign=journal.campaign, answer="").update(answer=answer)
    _log(journal)


@journaled
def withdraw(journal: Journal, *, slug: str) -> None:
    Appeal.objects.filter(slug=slug, seat=journal.seat).delete()
    _log(journal)


def _log(journal: Journal) -> None:
    journal.begin(Event.Kind.FIXED)
    journal.touch(WAITING)
