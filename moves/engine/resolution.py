"""What `resolve` returns, and what can be learnt by asking it again with other answers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from moves.engine.dice.model import Die
from moves.engine.draft import Draft
from moves.engine.questions import Question, Replies
from moves.engine.state import CardState, PromptState, TableState
from sheets.domain.ledger import EventRecord
from sheets.domain.limits import WORK
from sheets.domain.refusal import Refusal

# Bounds on asking again, for a game with a list of thousands. Past them, a thing counts as possible.
MOST_CHOICES = 300
MOST_TRIES = 100


@dataclass(frozen=True)
class Problem:
    refusal: Refusal
    depends_on: frozenset[str] = frozenset()  # the keys of the answers that led to it
    unanswered: bool = False  # whether a question lacks a good answer, as opposed to a rule being broken
    by_offer: bool = False  # whether that answer came from an offer, so that nobody can change it


@dataclass(frozen=True)
class Resolution:
    # With a refusal, these three show how far the action got, and nothing is to be saved.
    state: TableState
    records: Sequence[EventRecord]  # the operations and the card's lines, event by event
    card: CardState | None  # the card that the action made or went on with

    refusal: Refusal | None
    problems: Sequence[Problem]  # all of them, including those that the GM overrode
    questions: Sequence[Question]  # those that the action's form asks
    draft: Draft | None  # set if the action makes a move
    dice: Sequence[Die]  # the dice that it threw, or in a preview would throw
    work: list[int]  # the work of this run and its previews, in a list so that they share one total
    preview_with: Callable[[Replies], "Resolution"]  # the same action with some answers changed, and no dice

    @property
    def waits_on(self) -> list[PromptState]:
        return [
            each for each in self.state.prompts.values() if each.present and self.card and each.roll_id == self.card.id
        ]

    def marked_questions(self) -> Sequence[Question]:
        """The questions, with each choice that the rules would refuse saying why. The GM may still take it."""
        for question in self.questions:
            if len(question.choices) <= MOST_CHOICES:
                question.choices = [replace(c, refused=self._refusal_of(question, c.id)) for c in question.choices]
        return self.questions

    def obstacle(self) -> Refusal | None:
        """Why no answers at all would get the action through, or None if some would."""
        return self.obstacle_given(frozenset(), iter(range(MOST_TRIES)))

    def _refusal_of(self, question: Question, choice: str) -> str:
        if self.work[0] > WORK:
            return ""
        # If the pick takes more choices, this one is tried together with those that are ticked already.
        others = [each for each in question.values if each != choice]
        preview = self.preview_with(question.reply([*others, choice] if len(others) < question.most else [choice]))
        if not (problem := preview.problem_with(question.key)):
            return ""
        # A later answer may be what is wrong, such as the stat that is picked for "Raise any stat".
        later = list(dropwhile(lambda each: each.key != question.key, preview.questions))[1:]
        for culprit in (each for each in later if each.key in problem.depends_on):
            for values in culprit.possible_values()[:MOST_TRIES]:
                if self.work[0] > WORK or not preview.preview_with(culprit.reply(values)).problem_with(question.key):
                    return ""
        return problem.refusal.brief

    def problem_with(self, key: str) -> Problem | None:
        return next((each for each in self.problems if key in each.depends_on and not each.unanswered), None)

    def obstacle_given(self, fixed: frozenset[str], tries: Iterator[int]) -> Refusal | None:
        """Search for answers that get the action through, leaving those in `fixed` alone, and return what prevents it.

        Only the answers that a problem depends on are varied, so this usually takes one try or none.
        """
        free = {question.key: question for question in self.questions if question.key not in fixed}
        stuck = [each.refusal for each in self.problems if not each.depends_on & set(free)]
        # A rule that the GM can override is the obstacle only if nothing worse turns up.
        if hard := [refusal for refusal in stuck if not refusal.overridable]:
            return hard[0]
        movable = [each for each in self.problems if each.depends_on & set(free) and (each.unanswered or not stuck)]
        if not movable:
            return stuck[0] if stuck else None
        question = next(each for key, each in free.items() if key in movable[0].depends_on)
        found = []
        for values in question.possible_values():
            if next(tries, None) is None or self.work[0] > WORK:
                return stuck[0] if stuck else None
            obstacle = self.preview_with(question.reply(values)).obstacle_given(fixed | {question.key}, tries)
            if obstacle is None or (stuck and obstacle.overridable):
                return obstacle
            found.append(obstacle)
        return min(found, key=lambda each: not each.overridable, default=movable[0].refusal)
