"""Making a character."""

from collections.abc import Sequence
from dataclasses import dataclass

from moves.engine.actions.base import WithReplies
from moves.engine.creation import creation_steps
from moves.engine.resolve import Run
from moves.engine.scene import Scene
from moves.engine.stage import Stage
from sheets.domain import bookkeeping


@dataclass(frozen=True)
class CreateCharacter(WithReplies):
    """Take a blank sheet through its playbooks' steps and the game's."""

    sheet_id: int
    playbooks: Sequence[str]

    def carry_out(self, run: Run) -> None:
        steps, sheet = creation_steps(run.game, self.playbooks), run.sheets[self.sheet_id]
        bookkeeping.add_starting_gear(run, sheet)
        run.ask_and_apply(steps, Stage(run, Scene(run.game, run, sheet.id)), self.replies)
        for problem in run.problems:
            # The character does not exist yet, so there is nothing that a GM could be asked to allow.
            problem.refusal.overridable = False
