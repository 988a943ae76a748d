"""Making a move: its questions, its needs and costs, its dice, and the card that it leaves."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from moves.engine import cards, requirements
from moves.engine.dice.pool import stat_of
from moves.engine.draft import Draft, Plan
from moves.engine.known_moves import move_of
from moves.engine.questions import Replies
from moves.engine.scene import Scene
from moves.engine.schema.game import Move
from moves.engine.stage import Stage
from moves.engine.state import DICE, CardState, Facts, PromptState
from sheets.domain.ledger import Ledger
from sheets.domain.refusal import Refusal

if TYPE_CHECKING:
    from moves.engine.resolve import Run


@dataclass(frozen=True)
class MakeMove:
    sheet_id: int
    key: str
    plan: Plan = field(default_factory=Plan)
    offer: int | None = None  # the prompt that offered this move
    reacts_to: int | None = None  # the card that it helps or hinders
    ask_for_help: bool = False

    def with_replies(self, replies: Replies) -> Self:
        return replace(self, plan=replace(self.plan, replies={**self.plan.replies, **replies}))

    def carry_out(self, run: "Run") -> None:
        actor = run.sheets[self.sheet_id]
        if (move := move_of(run.game, actor, self.key)) is None:
            raise Refusal(f"{actor.name} does not have that move.")
        run.begin("move", f"{actor.name}’s {move.name}")
        offer = requirements.take_offer(run, self.offer, actor, self.key) if self.offer else None
        requirements.check_may_make(run, actor, self.key, move, offer)
        amended = requirements.open_roll(run, self.reacts_to, actor, move) if move.reacts else None
        given = (offer.given if offer else {}) | (cards.reaction_facts(run, amended, actor) if amended else {})
        self.play(run, move, given, offer, amended)

    def play(
        self, run: "Run", move: Move, given: Facts, offer: PromptState | None = None, amended: CardState | None = None
    ) -> None:
        """The questions and effects before the dice, then the needs and costs, then the dice and their results."""
        opening = Scene(run.game, Ledger(run.sheets, run.game.turns), self.sheet_id, dict(given))
        opening.reading = cards.reading_of(run, amended) if amended and move.reacts == "own" else None
        amendments = run.amendments_to(amended.id) if amended else []
        stage = Stage(run, replace(opening, ledger=run), self._start_card(run, move, offer, amended))
        shown, done = run.ask_and_apply(move.before, stage, self.plan.replies)
        draft = Draft(opening, self.key, move, self.plan, done)
        requirements.check_dice(run, draft)
        run.draft = draft
        requirements.check_and_pay(run, draft, ask_for_help=self.ask_for_help)
        shown.pop(move.stat or "", None)  # the card shows it with the dice
        card = run.cards[stage.card.id] = _completed(stage.card, draft, shown)
        if card.replaces and card.follows:
            for other in run.waiting(card.follows):
                run.settle_prompt(other)
        if draft.throws and (run.dice is None or run.refusal):
            run.cup.secret |= bool(draft.pool and draft.pool.secret_dice)
            run.preview_dice(card.dice)
            return
        if draft.throws and self.ask_for_help:
            run.add_prompt(
                PromptState(run.new_id(), card.id, card.actor_id, card.name, "Roll when your help is in", DICE)
            )
            return
        run.apply_result(run.throw(card) if draft.throws else card)
        if run.dice and run.cup.thrown:
            run.cards[card.id] = replace(run.cards[card.id], real=run.dice.real)
        if amended and not run.is_past_unthrown_dice and run.amendments_to(amended.id) != amendments:
            run.reapply_result(amended.id)

    def _start_card(self, run: "Run", move: Move, offer: PromptState | None, amended: CardState | None) -> int:
        actor, event = run.sheets[self.sheet_id], run.record
        card = CardState(run.new_id(), event.event, event.title, run.game, self.key, move, actor.id, actor.name, "")
        card = replace(card, follows=offer.roll_id if offer else None)
        if amended:
            run.cards[amended.id] = replace(amended, stepped_in=amended.stepped_in | {actor.id})
            card = replace(
                card, reacts_to=amended.id, shown={"reacts_to": ("On", [f"{amended.name}’s {amended.title}"])}
            )
        run.cards[card.id], run.card_id = card, card.id
        return card.id


def _completed(card: CardState, draft: Draft, shown: dict[str, tuple[str, list[str]]]) -> CardState:
    scene, move, pool = draft.scene, draft.move, draft.pool
    lent: Facts = (
        {"die": pool.dice[0].sides, "die_name": pool.dice[0].label} if pool and pool.dice and not draft.throws else {}
    )
    title = scene.line(move.card) if move.card else draft.title
    # An answer that has become the card's title is not shown again under it.
    shown = {key: (label, lines) for key, (label, lines) in shown.items() if not (move.card and lines == [title])}
    return replace(
        card,
        title=title,
        stat=stat.key if (stat := stat_of(scene, move)) else "",
        secret=scene.actor.hidden or draft.plan.secret,
        answers=scene.facts | lent,
        shown=card.shown | shown,
        replaces=bool(scene.amount(move.replaces)),
        dice=pool.dice if pool and draft.throws else [],
        bonuses=pool.bonuses if pool and draft.throws else [],
        numbers=pool.numbers if pool and draft.throws else {},
        advanced=draft.advanced,
        amendable=scene.game.takes_help(move, "after") and scene.actor.spec.run_by == "player",
    )
