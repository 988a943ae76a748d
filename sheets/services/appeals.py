"""A player asks the GM to override a refusal. Granting one is the GM repeating the tap, with `Tap.appeal` set."""

from sheets.domain.refusal import Refusal
from sheets.domain.topics import WAITING
from sheets.journal import Journal, Tap, journaled
from sheets.models import Appeal, Event, Seat


@journaled
def appeal(journal: Journal, *, refusal: Refusal, path: str, fields: dict[str, list[str]]) -> None:
    """Record an appeal. It replaces the seat's previous one, so that appeals cannot pile up."""
    attempt = refusal.attempt
    Appeal.objects.filter(seat=journal.seat).delete()
    Appeal.objects.create(
        seat=journal.seat,
        doing=attempt.doing,
        choices=list(attempt.choices),
        reasons=refusal.reasons,
        sheet_ids=[pk for pk in attempt.sheet_ids if not journal.sheets[pk].gone],
        path=path,
        fields=fields,
    )
    _log(journal)


@journaled
def restate(journal: Journal, *, slug: str, refusal: Refusal) -> None:
    """Replace an appeal's reasons when different rules now refuse it, so that the GM can decide again."""
    journal.require_gm("answer that")
    Appeal.objects.filter(slug=slug, seat__campaign=journal.campaign).update(reasons=refusal.reasons)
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


def drop_fulfilled(*, seat: Seat, path: str) -> None:
    """Delete the appeals for a path to which a request has just succeeded, since allowing one would repeat it."""
    # The path contains the campaign's slug, so this matches no other campaign's appeals.
    if Appeal.objects.filter(path=path).exists():
        _drop(Tap(seat), path=path)


@journaled
def _drop(journal: Journal, *, path: str) -> None:
    Appeal.objects.filter(seat__campaign=journal.campaign, path=path).delete()
    _log(journal)


def _log(journal: Journal) -> None:
    journal.begin(Event.Kind.FIXED)
    journal.touch(WAITING)
