"""The order in which a move's steps happen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from moves.engine.choices import options_of
from moves.engine.questions import Answer, Question, Replies
from moves.engine.scene import Scene
from moves.engine.schema.effects import Establish, Say
from moves.engine.schema.game import Move
from moves.engine.schema.rolls import RollSpec, Tier
from moves.engine.schema.steps import Pick, Prompt, Step
from sheets.domain.refusal import Refusal


def walk(steps: Sequence[Step], scene: Scene, path: str = "") -> Iterator[tuple[str, Step]]:
    """Each step with its path, and after a pick the steps of the options that were taken.

    The caller puts a prompt's answer in the scene before asking for the next step.
    """
    for index, step in enumerate(steps):
        if isinstance(step, Establish):
            scene.facts[step.key] = _established(step, scene)
            continue
        yield f"{path}{index}", step
        if isinstance(step, Pick):
            for key, option in options_of(step, scene).items():
                if key in scene.picked(step.key):
                    yield from walk(option.steps, scene, f"{path}{index}.{key}.")


def _established(step: Establish, scene: Scene) -> int:
    pierced = bool(step.piercing) and scene.holds(step.piercing)
    armor = 0 if pierced else max((sheet.armor for sheet in scene.sheets_at(step.to)), default=0)
    return max(0, scene.amount(step.rating) - armor)


def after_dice(move: Move, roll: RollSpec | None, tier: Tier | None, *, bare: bool = False) -> list[Step]:
    """A tier's text, then its steps, then the move's own."""
    if roll is None or tier is None:
        return list(move.steps)
    keys = [*tier.also, tier.key]
    own = [move.outcomes[key] for key in keys if key in move.outcomes]
    shared = [] if bare else [roll.outcomes[key] for key in keys if key in roll.outcomes]
    texts = [each.text for each in own if each.text] or [each.text for each in shared if each.text]
    said: list[Step] = [Say(say=" ".join(texts))] if texts else []
    return [*said, *(step for outcome in (*shared, *own) for step in outcome.steps), *move.steps]


@dataclass
class Preparation:
    """The steps before the dice, taken as far as the replies allow."""

    questions: list[Question] = field(default_factory=list)
    # In order: each answered question, and each effect to carry out.
    agenda: list[tuple[Question, Answer] | Step] = field(default_factory=list)
    problems: list[Refusal] = field(default_factory=list)
    lapsed: bool = False  # what an offer settled is no longer a possible answer

    def shown(self, besides: str | None = None) -> dict[str, tuple[str, list[str]]]:
        """The answers as a card shows them. The stat is left out, because it is shown with the dice."""
        answered = [item for item in self.agenda if isinstance(item, tuple)]
        return {q.prompt.key: (q.label, a.shown) for q, a in answered if q.prompt.key != besides}

    def insist(self) -> None:
        if self.problems:
            raise self.problems[0]


def prepare(steps: Sequence[Step], scene: Scene, replies: Replies) -> Preparation:
    """Answer the prompts from a form's replies, leaving the answers in the scene."""
    preparation = Preparation()
    for _, step in walk(steps, scene):
        if not scene.holds(step.when):
            continue
        if not isinstance(step, Prompt):
            preparation.agenda.append(step)
            continue
        settled = step.unless_given and step.key in scene.facts
        question = Question(step, scene, {} if settled else replies)
        if not settled:
            preparation.questions.append(question)
        try:
            answer = question.read()
        except Refusal as problem:
            preparation.problems.append(problem)
            preparation.lapsed |= settled
            scene.facts.pop(step.key, None)
        else:
            scene.facts[step.key] = answer.fact
            preparation.agenda.append((question, answer))
    return preparation
