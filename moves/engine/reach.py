"""Choices that the rules would refuse, so that a form can say so before one is tapped. The GM may still take them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from moves.engine.choices import options_of
from moves.engine.questions import Question
from moves.engine.scene import Scene
from moves.engine.schema.effects import Adjust
from moves.engine.schema.steps import Pick
from moves.engine.script import Preparation

Costs = Mapping[str, list[str]]


def mark_out_of_reach(preparation: Preparation, costs: Costs) -> None:
    for question in preparation.questions:
        question.choices = [
            replace(choice, refused=_refusal(question, choice.id, preparation, costs)) for choice in question.choices
        ]


def _refusal(question: Question, choice: str, preparation: Preparation, costs: Costs) -> str:
    pick = question.prompt
    assert isinstance(pick, Pick)
    # Where there is room for it, it is taken along with what is ticked already.
    others = [each for each in question.values if each != choice]
    taken = [*others, choice] if len(others) < question.most else [choice]
    scene, options = question.scene.knowing(**{pick.key: taken}), options_of(pick, question.scene)
    # The agenda has the steps of whichever option is picked now, which this one would replace.
    rivals = {id(step) for option in options.values() for step in option.steps}
    own = options[choice].steps if choice in options else []
    steps = [step for step in preparation.agenda if id(step) not in rivals] + own
    values = {key: number.value for key, number in (scene.actor.stats | scene.actor.tracks).items()}
    for step in steps:
        if not (isinstance(step, Adjust) and step.to == "actor" and scene.holds(step.when)):
            continue
        by = scene.amount(step.by)
        for key in values.keys() & scene.named(step.number):
            values[key] = scene.amount(step.set) if step.set else values[key] + by
            its_doing = step in own or _mentions([step.number, *step.by], pick.key)
            if step.strict and its_doing and (reason := _past_a_bound(scene, key, values[key], by)):
                return reason
    for key, amount in costs.items():
        if key in values and _mentions(amount, pick.key) and (cost := scene.amount(amount)):
            return _past_a_bound(scene, key, values[key] - cost, -cost)
    return ""


def _mentions(terms: Sequence[str], key: str) -> bool:
    return any(term.lstrip("-").partition(".")[0] == key for term in terms)


def _past_a_bound(scene: Scene, key: str, value: int, by: int) -> str:
    actor = scene.actor
    number = (actor.stats | actor.tracks)[key]
    floor = actor.tracks[key].spec.min if key in actor.tracks else actor.spec.stat_range[0]
    if by < 0 and value < floor:
        return f"Not enough {number.name}"
    return "Cannot go higher" if by > 0 and number.maximum is not None and value > number.maximum else ""
