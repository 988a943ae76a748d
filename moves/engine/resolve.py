"""The one function that holds the rules, and the state of one call of it.

Playing, a dialog's preview, the odds, greyed-out choices and whether an offer can be taken all come from `resolve`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol, Self

from moves.engine import cards, effects, lapsing, offers, requirements, step_dice
from moves.engine.actions.making import MakeMove
from moves.engine.attempts import attempt_of
from moves.engine.dice import Dice
from moves.engine.dice.model import Die
from moves.engine.dice.sources import Cup
from moves.engine.draft import Draft
from moves.engine.questions import Question, Replies
from moves.engine.resolution import Problem, Resolution
from moves.engine.scene import Scene
from moves.engine.schema.effects import Effect, Offer
from moves.engine.schema.game import Game
from moves.engine.schema.steps import Asking, Pick, RollDice, Step
from moves.engine.script import walk
from moves.engine.stage import Stage
from moves.engine.state import DICE, Author, CardState, Facts, Play, PromptState, Result, TableState
from sheets.domain import bounds
from sheets.domain.refusal import Refusal, merge_refusals


class Action(Protocol):
    def carry_out(self, run: "Run") -> None: ...

    def with_replies(self, replies: Replies) -> Self: ...


def resolve(
    game: Game, table: TableState, action: Action, dice: Dice | None, author: Author, entered: Sequence[str] = ()
) -> Resolution:
    """What an action does to the table. It changes nothing that it is given.

    Without `dice` it is a preview, which stops where they would fall and makes no offers. `entered` holds the
    faces of real dice that have been filled in so far, since those can call for more.
    """
    run = Run(game, table, author, Cup(dice, entered))
    with run.noting_problems():
        action.carry_out(run)
        if not run.refusal:
            run.cup.finish()
    if dice and not run.refusal:
        lapsing.lapse_the_impossible(run, lambda offer, key: run.preview(offer, key).problems)

    work = [run.work]

    def preview_with(replies: Replies) -> Resolution:
        again = resolve(game, table, action.with_replies(replies), None, author)
        work[0] += again.work[0]
        return replace(again, work=work, preview_with=lambda more: preview_with({**replies, **more}))

    card, thrown = run.cards.get(run.card_id or 0), run.cup.thrown if author.gm or run.committed else run.cup.public
    return Resolution(
        run.state,
        run.records,
        card,
        run.refusal,
        run.problems,
        run.questions,
        run.draft,
        thrown,
        work,
        preview_with,
    )


class Run(Play):
    """One call of `resolve`. A problem is noted and the steps go on, so that a form can show all of its questions."""

    def __init__(self, game: Game, table: TableState, author: Author, cup: Cup) -> None:
        super().__init__(game, table, author, cup)
        self.dice = cup.source
        # This is true while throwing dice that a prompt waited for. It is too late to cancel the move by then, so the
        # roller may see dice that depend on an NPC's numbers.
        self.committed = False
        self.problems: list[Problem] = []
        self.questions: list[Question] = []
        self.draft: Draft | None = None
        self.card_id: int | None = None
        self._unanswered: set[str] = set()

    @property
    def refusal(self) -> Refusal | None:
        """The refusal to report. One that the GM cannot override comes first, so that nobody asks the GM in vain."""
        refusals = [each.refusal for each in sorted(self.problems, key=lambda each: not each.unanswered)]
        if hard := [each for each in refusals if not each.overridable]:
            return hard[0]
        overridden = self.author.gm and self.author.overrides
        return merge_refusals(refusals, attempt_of(self)) if refusals and not overridden else None

    @property
    def is_past_unthrown_dice(self) -> bool:
        """Whether this is a preview that has gone on past dice that nobody has thrown yet."""
        return self.dice is None and bool(self.cup.thrown)

    @contextmanager
    def noting_problems(self, scene: Scene | None = None, *keys: str) -> Iterator[None]:
        """Turn what a block objects to, or is refused for, into problems that depend on the answers that it read."""
        # What was objected to before this block depends on no answer.
        self._note_objections(frozenset())
        try:
            yield
        except Refusal as refusal:
            self.objections.append(refusal)
        self._note_objections(frozenset({*keys, *(scene.take_reads() if scene else ())}))

    def _note_objections(self, depends_on: frozenset[str]) -> None:
        # A problem that follows from a missing answer is dropped, since the missing answer is reported itself.
        if not depends_on & self._unanswered:
            self.problems += [Problem(refusal, depends_on) for refusal in self.objections]
        self.objections.clear()

    def turn_problems_into_notes(self) -> None:
        """Turn the problems so far into lines on the card, for an action that must never be refused."""
        for problem in self.problems:
            if not problem.refusal.secret_of:
                self.note(None, str(problem.refusal))
        self.problems.clear()

    def ask_and_apply(
        self, steps: Sequence[Step], stage: Stage, replies: Replies
    ) -> tuple[dict[str, tuple[str, list[str]]], list[Step]]:
        """Run steps whose answers all come from one form. Return the answers as a card shows them, and the effects."""
        scene, shown, done = stage.scene, {}, list[Step]()
        for step, _, within in walk(steps, scene):
            if not isinstance(step, Asking):
                done.append(step)
                self.apply_step(step, stage, within)
                continue
            by_offer = requirements.is_answered_by_offer(step, scene, self.author)
            question = Question(step, scene, {} if by_offer else replies)
            self.questions += [] if by_offer else [question]
            try:
                answer = question.read()
            except Refusal as refusal:
                depends_on = frozenset({*within, *scene.take_reads(), step.key})
                self.problems.append(Problem(refusal, depends_on, unanswered=True, by_offer=by_offer))
                self._unanswered.add(step.key)
                scene.facts.pop(step.key, None)
                continue
            shown[step.key] = question.label, answer.shown
            scene.take_reads()
            with self.noting_problems(scene, step.key):
                effects.record_answer(question, answer, stage)
        return shown, done

    def preview_dice(self, dice: Sequence[Die]) -> None:
        """In a preview, add these dice to the cup, so that the dialog can list them."""
        if self.dice is None:
            self.cup.throw(dice)

    def throw(self, card: CardState) -> CardState:
        assert self.dice
        # A roll that waited for allies may have been overtaken by a later one.
        if not card.secret and self.latest.get(card.actor_id, 0) < card.id:
            self.latest[card.actor_id] = card.id
        dice, faces = self.cup.throw(card.dice)
        return replace(card, dice=dice, faces=faces, real=self.dice.real)

    def apply_result(self, card: CardState, *, afresh: bool = False, answers_too: bool = False) -> None:
        """Work out a card's tier. If that is new, cancel the old tier's results and run this one's steps."""
        self.cards[card.id], old, total, tier = card, card.result, None, ""
        if card.gathering:
            return
        if card.faces:
            total, rolled = cards.as_rolled(self, card)
            tier = card.ruled_tier or rolled
        if old and old.tier == tier and not afresh:
            self.cards[card.id] = replace(card, result=replace(old, total=total))
            return
        event = self.begin("result", card.event_title, card)
        if old:
            self.cancel([old.event, *(old.answers if answers_too else ())])
        card = self.cards[card.id] = replace(card, result=Result(event, total, tier))
        self.proceed(Stage(self, cards.scene_of(self, card), card.id))

    def reapply_result(self, card_id: int) -> None:
        """Work a card out again after its amendments have changed."""
        card = self.cards[card_id]
        self.apply_result(card, afresh=bool(card.faces) and cards.reads_its_dice(card))

    def proceed(self, stage: Stage, after: str = "") -> None:
        """Run a card's steps, from the start or after the one at this path, until one has to wait."""
        scene, script, established = stage.scene, cards.script_of(stage.card), Facts()
        for step, path, within in walk(script, scene, after):
            if isinstance(step, RollDice):
                self.spend(len(script))
                stage = replace(stage, place=cards.place_of(stage.card, path))
            if isinstance(step, RollDice) and self._lacks_real_dice(step, stage):
                label, actor = step_dice.label_of(step, scene), scene.actor
                self.add_prompt(
                    PromptState(
                        self.new_id(), stage.card.id, actor.id, actor.name, label, DICE + path, given=established
                    )
                )
                return
            if not isinstance(step, Asking):
                before = dict(scene.facts)
                self.apply_step(step, stage, within)
                established |= dict(item for item in scene.facts.items() if before.get(item[0]) != item[1])
                continue
            question, asked = Question(step, scene, {}), (scene.sheets_at(step.who) or scene.sheets_at("gm"))[0]
            prompt = PromptState(self.new_id(), stage.card.id, asked.id, asked.name, scene.line(step.label), path)
            passable = step is script[-1] and not question.has_consequences
            optional = isinstance(step, Pick) and step.optional
            self.add_prompt(prompt := replace(prompt, given=dict(established), passable=passable, optional=optional))
            if not question.has_one_answer:
                return
            self.answer(stage, prompt, question, skipped=not question.choices)

    def _lacks_real_dice(self, step: RollDice, stage: Stage) -> bool:
        """Whether a step has to wait for real dice, because its card began with real dice and no faces are left."""
        if step.at or step_dice.key_of(step, stage) in (card := stage.card).throws:
            return False
        began_so = card.real and self.dice is not None and not self.dice.real
        return self.cup.has_run_out or (began_so and not self.committed)

    def answer(self, stage: Stage, prompt: PromptState, question: Question, *, skipped: bool) -> None:
        answer = question.no_answer() if skipped else question.read()
        self.settle_prompt(prompt, answer=question.facts_from(answer))
        effects.record_answer(question, answer, stage)
        # Everyone waited for this answer, so even an empty one is shown.
        if answer.shown or not question.has_one_answer:
            self.note(None, "\n".join(answer.shown) or "None", "answer", question.label)

    def add_prompt(self, prompt: PromptState) -> None:
        self.add("prompt", prompt.character_id, prompt)

    def preview(self, offer: PromptState, key: str) -> Resolution:
        """Preview one of an offer's moves, as the table stands now."""
        table = replace(self.state, prompts={**self.prompts, offer.id: offer})
        return resolve(self.game, table, MakeMove(offer.character_id, key, offer=offer.id), None, Author(gm=True))

    def apply_step(self, step: Step, stage: Stage, within: tuple[str, ...]) -> None:
        self.spend(30)
        past_unthrown_dice, so_far = self.is_past_unthrown_dice, len(self.problems)
        with self.noting_problems(stage.scene, *within):
            requirements.require_shared(self, stage.scene, step.to if isinstance(step, Effect) else "")
            if not isinstance(step, Offer):
                before = dict(self.sheets)
                effects.apply(step, stage)
                bounds.enforce(self, before)
                offers.make_for_shortfalls(self, stage)
            elif self.dice:
                offers.make(self, step, stage)
        if past_unthrown_dice:
            del self.problems[so_far:]
