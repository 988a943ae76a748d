"""The GM calls for a roll, which then waits on that player's phone."""

from moves.engine.actions import CallForRoll
from moves.engine.questions import Replies
from moves.engine.repertoire import STAT_ROLL
from moves.services.making import carry_out
from sheets.journal import Journal, journaled


@journaled
def call_for_roll(
    journal: Journal, *, sheet_id: int, move: str = STAT_ROLL, stat: str = "", replies: Replies | None = None
) -> None:
    """`replies` say what is at stake, in a move that asks."""
    carry_out(journal, CallForRoll(journal.own_sheet(sheet_id).id, move, stat, replies=replies or {}))
