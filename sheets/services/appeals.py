"""A player asks the GM to override a refusal. Granting one is the GM repeating the tap, with `Tap.appeal` set."""

from sheets.domain.refusal import Refusal
from sheets.domain.topics import WAITING
from sheets.journal import Journal, Tap, journaled
from sheets.models import Appeal, Event, Seat


@journaled
def appeal(journal: Journal, *, refusal: Refusal, path: str, fields: dict[str, list[str]]) -> None:
    """A seat has one at a time, so that they cannot pile up."""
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
    """Other rules stand in its way by now, and the GM decides again with those in view."""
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
    """What was asked for has just been done without the GM's Allow, which would now do it a second time."""
    # The path names the campaign.
    if Appeal.objects.filter(path=path).exists():
        _drop(Tap(seat), path=path)


@journaled
def _drop(journal: Journal, *, path: str) -> None:
    Appeal.objects.filter(seat__campaign=journal.campaign, path=path).delete()
    _log(journal)


def _log(journal: Journal) -> None:
    journal.begin(Event.Kind.FIXED)
    journal.touch(WAITING)
