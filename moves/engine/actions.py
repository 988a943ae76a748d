"""All that `resolve` takes besides making a move: going on with a card, the GM's word, sessions and new characters."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from moves.engine import cards, effects, lapsing, requirements, script, step_dice
from moves.engine.creation import creation_steps
from moves.engine.draft import Plan
from moves.engine.known_moves import moves_of
from moves.engine.making import MakeMove
from moves.engine.questions import Replies
from moves.engine.resolve import Run
from moves.engine.scene import Scene
from moves.engine.schema.effects import End, Let
from moves.engine.schema.game import Move
from moves.engine.schema.steps import Pick, RollDice
from moves.engine.stage import Stage
from moves.engine.state import DICE, CardState, Facts, PromptState
from sheets.domain import bookkeeping, periods
from sheets.domain.refusal import NotYours, Refusal

SESSION = "session"


@dataclass(frozen=True, kw_only=True)
class WithReplies:
    replies: Replies = field(default_factory=dict)

    def with_replies(self, replies: Replies) -> Self:
        return replace(self, replies={**self.replies, **replies})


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
        _establish_what_is_missing(stage, prompt)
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
            _go_on_regardless(run)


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


def _establish_what_is_missing(stage: Stage, prompt: PromptState) -> None:
    """A question that was asked by release 0.1.0 does not carry what the steps before it had worked out."""
    for step in cards.script_of(stage.card)[: int(prompt.path.partition(".")[0])]:
        if isinstance(step, Let) and step.key not in stage.scene.facts and stage.scene.holds(step.when):
            effects.apply(step, stage)


def _go_on_regardless(run: Run) -> None:
    """For an action that must never be refused. The card says what could not be done."""
    for problem in run.problems:
        if not problem.refusal.secret_of:
            run.note(None, str(problem.refusal))
    run.problems.clear()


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
            # An empty change, but one that depends on the ally's: nobody can back out after seeing the dice.
            run.set(amendment.row)
        answers = card.answers | {"allies": [run.sheets[each.character_id].ref for each in allies]}
        if not (dice := cards.gathered_pool(run, card).dice):
            raise Refusal(f"{card.name} has no dice left to roll. Undo the move.")
        run.show(dice)
        if run.dice:
            run.settle(run.throw(replace(card, dice=dice, answers=answers)))


@dataclass(frozen=True)
class Resettle(WithReplies):
    """Work a card out again, after help on it has been voided."""

    card_id: int

    def carry_out(self, run: Run) -> None:
        run.resettle(self.card_id)


@dataclass(frozen=True)
class Tidy(WithReplies):
    """Nothing but what follows every action: the prompts that can no longer be settled lapse."""

    def carry_out(self, run: Run) -> None:
        pass


@dataclass(frozen=True)
class CorrectStakes(WithReplies):
    """Change the answers that a move marks as correctable. The dice stand, and the results follow."""

    card_id: int

    def carry_out(self, run: Run) -> None:
        card = _for_the_gm(run, self.card_id)
        scene = Scene(card.game, run, card.actor_id, dict(card.answers))
        # The steps of their options were carried out when the move was made, and stay so.
        stakes = [step.without_steps() if isinstance(step, Pick) else step for step in card.move.stakes]
        shown, _ = run.ask_and_apply(stakes, Stage(run, scene, card.id), self.replies)
        if not run.questions:
            raise Refusal("There is nothing to correct on that roll.")
        # Mere wording changes no result, so it can be corrected even after they have been acted on.
        matters = any(fact != card.answers.get(key) and not isinstance(fact, str) for key, fact in scene.facts.items())
        if matters:
            _require_nobody_hidden(run, card)
        # The roll reads the corrected answers. What it read of the sheets stays as it stood.
        read = {name: scene.number(name) for name in card.numbers if name.partition(".")[0] in shown}
        corrected = replace(card, answers=scene.facts, shown=card.shown | shown, numbers={**card.numbers, **read})
        run.settle(corrected, afresh=matters)


@dataclass(frozen=True)
class RuleTier(WithReplies):
    """The GM's last word on a roll that has landed. What its old tier did is taken back, the answers to it too."""

    card_id: int
    tier: str

    def carry_out(self, run: Run) -> None:
        card = _for_the_gm(run, self.card_id)
        tiers = [tier.key for tier in card.roll.reachable(card.advanced)] if card.roll else []
        if not card.faces or self.tier not in tiers:
            raise Refusal("That roll has no such result.")
        _require_nobody_hidden(run, card)
        ruled = "" if self.tier == cards.as_rolled(run, card)[1] else self.tier
        run.settle(replace(card, ruled_tier=ruled), answers_too=True)
        if card.reacts_to:
            run.resettle(card.reacts_to)


def _for_the_gm(run: Run, card_id: int) -> CardState:
    card, run.card_id = run.cards[card_id], card_id
    if not run.author.gm:
        raise NotYours("Only the GM can correct a roll.")
    if card.void:
        raise Refusal("There is nothing to correct on that roll.")
    return card


def _require_nobody_hidden(run: Run, card: CardState) -> None:
    """A public card cannot reach a hidden sheet, so its old results would be taken back and no new ones given."""
    named = [each for each in cards.named_in(cards.scene_of(run, card).facts, run.sheets) if not each.deleted]
    for sheet in [] if card.secret else [run.sheets[card.actor_id], *named]:
        if sheet.hidden:
            raise Refusal(f"Reveal {sheet.name} first.")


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
    first_card: int  # of the session that ends

    def carry_out(self, run: Run) -> None:
        lapsing.lapse_with_the_session(run, self.first_card)
        for card in [
            card for card in run.cards.values() if card.amendable and run.latest.get(card.actor_id) == card.id
        ]:
            run.cards[card.id] = replace(card, closed=True)
        if key := run.game.session_end:
            run.begin("move", run.game.moves[key].name)
            MakeMove(run.table_id, key).play(run, run.game.moves[key], {})
            _go_on_regardless(run)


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
            # There is no sheet yet on which the GM could override it.
            problem.refusal.overridable = False
