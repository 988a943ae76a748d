"""The GM calls for a roll, which then waits on that player's phone."""

from moves.engine.dice import RandomDice
from moves.engine.draft import Plan, draft_move
from moves.engine.questions import Replies
from moves.engine.repertoire import STAT_ROLL, moves_of
from moves.engine.scene import Fact, Scene
from moves.engine.schema.game import Move
from moves.rulesets import game_of
from moves.services.making import play
from sheets.domain.refusal import Refusal
from sheets.journal import Journal, journaled
from sheets.models import Event


@journaled
def call_for_roll(
    journal: Journal, *, sheet_id: int, move: str = STAT_ROLL, stat: str = "", replies: Replies | None = None
) -> None:
    """`replies` say what is at stake, in a move that asks."""
    journal.require_gm("call for a roll")
    game = game_of(journal.campaign.ruleset_id)
    called = journal.own_sheet(sheet_id)
    spec = moves_of(game, called).get(move)
    if spec is None or spec.reacts or (stat and stat not in called.stats):
        raise Refusal(f"{called.name} cannot make that roll.")
    facts: dict[str, Fact] = {"called": [called.ref], "stat": [stat] if stat else []}
    stakes = [step.model_copy(update={"correctable": False}) for step in spec.stakes if step.key in (replies or {})]
    offer = {
        "do": "offer",
        "to": "called",
        "moves": [move],
        "label": f"The GM calls for {called.stats[stat].name if stat else spec.name}",
        "given": {"called": 1}
        | {step.key: step.key for step in stakes}
        | ({spec.stat: "stat"} if stat and spec.stat else {}),
    }
    call = Move.model_validate({"name": "Calls on {called}", "before": stakes, "steps": [offer]})
    journal.begin(Event.Kind.MOVE, f"the GM’s call on {called.name}")
    draft = draft_move(Scene(game, journal.sheets, journal.table, facts), "", call, Plan(replies or {}))
    draft.preparation.insist()
    play(journal, draft, RandomDice())
