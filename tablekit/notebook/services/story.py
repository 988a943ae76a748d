"""What people say: messages, whispers, lines on a card, and each session's story."""

from typing import Any

from moves.selectors import rolls_visible_to
from moves.services.plain_cards import post
from sheets.domain.limits import MESSAGE
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.topics import NOTICEBOARD
from sheets.journal import Journal, journaled
from sheets.models import Event, Note, Session
from tablekit.notebook.models import PAGE_LIST, Page
from tablekit.notebook.services.showing import put_up

EVERYONE, GM = "everyone", "gm"
MOST_LINES = 30


@journaled
def say(journal: Journal, *, text: str, to: str | int = EVERYONE) -> None:
    """Post a message to the table, or a whisper. A player whispers to `GM`, and the GM whispers to a seat's id."""
    seat, text = journal.seat, clean_text(text, "The message", MESSAGE, required=True)
    hearer = journal.campaign.seats.filter(pk=to).first() if isinstance(to, int) and seat.is_gm else None
    whispers = to != EVERYONE
    if whispers and not hearer and (to != GM or seat.is_gm):
        raise Refusal("A whisper goes between a player and the GM. Choose whom this one is for.")
    own = (sheet for sheet in journal.sheets.values() if sheet.is_played_by(seat.id) and not seat.is_gm)
    journal.begin(Event.Kind.MOVE, f"{seat.name}’s message")
    title = f"whispers to {hearer.name if hearer else 'the GM'}" if whispers else "says"
    fields = {"name": seat.name, "secret": whispers, "addressee": hearer}
    post(journal, next(own, journal.table), title, answers={"said": ["", [text]]}, facts={"message": 1}, **fields)


@journaled
def add_line(journal: Journal, *, roll: str, text: str) -> None:
    """Add a line of story to a card.

    It is logged as an edit in the card's thread, so it closes no roll, outlasts a change of tier, and has its own undo.
    """
    if not (found := rolls_visible_to(journal.seat).filter(slug=roll).first()):
        raise NotYours("There is no such card.")
    if found.void:
        raise Refusal("That card has been taken back.")
    text = clean_text(text, "The line", MESSAGE, required=True)
    if Event.objects.filter(thread=found.event_id, kind=Event.Kind.EDIT, cancelled_by=None).count() >= MOST_LINES:
        raise Refusal(f"A card holds {MOST_LINES} lines, which is the limit.")
    journal.begin(Event.Kind.EDIT, f"{journal.seat.name}’s line", thread_id=found.event_id)
    journal.note(None, text, Note.Style.STORY, label=journal.seat.name)
    journal.touch(found.topic)


@journaled
def begin_story(journal: Journal, *, number: int) -> None:
    """Give a session the page on which the table writes what happened, unless it has one."""
    if not (session := journal.campaign.sessions.filter(number=number).first()):
        raise Refusal("There is no such session.")
    slug = journal.begin(Event.Kind.FIXED).slug
    about = {"slug": slug, "title": f"Session {number}", "kind": Page.Kind.SESSION, "shared": True}
    journal.campaign.pages.get_or_create(session=session, defaults=about)
    journal.touch(PAGE_LIST, NOTICEBOARD)


def show_previously(journal: Journal, session: Session, **_: Any) -> None:
    """Show the last session's story on every screen. This receives the signal `session_started`."""
    stories = journal.campaign.pages.filter(session__number=session.number - 1, shared=True).exclude(text="")
    if story := stories.first():
        put_up(journal, story, [None, *journal.campaign.seats.values_list("id", flat=True)])
