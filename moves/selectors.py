"""Questions about rolls that services, pages and pushes share."""

from collections.abc import Collection, Iterable, Mapping

from django.db.models import Q, QuerySet

from moves.engine import repertoire, script
from moves.engine.dice import outcome
from moves.engine.dice.pool import Bonus, Die, Pool
from moves.engine.questions import Question, Replies
from moves.engine.scene import Fact, Scene
from moves.engine.schema.game import Move
from moves.engine.schema.rolls import RollSpec
from moves.engine.schema.steps import Prompt as AskStep
from moves.engine.schema.steps import Step
from moves.models import Amendment, Prompt, Roll
from moves.rulesets import game_of
from sheets.compiled import compiled
from sheets.domain.state import Sheet, sheet_ref
from sheets.journal.undo import describe, replay_without
from sheets.models import Seat


def rolls_visible_to(seat: Seat) -> QuerySet[Roll]:
    rolls = Roll.objects.filter(campaign_id=seat.campaign_id).select_related("event")
    return rolls if seat.is_gm else rolls.filter(Q(secret=False) | Q(event__seat_id=seat.id))


def can_see(seat: Seat, roll: Roll) -> bool:
    """The rule of `rolls_visible_to`, for a roll that has been read already."""
    return seat.is_gm or not roll.secret or roll.event.seat_id == seat.id


@compiled
def rolls_by_id(ids: Collection[int]) -> QuerySet[Roll]:
    return Roll.objects.filter(id__in=ids).select_related("event")


@compiled
def latest_rolls(sheet_ids: Collection[int]) -> QuerySet[Roll, tuple[int, bool]]:
    """The id of each sheet's latest roll, and whether its move takes help."""
    return Roll.objects.filter(character_id__in=sheet_ids, latest=True).order_by().values_list("id", "amendable")


@compiled
def amendments_to(roll_ids: Collection[int]) -> QuerySet[Amendment]:
    return Amendment.objects.filter(roll_id__in=roll_ids, present=True).order_by("id")


@compiled
def waiting_prompts(sheet_ids: Collection[int]) -> QuerySet[Prompt]:
    waiting = Prompt.objects.filter(character_id__in=sheet_ids, present=True, optional=False)
    return waiting.select_related("roll__event").order_by("-id")


def open_rolls(seat: Seat, sheets: Mapping[int, Sheet], timing: str) -> list[Roll]:
    gathering = [prompt.roll_id for prompt in waiting_prompts(sheets) if prompt.for_dice]
    rolls = rolls_by_id([*gathering, *(pk for pk, _ in latest_rolls(sheets))])
    return [roll for roll in reversed(rolls) if can_see(seat, roll) and not why_closed(roll, timing)]


def pool_of(roll: Roll) -> Pool:
    """A gathering roll's pool, with what allies have brought to it so far."""
    amendments = amendments_to([roll.id])
    lent = [Die(each.die, f"{each.name}: {each.label}") for each in amendments if each.die]
    added = [Bonus(each.label, each.bonus) for each in outcome.counted(a.effect for a in amendments) if each.bonus]
    return Pool([*(Die(**die) for die in roll.dice), *lent], [*(Bonus(**each) for each in roll.bonuses), *added])


def reaction_facts(roll: Roll, actor: Sheet) -> dict[str, Fact]:
    """What a move knows of the roll that it reacts to."""
    return {
        "target": [sheet_ref(roll.character_id)],
        "allies": [sheet_ref(each.character_id) for each in amendments_to([roll.id])],
        "same_stat": actor.value(roll.stat) if roll.stat in actor.stats else 0,
    }


def move_of(roll: Roll) -> Move:
    return Move.model_validate(roll.source) if roll.source else game_of(roll.ruleset_id).moves[roll.move]


def spec_of(roll: Roll) -> RollSpec | None:
    return game_of(roll.ruleset_id).roll_of(move_of(roll))


def total_of(roll: Roll, spec: RollSpec, amendments: Iterable[outcome.Amendment]) -> int:
    return outcome.total_of(spec, roll.faces, sum(Bonus(**bonus).net for bonus in roll.bonuses), amendments)


def script_of(roll: Roll) -> list[Step]:
    spec = spec_of(roll)
    bare = repertoire.is_bare(roll.move, game_of(roll.ruleset_id))
    return script.after_dice(move_of(roll), spec, spec.tier(roll.tier) if spec and roll.tier else None, bare=bare)


def scene_of(roll: Roll, sheets: Mapping[int, Sheet], prompts: Iterable[Prompt]) -> Scene:
    answers = {key: fact for prompt in prompts for key, fact in (prompt.answer or {}).items()}
    return Scene(game_of(roll.ruleset_id), sheets, sheets[roll.character_id], {**roll.facts, **answers})


def question_of(prompt: Prompt, scene: Scene, replies: Replies) -> Question:
    steps = script.walk(script_of(prompt.roll), scene)
    step = next(step for path, step in steps if path == prompt.path and isinstance(step, AskStep))
    return Question(step, scene, replies)


def why_closed(roll: Roll, timing: str = "after") -> str:
    """Why a roll can no longer be amended, or nothing if it can.

    Answering its prompt and spending what it granted both make its results impossible to cancel,
    so one check covers them, and the roll opens again by itself when they are undone.
    """
    if roll.void:
        return "That roll was voided."
    if timing == "before":
        return "" if roll.gathering else "Too late: the dice have fallen."
    if not roll.amendable:
        return f"Nobody can step in on {roll.title}."
    if roll.closed:
        return "The GM has closed that roll."
    if not roll.latest:
        return f"Too late: {roll.name} has rolled again."
    if roll.results_id and (dependant := replay_without([roll.results_id]).dependant):
        return f"Too late: the story has moved on ({describe(dependant)})."
    return ""
