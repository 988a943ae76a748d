"""What follows the dice: a tier's steps, run up to each prompt in turn."""

from itertools import dropwhile

from moves import selectors
from moves.engine.dice.outcome import tier_of
from moves.engine.questions import Question
from moves.engine.schema.steps import Prompt as AskStep
from moves.engine.script import walk
from moves.models import Prompt, Roll
from moves.services.effects import Stage, apply, record
from sheets.compiled import update
from sheets.domain.topics import WAITING
from sheets.journal import Journal, undo
from sheets.models import Event, Note


def settle(journal: Journal, roll: Roll, *, afresh: bool = False) -> None:
    """Work out a roll's tier. If that is new, cancel the old tier's results and apply this one's."""
    journal.touch(roll.topic)
    if roll.gathering:
        journal.touch(WAITING)
        return
    tier = ""
    if roll.faces and (spec := selectors.spec_of(roll)):
        amendments = [each.effect for each in selectors.amendments_to([roll.id])]
        roll.facts["total"] = selectors.total_of(roll, spec, amendments)
        tier = tier_of(spec, roll.facts["total"], roll.advanced, amendments).key
        roll.facts["tier"] = [tier, *spec.tier(tier).also]
    if roll.results and tier == roll.tier and not afresh:
        update(roll, "facts")
        return
    results = journal.begin(Event.Kind.RESULT, roll.event.title, thread=roll.event)
    if roll.results:
        undo.cancel(journal, [roll.results])
    roll.tier, roll.results = tier, results
    update(roll, "tier", "results", "facts", "dice", "faces", "real", "latest")
    journal.reread()
    proceed(Stage(journal, selectors.scene_of(roll, journal.sheets, []), roll))


def proceed(stage: Stage, after: str | None = None) -> None:
    """Run the roll's steps, from the start or after the one at this path, until one has to wait."""
    journal, scene, roll = stage.journal, stage.scene, stage.card
    script = selectors.script_of(roll)
    steps = walk(script, scene)
    if after is not None:
        steps = dropwhile(lambda placed: placed[0] != after, steps)
        next(steps)
    for path, step in steps:
        if not scene.holds(step.when):
            continue
        if not isinstance(step, AskStep):
            apply(step, stage)
            continue
        question = Question(step, scene, {})
        asked = (scene.sheets_at(step.who) or scene.sheets_at("gm"))[0]
        prompt = Prompt(roll=roll, character_id=asked.id, name=asked.name, label=scene.line(step.label), path=path)
        prompt.passable = step is script[-1] and not question.has_consequences
        journal.add(prompt)
        if not question.foregone:
            return
        answer_with(stage, prompt, question, skipped=not question.choices)


def answer_with(stage: Stage, prompt: Prompt, question: Question, *, skipped: bool = False) -> None:
    answer = question.no_answer() if skipped else question.read()
    stage.journal.remove(prompt, answer={question.prompt.key: answer.fact})
    stage.scene.facts[question.prompt.key] = answer.fact
    record(question, answer, stage)
    # Everyone waited for this answer, so even an empty one is shown.
    if answer.shown or not question.foregone:
        stage.journal.note(None, "\n".join(answer.shown) or "None", Note.Style.ANSWER, question.label)
