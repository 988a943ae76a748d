"""Changing a roll that has been made."""

from dataclasses import dataclass, replace

from moves.engine import cards
from moves.engine.actions.base import WithReplies
from moves.engine.resolve import Run
from moves.engine.scene import Scene
from moves.engine.schema.steps import Pick
from moves.engine.stage import Stage
from moves.engine.state import CardState
from sheets.domain.refusal import NotYours, Refusal


@dataclass(frozen=True)
class ReapplyResult(WithReplies):
    """Work a card out again, after help on it has been voided."""

    card_id: int

    def carry_out(self, run: Run) -> None:
        run.reapply_result(self.card_id)


@dataclass(frozen=True)
class CorrectStakes(WithReplies):
    """Change the answers that a move marks as correctable. The dice stand, and the results follow."""

    card_id: int

    def carry_out(self, run: Run) -> None:
        card = _for_the_gm(run, self.card_id)
        scene = Scene(card.game, run, card.actor_id, dict(card.answers))
        # The steps inside a pick's options were carried out when the move was made, and are not run again.
        stakes = [step.without_steps() if isinstance(step, Pick) else step for step in card.move.stakes]
        shown, _ = run.ask_and_apply(stakes, Stage(run, scene, card.id), self.replies)
        if not run.questions:
            raise Refusal("There is nothing to correct on that roll.")
        # A change of typed text alters no result, so it is allowed even after the results have been acted on.
        matters = any(fact != card.answers.get(key) and not isinstance(fact, str) for key, fact in scene.facts.items())
        if matters:
            _require_nobody_hidden(run, card)
        # Only the numbers that come from the corrected answers are read again. Those from the sheets stay.
        read = {name: scene.number(name) for name in card.numbers if name.partition(".")[0] in shown}
        corrected = replace(card, answers=scene.facts, shown=card.shown | shown, numbers={**card.numbers, **read})
        run.apply_result(corrected, afresh=matters)


@dataclass(frozen=True)
class RuleTier(WithReplies):
    """The GM sets the tier of a roll that has landed. The old tier's results are undone, with any answers to it."""

    card_id: int
    tier: str

    def carry_out(self, run: Run) -> None:
        card = _for_the_gm(run, self.card_id)
        tiers = [tier.key for tier in card.roll.reachable(card.advanced)] if card.roll else []
        if not card.faces or self.tier not in tiers:
            raise Refusal("That roll has no such result.")
        _require_nobody_hidden(run, card)
        ruled = "" if self.tier == cards.as_rolled(run, card)[1] else self.tier
        run.apply_result(replace(card, ruled_tier=ruled), answers_too=True)
        if card.reacts_to:
            run.reapply_result(card.reacts_to)


def _for_the_gm(run: Run, card_id: int) -> CardState:
    card, run.card_id = run.cards[card_id], card_id
    if not run.author.gm:
        raise NotYours("Only the GM can correct a roll.")
    if card.void:
        raise Refusal("There is nothing to correct on that roll.")
    return card


def _require_nobody_hidden(run: Run, card: CardState) -> None:
    """Refuse to rework a public card that names a hidden sheet.

    Its steps cannot reach that sheet, so the old results would be undone and no new ones applied.
    """
    named = [each for each in cards.named_in(cards.scene_of(run, card).facts, run.sheets) if not each.deleted]
    for sheet in [] if card.secret else [run.sheets[card.actor_id], *named]:
        if sheet.hidden:
            raise Refusal(f"Reveal {sheet.name} first.")
