"""Starting and ending a session."""

from dataclasses import dataclass, replace

from moves.engine import lapsing
from moves.engine.actions.base import WithReplies
from moves.engine.actions.making import MakeMove
from moves.engine.resolve import Run
from moves.engine.schema.effects import End
from moves.engine.schema.game import Move
from sheets.domain import periods

SESSION = "session"


@dataclass(frozen=True)
class StartSession(WithReplies):
    def carry_out(self, run: Run) -> None:
        closing = run.game.moves[run.game.session_end] if run.game.session_end else Move(name="None")
        ended = {SESSION, *(step.period for step in (*closing.before, *closing.steps) if isinstance(step, End))}
        for sheet in list(run.sheets.values()):
            for period in sorted(ended):
                periods.renew_limits(run, sheet, period)
        for prompt in run.waiting():
            if prompt.passable and run.cards[prompt.roll_id].key == run.game.session_end:
                run.lapse(prompt, "a new session has begun")


@dataclass(frozen=True)
class EndSession(WithReplies):
    first_card: int  # the id of the first card of the session that ends

    def carry_out(self, run: Run) -> None:
        lapsing.lapse_with_the_session(run, self.first_card)
        for card in [
            card for card in run.cards.values() if card.amendable and run.latest.get(card.actor_id) == card.id
        ]:
            run.cards[card.id] = replace(card, closed=True)
        if key := run.game.session_end:
            run.begin("move", run.game.moves[key].name)
            MakeMove(run.table_id, key).play(run, run.game.moves[key], {})
            run.turn_problems_into_notes()
