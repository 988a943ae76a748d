"""Starting and ending an evening's play."""

from django.utils import timezone

from moves.engine.dice import RandomDice
from moves.engine.draft import Plan, draft_move
from moves.engine.scene import Scene
from moves.models import Roll, card_topic
from moves.rulesets import game_of
from moves.selectors import latest_rolls
from moves.services.making import play
from moves.services.posting import post
from sheets.domain.refusal import Refusal
from sheets.domain.topics import NOTICEBOARD
from sheets.journal import Journal, journaled
from sheets.models import Event, Session


@journaled
def start_session(journal: Journal) -> None:
    journal.require_gm("start a session")
    sessions = journal.campaign.sessions
    if sessions.filter(ended=None).exists():
        raise Refusal("A session is running already.")
    event = journal.begin(Event.Kind.FIXED)
    session = sessions.create(number=sessions.count() + 1, first_event=event.number)
    post(journal, journal.table, f"Session {session.number} begins")
    journal.touch(NOTICEBOARD)


@journaled
def end_session(journal: Journal) -> None:
    journal.require_gm("end a session")
    game = game_of(journal.campaign.ruleset_id)
    if not (session := journal.campaign.sessions.filter(ended=None).first()):
        raise Refusal("No session is running.")
    journal.begin(Event.Kind.FIXED)
    Session.objects.filter(pk=session.pk).update(ended=timezone.now())
    post(journal, journal.table, f"Session {session.number} ends", facts={"recap": session.number})
    still_open = [pk for pk, amendable in latest_rolls(journal.sheets) if amendable]
    Roll.objects.filter(pk__in=still_open).update(closed=True)
    journal.touch(*map(card_topic, still_open))
    journal.touch(NOTICEBOARD)
    if game.session_end:
        move = game.moves[game.session_end]
        journal.begin(Event.Kind.MOVE, move.name)
        scene = Scene(game, journal.sheets, journal.table)
        play(journal, draft_move(scene, game.session_end, move, Plan()), RandomDice())
