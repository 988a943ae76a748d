"""The GM calls for a roll."""

from dataclasses import dataclass

from moves.engine.actions.base import WithReplies
from moves.engine.actions.making import MakeMove
from moves.engine.draft import Plan
from moves.engine.known_moves import moves_of
from moves.engine.resolve import Run
from moves.engine.schema.game import Move
from moves.engine.state import Facts
from sheets.domain.refusal import NotYours, Refusal


@dataclass(frozen=True)
class CallForRoll(WithReplies):
    """The GM calls for a roll, which then waits on that player's phone. The replies say what is at stake."""

    sheet_id: int
    key: str
    stat: str = ""

    def carry_out(self, run: Run) -> None:
        called = run.sheets[self.sheet_id]
        if not run.author.gm:
            raise NotYours("Only the GM can call for a roll.")
        move = moves_of(run.game, called).get(self.key)
        if move is None or move.reacts or called.out_of_play or (self.stat and self.stat not in called.stats):
            raise Refusal(f"{called.name} cannot make that roll.")
        stakes = [step.model_copy(update={"correctable": False}) for step in move.stakes if step.key in self.replies]
        given = {"called": 1} | {step.key: step.key for step in stakes}
        given |= {move.stat: "stat"} if self.stat and move.stat else {}
        offer = {"do": "offer", "to": "called", "moves": [self.key], "label": "The GM calls for {call}", "given": given}
        call = Move.model_validate({"name": "Calls on {called}", "before": stakes, "steps": [offer]})
        facts: Facts = {"called": [called.ref], "stat": [self.stat] if self.stat else []}
        facts["call"] = called.stats[self.stat].name if self.stat else move.name
        run.begin("move", f"the GM’s call on {called.name}")
        MakeMove(run.table_id, "", Plan(self.replies)).play(run, call, facts)
        if run.dice and not run.problems and not run.waiting(run.card_id):
            raise Refusal(f"{called.name} has nothing to make that roll with, or nobody to make it on.")
