"""The one way to write: lock the campaign, read, change rows, log events, commit, wake the table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Concatenate, ParamSpec

from sheets.domain.refusal import Attempt, Refusal, merge_refusals
from sheets.domain.topics import WAITING
from sheets.journal.locks import locked
from sheets.journal.writer import Journal, Tap
from sheets.models import Appeal, Event

P = ParamSpec("P")


def journaled(service: Callable[Concatenate[Journal, P], None]) -> Callable[Concatenate[Tap, P], Event]:
    """Run a service as one transaction and return its first event. A repeated tap returns that event again."""

    @wraps(service)
    def run(tap: Tap, /, *args: P.args, **kwargs: P.kwargs) -> Event:
        with locked(tap.seat.campaign_id) as campaign:
            # The exclude repeats the unique index's condition, which SQLite needs in order to use it.
            if tap.key and (done := Event.objects.filter(seat_id=tap.seat.id, key=tap.key).exclude(key="")).exists():
                return done.get()
            journal = Journal(campaign, tap)
            with _granting_appeal(journal, tap) if tap.appeal else nullcontext():
                service(journal, *args, **kwargs)
            return journal.close()

    return run


@contextmanager
def _granting_appeal(journal: Journal, tap: Tap) -> Iterator[None]:
    """Run a service as the GM's answer to a player's appeal, which is then deleted.

    Unless the GM also overrides, the service may break only the rules that the appeal listed.
    """
    journal.require_gm("allow that")
    if not (appeal := Appeal.objects.filter(slug=tap.appeal, seat__campaign=journal.campaign, answer="").first()):
        raise Refusal("That request has been dealt with.")
    appeal.delete()
    journal.touch(WAITING)
    yield
    if not (tap.override or all(map(appeal.mentions, journal.overridden))):
        raise merge_refusals(journal.overridden, Attempt())
