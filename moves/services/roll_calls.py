"""The GM calls for a roll, which then waits on that player's phone."""

from moves.engine.actions.roll_calls import CallForRoll
from moves.engine.questions import Replies
from moves.rulesets import game_of
from moves.services.making import carry_out
from sheets.journal import Journal, journaled


@journaled
def call_for_roll(
    journal: Journal, *, sheet_id: int, move: str = "", stat: str = "", replies: Replies | None = None
) -> None:
    """Ask a player to make a move. `replies` answer the move's questions about what is at stake, if it has any."""
    move = move or game_of(journal.campaign.ruleset_id).stat_move
    carry_out(journal, CallForRoll(journal.own_sheet(sheet_id).id, move, stat, replies=replies or {}))
