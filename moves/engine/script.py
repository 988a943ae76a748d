"""The order in which a move's steps happen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from moves.engine.choices import options_of
from moves.engine.known_moves import Origin
from moves.engine.scene import Scene
from moves.engine.schema.effects import Say
from moves.engine.schema.game import Move
from moves.engine.schema.rolls import RollSpec, Tier
from moves.engine.schema.steps import Option, Pick, RollDice, Row, Step


class Verbatim(Say):
    """A line that a player wrote, in which braces are only braces."""


class Placed(NamedTuple):
    step: Step
    path: str  # such as "2.yes.0": the first step of the option "yes" of the third step
    within: tuple[str, ...]  # the keys of the picks whose options it is in


def walk(steps: Sequence[Step], scene: Scene, after: str = "") -> Iterator[Placed]:
    """Yield each step whose `when` holds when its turn comes, followed by the steps of the options or row that it took.

    The caller carries a step out before asking for the next. With `after`, the walk goes on from the step there.
    """
    return _walk(steps, scene, "", (), after.split(".") if after else [])


def _walk(steps: Sequence[Step], scene: Scene, at: str, within: tuple[str, ...], resume: list[str]) -> Iterator[Placed]:
    for index in range(int(resume[0]) if resume else 0, len(steps)):
        step = steps[index]
        if not resume:
            if not scene.holds(step.when):
                scene.take_reads()
                continue
            yield Placed(step, f"{at}{index}", within)
        inside, resume = resume[1:], []
        decider, branches = _taken(step, scene)
        for key, branch in branches.items():
            if not inside or key == inside[0]:
                yield from _walk(branch, scene, f"{at}{index}.{key}.", (*within, decider), inside[1:])
                inside = []


def _taken(step: Step, scene: Scene) -> tuple[str, dict[str, Sequence[Step]]]:
    """The key of a pick's answer or a table's total, and the steps of the options or the row that it has taken."""
    if isinstance(step, Pick) and isinstance(picked := scene.facts.get(step.key), list):
        return step.key, {key: option.steps for key, option in options_of(step, scene).items() if key in picked}
    if isinstance(step, RollDice) and (table := scene.game.table_of(step)) and step.fact in scene.facts:
        position, row = table.row_at(scene.number(step.fact))
        return step.fact, {position: row.steps}
    return "", {}


def step_at(steps: Sequence[Step], scene: Scene, path: str) -> Step | None:
    index, _, inside = path.partition(".")
    step = steps[int(index)] if index.isdecimal() and int(index) < len(steps) else None
    if not inside:
        return step
    key, _, rest = inside.partition(".")
    branches: Mapping[str, Option | Row] = options_of(step, scene) if isinstance(step, Pick) else {}
    if isinstance(step, RollDice) and (table := scene.game.table_of(step)):
        branches = {str(n): row for n, row in enumerate(table.rows.values())}
    return step_at(branches[key].steps, scene, rest) if key in branches else None


def after_dice(move: Move, roll: RollSpec | None, tier: Tier | None, origin: Origin) -> list[Step]:
    """A tier's text, then its steps, then the move's own."""
    if roll is None or tier is None:
        return list(move.steps)
    keys = [*tier.also, tier.key]
    own = [move.outcomes[key] for key in keys if key in move.outcomes]
    shared = [] if origin == "bare" else [roll.outcomes[key] for key in keys if key in roll.outcomes]
    said: list[Step] = []
    if text := " ".join(each.text for each in own if each.text):
        said = [Verbatim(say=text) if origin == "player" else Say(say=text)]
    elif text := " ".join(each.text for each in shared if each.text):
        said = [Say(say=text)]
    return [*said, *(step for outcome in (*shared, *own) for step in outcome.steps), *move.steps]
