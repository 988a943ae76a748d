"""Carrying out one effect of a move."""

from dataclasses import dataclass, replace
from functools import singledispatch

from moves.engine.questions import Answer, Question
from moves.engine.repertoire import moves_of
from moves.engine.scene import Scene
from moves.engine.schema import effects as fx
from moves.engine.schema.game import Move
from moves.engine.schema.steps import AskSpread, Pick
from moves.engine.script import Preparation, prepare
from moves.models import Amendment, Prompt, Roll
from moves.selectors import waiting_prompts
from moves.services.move_list import change_counter, tick_move
from sheets.domain import bookkeeping, periods
from sheets.domain.formatting import as_text
from sheets.domain.limits import NAME
from sheets.domain.parts import BondState, GearState
from sheets.domain.refusal import Refusal
from sheets.domain.schema import ItemSpec
from sheets.journal import Journal
from sheets.models import Note


@dataclass(frozen=True)
class Stage:
    """Where effects take place. Making a character has effects too, but no card."""

    journal: Journal
    scene: Scene
    roll: Roll | None = None

    @property
    def card(self) -> Roll:
        if self.roll is None:
            raise Refusal("The game file asks for something that only a move can do.")
        return self.roll


def carry_out(preparation: Preparation, stage: Stage) -> None:
    for item in preparation.agenda:
        if isinstance(item, tuple):
            record(*item, stage)
        else:
            apply(item, stage)


def record(question: Question, answer: Answer, stage: Stage) -> None:
    """Write what an answer does by itself, with no effect to ask for it."""
    journal, actor, prompt = stage.journal, stage.scene.actor, question.prompt
    if isinstance(prompt, AskSpread) and isinstance(answer.fact, list):
        for key, value in zip(actor.stats, answer.fact, strict=True):
            bookkeeping.set_number(journal, actor, key, value)
    if isinstance(prompt, Pick) and prompt.once:
        for key in stage.scene.picked(prompt.key):
            bookkeeping.claim(journal, actor, "taken", f"{prompt.key}.{key}", "That has been taken already.")
    if answer.invented:
        bookkeeping.invent_stat(journal, actor, answer.invented)


@singledispatch
def apply(effect: fx.BaseStep, stage: Stage) -> None:
    raise TypeError(f"{type(effect).__name__} is not an effect")


@apply.register
def _say(effect: fx.Say, stage: Stage) -> None:
    lines = [effect.say] if isinstance(effect.say, str) else effect.say
    line = lines[min(max(stage.scene.number("total"), 1), len(lines)) - 1]
    stage.journal.note(None, stage.scene.fill(line, as_text), Note.Style.RULE)


@apply.register
def _adjust(effect: fx.Adjust, stage: Stage) -> None:
    journal, scene = stage.journal, stage.scene
    for sheet in scene.sheets_at(effect.to):
        own = effect.number in sheet.stats or effect.number in sheet.tracks
        for key in [effect.number] if own else scene.picked(effect.number):
            if effect.set:
                bookkeeping.set_number(journal, sheet, key, scene.amount(effect.set))
            else:
                bookkeeping.adjust(journal, sheet, key, scene.amount(effect.by), "refuse" if effect.strict else "clamp")


@apply.register
def _harm(effect: fx.Harm, stage: Stage) -> None:
    scene = stage.scene
    harm = scene.amount(effect.amount)
    harm += scene.amount(effect.extra) if harm > 0 else 0
    armored = effect.armor if isinstance(effect.armor, bool) else scene.holds(effect.armor)
    for sheet in scene.sheets_at(effect.to):
        if sheet.spec.run_by == "gm" and harm > 0:
            # What gets past its armor, and its total, stay with the GM.
            stage.journal.note(None, f"{sheet.name} is hit for {harm}")
        elif armored and harm > 0 and sheet.armor:
            stage.journal.note(sheet, f"{min(harm, sheet.armor)} of {harm} negated")
        bookkeeping.mark_harm(stage.journal, sheet, harm - (sheet.armor if armored else 0))


@apply.register
def _grant(effect: fx.Grant, stage: Stage) -> None:
    scene = stage.scene
    label = scene.line(effect.label) or stage.card.title
    bonus = effect.bonus + scene.amount(effect.amount)
    own = effect.model_copy(
        update={"bonus": bonus, "raises": scene.key(effect.raises), "until": scene.key(effect.until)}
    )
    for sheet in scene.sheets_at(effect.to):
        spec = (sheet.spec.conditions.kinds if sheet.spec.conditions else {}).get(effect.kind, own)
        bookkeeping.add_modifier(stage.journal, sheet, spec.model_copy(update={"label": label, "kind": effect.kind}))


@apply.register
def _flag(effect: fx.Flag, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        if effect.flag in sheet.spec.flags:
            bookkeeping.set_flag(stage.journal, sheet, effect.flag, effect.on)


@apply.register
def _hold(effect: fx.Hold, stage: Stage) -> None:
    actor, by = stage.scene.actor, stage.scene.amount(effect.by)
    change_counter(stage.journal, stage.scene.game, actor, effect.move or stage.card.move, by)


@apply.register
def _learn(effect: fx.Learn, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        for key in stage.scene.named(effect.move):
            tick_move(stage.journal, stage.scene.game, sheet, key, "move" if effect.do == "learn" else "advanced")


@apply.register
def _give(effect: fx.Give, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        if effect.item is None:
            uses = max(0, stage.scene.amount(effect.uses)) if effect.uses else None
            items = [ItemSpec(name=stage.scene.fill(effect.name)[:NAME] or "Something", uses=uses)]
        else:
            refs = [ref if ":" in ref else f"{sheet.kind}:{ref}" for ref in stage.scene.named(effect.item)]
            items = [stage.scene.game.shop[ref] for ref in refs if ref in stage.scene.game.shop]
        for item in items:
            bookkeeping.add_gear(stage.journal, sheet, item)


@apply.register
def _use_gear(effect: fx.UseGear, stage: Stage) -> None:
    journal, scene = stage.journal, stage.scene
    for item in scene.things(effect.gear):
        if isinstance(item, GearState) and effect.do == "use":
            bookkeeping.use_gear(journal, scene.actor, item.id)
        elif isinstance(item, GearState):
            bookkeeping.renew_gear(journal, scene.actor, item.id, slow=bool(effect.slow) and scene.holds(effect.slow))


@apply.register
def _add_bond(effect: fx.AddBond, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        for other in stage.scene.sheets_at(effect.other):
            if other.id != sheet.id:
                bookkeeping.add_bond(stage.journal, sheet, other, stage.scene.line(effect.text))


@apply.register
def _resolve_bond(effect: fx.ResolveBond, stage: Stage) -> None:
    for bond in stage.scene.things(effect.bond):
        if isinstance(bond, BondState):
            bookkeeping.resolve_bond(stage.journal, stage.scene.actor, bond.id)


@apply.register
def _debilitate(effect: fx.Debilitate, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        for key in stage.scene.named(effect.stat):
            bookkeeping.add_debility(stage.journal, sheet, key, stage.scene.line(effect.name))


@apply.register
def _amend(effect: fx.Amend, stage: Stage) -> None:
    actor = stage.scene.actor
    if amended := stage.card.reacts_to:
        stage.journal.add(
            Amendment(
                roll=amended,
                character_id=actor.id,
                name=actor.name,
                label=stage.scene.line("{die_name}" if effect.lend else effect.label),
                die=stage.scene.number("die") if effect.lend else None,
                bonus=effect.bonus,
                shift=effect.shift,
            )
        )


@apply.register
def _offer(effect: fx.Offer, stage: Stage) -> None:
    scene = stage.scene
    given = scene.carry(effect.given)
    for sheet in scene.sheets_at(effect.to):
        known = moves_of(scene.game, sheet)
        moves = [key for key in effect.moves if key in known]
        if any(_can_begin(known[key], replace(scene, actor=sheet, facts=dict(given))) for key in moves):
            label = scene.line(effect.label) or known[moves[0]].name
            stage.journal.add(
                Prompt(
                    roll=stage.card,
                    character_id=sheet.id,
                    name=sheet.name,
                    label=label,
                    moves=moves,
                    given=given,
                    optional=effect.optional,
                    passable=not effect.binding and not any(known[key].gm for key in moves),
                )
            )


def _can_begin(move: Move, scene: Scene) -> bool:
    """Nobody is asked to name a bond who has none."""
    return not any(each.fewest and not each.choices for each in prepare(move.before[:1], scene, {}).questions)


@apply.register
def _end(effect: fx.End, stage: Stage) -> None:
    for sheet in stage.scene.sheets_at(effect.to):
        periods.end_period(stage.journal, sheet, effect.period)


@apply.register
def _pass_turn(effect: fx.PassTurn, stage: Stage) -> None:
    if not (turn := stage.scene.turn):
        return
    for mode in stage.scene.named(effect.mode) if effect.mode else []:
        periods.set_mode(stage.journal, turn, mode)
    if effect.side:
        periods.give_turn(stage.journal, turn, effect.side)


@apply.register
def _withdraw(effect: fx.Withdraw, stage: Stage) -> None:
    waiting = waiting_prompts(stage.scene.sheets) if effect.everywhere else []
    for offer in waiting or Prompt.objects.filter(roll=stage.card.follows, present=True):
        if set(offer.moves) & set(effect.moves):
            stage.journal.remove(offer)
