"""Putting a move on a card, as a button for someone to take."""

from dataclasses import replace
from typing import TYPE_CHECKING

from moves.engine.known_moves import moves_of
from moves.engine.schema.effects import Offer
from moves.engine.stage import Stage
from moves.engine.state import PromptState
from sheets.domain.refusal import Refusal

if TYPE_CHECKING:
    from moves.engine.resolve import Run


def make(run: "Run", step: Offer, stage: Stage) -> None:
    scene = stage.scene
    for sheet in scene.sheets_at(step.to):
        known = moves_of(run.game, sheet)
        keys = [key for key in step.moves if key in known]
        if not keys or sheet.out_of_play:
            continue
        offer = PromptState(
            run.new_id(),
            stage.card.id,
            sheet.id,
            sheet.name,
            label=scene.line(step.label) or known[keys[0]].name,
            moves=keys,
            given=scene.offer_values(step.given) | step.chosen,
            passable=not step.binding and not any(known[key].gm for key in keys),
            optional=step.optional,
        )
        if any(_is_worth_offering(offer, _obstacle(run, offer, key)) for key in keys):
            run.add_prompt(offer)


def make_for_shortfalls(run: "Run", stage: Stage) -> None:
    """Offer the `below_min` move of each track that the last step could not lower far enough."""
    shortfalls, run.shortfalls = run.shortfalls, []
    for sheet, track, amount in shortfalls if run.dice else ():
        label = f"{track.name} can go no lower, and {amount} more is lost"
        offer = {"do": "offer", "to": "it", "moves": track.spec.below_min, "label": label, "binding": True}
        about_it = replace(stage, scene=stage.scene.with_facts(it=[sheet.ref]))
        make(run, Offer.model_validate(offer | {"given": {"amount": amount}}), about_it)


def _obstacle(run: "Run", offer: PromptState, key: str) -> Refusal | None:
    preview = run.preview(offer, key)
    obstacle = preview.obstacle()
    run.spend(500 + preview.work[0])
    return obstacle


def _is_worth_offering(offer: PromptState, obstacle: Refusal | None) -> bool:
    """Whether to make an offer whose move would meet this obstacle.

    If the GM could override the obstacle, an offer that is binding, optional or called for is still made. One that only
    asks whether the player wants something is not.
    """
    merely_asks = offer.passable and not offer.optional and not offer.called
    return obstacle is None or (obstacle.overridable and not merely_asks)
