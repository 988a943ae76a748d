"""Going on with a card that waits: answering its question, passing, or throwing its dice."""

from dataclasses import dataclass, replace

from moves.engine import cards, effects, requirements, script, step_dice
from moves.engine.actions.base import WithReplies
from moves.engine.resolve import Run
from moves.engine.schema.effects import Let
from moves.engine.schema.steps import Pick, RollDice
from moves.engine.stage import Stage
from moves.engine.state import DICE, CardState, PromptState
from sheets.domain.refusal import NotYours, Refusal


@dataclass(frozen=True)
class AnswerPrompt(WithReplies):
    """Answer a prompt, or pass on it. Either way the move goes on to its next step."""

    prompt_id: int
    passes: bool = False

    def carry_out(self, run: Run) -> None:
        prompt = requirements.waiting_prompt(run, self.prompt_id)
        card, run.card_id = run.cards[prompt.roll_id], prompt.roll_id
        if prompt.for_dice:
            raise Refusal("Roll the dice, or undo the move.")
        if self.passes and not (prompt.passable or run.author.gm):
            raise NotYours("Only the GM can pass on this.")
        if prompt.moves and not self.passes:
            raise Refusal("That is an offer: make the move, or pass.")
        _begin_answer(run, card)
        if prompt.moves or not (question := cards.question_of(run, prompt, self.replies)):
            run.settle_prompt(prompt)
            run.note(None, f"{run.author.name} passed", "answer", prompt.label)
            return
        run.questions.append(question)
        stage = Stage(run, question.scene, card.id)
        _rerun_earlier_lets(stage, prompt)
        with run.noting_problems(None, question.key):
            run.answer(
                stage,
                prompt,
                question,
                skipped=self.passes or (isinstance(question.step, Pick) and not question.choices),
            )
        if run.problems:
            run.problems[-1] = replace(run.problems[-1], unanswered=not run.problems[-1].refusal.overridable)
        if not run.prompts[prompt.id].present:
            run.proceed(stage, after=prompt.path)
        if self.passes:
            run.turn_problems_into_notes()


@dataclass(frozen=True)
class ThrowGathered(WithReplies):
    """Throw the dice that a prompt waits for: those of a roll that has gathered its help, or of a step."""

    prompt_id: int

    def carry_out(self, run: Run) -> None:
        prompt = requirements.waiting_prompt(run, self.prompt_id)
        if not prompt.for_dice:
            raise Refusal("There is nothing to roll there.")
        card, run.card_id = run.cards[prompt.roll_id], prompt.roll_id
        run.committed = True
        if not prompt.gathers:
            _throw_for_a_step(run, prompt, card)
            return
        run.begin("result", f"the dice of {card.event_title}", card)
        run.settle_prompt(prompt)
        allies = run.amendments_to(card.id)
        for amendment in allies:
            # This changes nothing, but it depends on the ally's help, so that cannot be undone once the dice are seen.
            run.set(amendment.row)
        answers = card.answers | {"allies": [run.sheets[each.character_id].ref for each in allies]}
        if not (dice := cards.gathered_pool(run, card).dice):
            raise Refusal(f"{card.name} has no dice left to roll. Undo the move.")
        run.preview_dice(dice)
        if run.dice:
            run.apply_result(run.throw(replace(card, dice=dice, answers=answers)))


@dataclass(frozen=True)
class LapsePrompts(WithReplies):
    """Do nothing. `resolve` then only lapses the prompts that nobody can settle, as it does after any action."""

    def carry_out(self, run: Run) -> None:
        pass


def _begin_answer(run: Run, card: CardState) -> None:
    event = run.begin("answer", f"the answer to {card.event_title}", card)
    if card.result:
        run.cards[card.id] = replace(card, result=replace(card.result, answers=(*card.result.answers, event)))


def _throw_for_a_step(run: Run, prompt: PromptState, card: CardState) -> None:
    stage, path = Stage(run, cards.scene_of(run, card), card.id), prompt.path.removeprefix(DICE)
    _begin_answer(run, card)
    before = dict(stage.scene.facts)
    if isinstance(step := script.step_at(cards.script_of(card), stage.scene, path), RollDice):
        stage = replace(stage, place=cards.place_of(card, path))
        # The GM may have undone an earlier throw of these dice.
        throws = {key: faces for key, faces in card.throws.items() if key != step_dice.key_of(step, stage)}
        run.cards[card.id] = replace(stage.card, throws=throws)
        run.apply_step(step, stage, ())
    run.settle_prompt(prompt, answer={key: fact for key, fact in stage.scene.facts.items() if before.get(key) != fact})
    run.proceed(stage, after=path)


def _rerun_earlier_lets(stage: Stage, prompt: PromptState) -> None:
    """Run the `let` steps before a question again, since a prompt stored by release 0.1.0 lacks their values."""
    for step in cards.script_of(stage.card)[: int(prompt.path.partition(".")[0])]:
        if isinstance(step, Let) and step.key not in stage.scene.facts and stage.scene.holds(step.when):
            effects.apply(step, stage)
