"""Carrying out one effect of a move."""

from functools import singledispatch

from moves.engine import card_effects, known_moves, number_effects, record_effects, step_dice
from moves.engine.choices import choices_for
from moves.engine.draft import title_of
from moves.engine.questions import Answer, Question
from moves.engine.schema import effects as fx
from moves.engine.schema.steps import AskSpread, Find, Pick, RollDice
from moves.engine.script import Verbatim
from moves.engine.stage import Stage
from sheets.domain import bookkeeping, periods
from sheets.domain.formatting import as_text
from sheets.domain.limits import NAME
from sheets.domain.parts import BondState, GearState
from sheets.domain.schema import ItemSpec


def record_answer(question: Question, answer: Answer, stage: Stage) -> None:
    """Store an answer in the scene, and apply what it implies: placing stats, using up an option or naming a stat."""
    play, actor, step = stage.play, stage.scene.actor, question.step
    stage.scene.facts.update(question.facts_from(answer))
    if isinstance(step, AskSpread) and isinstance(answer.fact, list):
        for key, value in zip(actor.stats, answer.fact, strict=True):
            bookkeeping.set_number(play, actor, key, value)
    if isinstance(step, Pick) and step.once:
        for key in stage.scene.picked(step.key):
            bookkeeping.claim(play, actor, "taken", f"{step.key}.{key}", "That has been taken already.")
    if answer.invented:
        bookkeeping.invent_stat(play, actor, answer.invented)


@singledispatch
def apply(effect: fx.BaseStep, stage: Stage) -> None:
    raise TypeError(f"{type(effect).__name__} is not an effect")


@apply.register
def _say(effect: fx.Say, stage: Stage) -> None:
    line = effect.say
    stage.play.note(None, line if isinstance(effect, Verbatim) else stage.scene.fill(line, as_text), "rule")


@apply.register
def _roll(effect: RollDice, stage: Stage) -> None:
    step_dice.roll(effect, stage)


@apply.register
def _let(effect: fx.Let, stage: Stage) -> None:
    stage.scene.facts[effect.key] = stage.scene.amount(effect.value)


@apply.register
def _find(effect: Find, stage: Stage) -> None:
    stage.scene.facts[effect.key] = [choice.id for choice in choices_for(effect.pick, stage.scene)]


@apply.register
def _grant(effect: fx.Grant, stage: Stage) -> None:
    scene = stage.scene
    label = scene.line(effect.label) or stage.card.title or title_of(scene, stage.card.key, stage.card.move)
    bonus = scene.amount(effect.bonus)
    own = effect.model_copy(
        update={"bonus": bonus, "raises": scene.key(effect.raises), "until": scene.key(effect.until)}
    )
    for sheet in scene.sheets_at(effect.to):
        spec = (sheet.spec.conditions.kinds if sheet.spec.conditions else {}).get(effect.kind, own)
        named = spec.model_copy(update={"label": label, "kind": effect.kind})
        bookkeeping.add_modifier(stage.play, sheet, named, scene.game.periods.get(spec.until, ""))


@apply.register
def _flag(effect: fx.Flag, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        for key in [effect.flag] if effect.flag in sheet.spec.flags else stage.scene.picked(effect.flag):
            if key in sheet.spec.flags and (effect.on or sheet.mark("flag", key)):
                bookkeeping.set_flag(stage.play, sheet, key, effect.on)
            elif key in sheet.spec.flags:
                # The flag was clear already, so the card gets no line.
                bookkeeping.tick(stage.play, sheet, "flag", key, on=False)


@apply.register
def _hold(effect: fx.Hold, stage: Stage) -> None:
    scene = stage.scene
    known_moves.change_counter(
        stage.play, scene.game, scene.actor, effect.move or stage.card.key, scene.amount(effect.by)
    )


@apply.register
def _learn(effect: fx.Learn, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        for key in stage.scene.named(effect.move):
            known_moves.tick_move(
                stage.play, stage.scene.game, sheet, key, "move" if effect.do == "learn" else "advanced"
            )


@apply.register
def _give(effect: fx.Give, stage: Stage) -> None:
    scene = stage.scene
    for sheet in scene.sheets_at(effect.to):
        if effect.item is None:
            uses = max(0, scene.amount(effect.uses)) if effect.uses else None
            items = [ItemSpec(name=scene.fill(effect.name)[:NAME] or "Something", uses=uses)]
        else:
            refs = [ref if ":" in ref else f"{sheet.kind}:{ref}" for ref in scene.named(effect.item)]
            items = [scene.game.shop[ref] for ref in refs if ref in scene.game.shop]
        for item in items:
            bookkeeping.add_gear(stage.play, sheet, item)


@apply.register
def _use_gear(effect: fx.UseGear, stage: Stage) -> None:
    play, scene = stage.play, stage.scene
    for item in scene.things(effect.gear):
        if isinstance(item, GearState) and effect.do == "use":
            bookkeeping.use_gear(play, scene.actor, item.id)
        elif isinstance(item, GearState):
            bookkeeping.renew_gear(play, scene.actor, item.id, slow=bool(scene.amount(effect.slow)))


@apply.register
def _add_bond(effect: fx.AddBond, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        for other in stage.scene.sheets_at(effect.other):
            if other.id != sheet.id:
                bookkeeping.add_bond(stage.play, sheet, other, stage.scene.line(effect.text))


@apply.register
def _resolve_bond(effect: fx.ResolveBond, stage: Stage) -> None:
    for bond in stage.scene.things(effect.bond):
        if isinstance(bond, BondState):
            bookkeeping.resolve_bond(stage.play, stage.scene.actor, bond.id)


@apply.register
def _debilitate(effect: fx.Debilitate, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        for key in stage.scene.named(effect.stat):
            bookkeeping.add_debility(stage.play, sheet, key, stage.scene.line(effect.name))


@apply.register
def _end(effect: fx.End, stage: Stage) -> None:
    # The move that ends a session does not renew limited moves, because its prompts may be answered later and must
    # count against the old session. `StartSession` renews them.
    renews = stage.card_id is None or stage.card.key != stage.scene.game.session_end
    for sheet in stage.scene.sheets_at(effect.to):
        periods.end_period(stage.play, sheet, effect.period)
        if renews:
            periods.renew_limits(stage.play, sheet, effect.period)


@apply.register
def _pass_turn(effect: fx.PassTurn, stage: Stage) -> None:
    play = stage.play
    if not (before := play.turn):
        return
    modes = [mode for mode in stage.scene.named(effect.mode) if mode in before.spec.modes] if effect.mode else []
    for mode in modes:
        periods.set_mode(play, before, mode)
    if effect.side:
        periods.give_turn(play, play.turn or before, effect.side)
    if modes or (play.turn or before).round != before.round:
        for offer in play.waiting():
            if offer.optional and offer.roll_id != stage.card_id:
                play.lapse(offer, "the scene has changed" if modes else "the round is over")


for handler in (
    *(number_effects.adjust, number_effects.harm),
    *(card_effects.amend, card_effects.withdraw),
    *(record_effects.write, record_effects.remove),
):
    apply.register(handler)
