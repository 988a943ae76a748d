"""Starting and ending an evening's play."""

from django.dispatch import Signal
from django.utils import timezone

from moves.engine.actions.sessions import EndSession, StartSession
from moves.selectors import latest_rolls
from moves.services.making import carry_out
from moves.services.plain_cards import post
from sheets.domain.refusal import Refusal
from sheets.domain.topics import NOTICEBOARD, WAITING
from sheets.journal import Journal, journaled
from sheets.models import Appeal, Event, Session

# This is sent with `journal` and `session` inside the transaction, so that higher apps can write in it too.
session_started = Signal()


@journaled
def start_session(journal: Journal) -> None:
    journal.require_gm("start a session")
    sessions = journal.campaign.sessions
    if sessions.filter(ended=None).exists():
        raise Refusal("A session is running already.")
    event = journal.begin(Event.Kind.FIXED)
    session = sessions.create(number=sessions.count() + 1, first_event=event.number)
    post(journal, journal.table, f"Session {session.number} begins", facts={"previously": session.number - 1})
    session_started.send(Journal, journal=journal, session=session)
    journal.touch(NOTICEBOARD)
    carry_out(journal, StartSession())


@journaled
def end_session(journal: Journal) -> None:
    journal.require_gm("end a session")
    if not (session := journal.campaign.sessions.filter(ended=None).first()):
        raise Refusal("No session is running.")
    journal.begin(Event.Kind.FIXED)
    Session.objects.filter(pk=session.pk).update(ended=timezone.now())
    post(journal, journal.table, f"Session {session.number} ends", facts={"recap": session.number})
    Appeal.objects.filter(seat__campaign=journal.campaign).delete()
    journal.touch(NOTICEBOARD, WAITING)
    # The session's own cards begin with the one that announced it.
    first = journal.campaign.rolls.filter(event__number__gte=session.first_event).values_list("id", flat=True)[0]
    open_rolls = latest_rolls(journal.campaign.id).filter(amendable=True).values_list("id", flat=True)
    carry_out(journal, EndSession(first), about=list(open_rolls))
