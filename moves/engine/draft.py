"""A move as planned but not yet made. The dialog shows one, and the service plays the same one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moves.engine.dice.odds import Chance, odds
from moves.engine.dice.pool import Pool, assemble, stat_of
from moves.engine.questions import Replies
from moves.engine.repertoire import STAT_ROLL, is_bare
from moves.engine.scene import Scene
from moves.engine.schema.effects import Say
from moves.engine.schema.game import Move, Need
from moves.engine.schema.rolls import RollSpec
from moves.engine.script import Preparation, after_dice, prepare
from sheets.domain.parts import TrackState
from sheets.domain.state import Sheet


@dataclass(frozen=True)
class Plan:
    """What the player chose in the move's dialog."""

    replies: Replies = field(default_factory=dict)
    switched: Mapping[str, bool] = field(default_factory=dict)
    extra: int = 0
    secret: bool = False


@dataclass(frozen=True)
class Draft:
    scene: Scene
    key: str
    move: Move
    plan: Plan
    preparation: Preparation
    roll: RollSpec | None
    pool: Pool | None

    @property
    def title(self) -> str:
        stat = stat_of(self.scene, self.move)
        return f"{stat.name} roll" if stat and self.key == STAT_ROLL else self.scene.line(self.move.name)

    @property
    def advanced(self) -> bool:
        return self.scene.game.has_box(self.move) and bool(self.scene.actor.mark("advanced", self.key))

    @property
    def throws(self) -> bool:
        """A move made before someone else's dice only lends its own."""
        return self.pool is not None and self.move.reacts != "before"

    @property
    def can_gather(self) -> bool:
        return self.scene.actor.in_party and self.scene.game.takes_help(self.move, "before")

    @property
    def can_be_secret(self) -> bool:
        """Only a roll of the GM's that changes no sheet and asks nobody, so that it can give nothing away."""
        if self.roll is None or self.scene.actor.spec.run_by not in ("gm", "table") or self.costs:
            return False
        bare = is_bare(self.key, self.scene.game)
        steps = [step for tier in self.roll.tiers for step in after_dice(self.move, self.roll, tier, bare=bare)]
        steps += [step for step in self.preparation.agenda if not isinstance(step, tuple)]
        about_the_actor = [[term for term in step.when if "actor." in term] for step in steps]
        return all(
            isinstance(s, Say) or not self.scene.holds(when) for s, when in zip(steps, about_the_actor, strict=True)
        )

    @property
    def costs(self) -> list[tuple[Sheet, TrackState, int]]:
        """Each falls on whoever has its track. A budget is not spent while idle, or on a roll that the GM called."""
        costs, scene = [], self.scene
        payers = [*scene.sheets_at(self.move.payer), scene.actor, *scene.sheets_at("table")]
        for key, amount in self.move.costs.items():
            payer = next((sheet for sheet in payers if key in sheet.tracks), None)
            waived = payer and (payer.tracks[key].idle or (payer.tracks[key].spec.resets and scene.number("called")))
            if payer and not waived and (cost := scene.amount(amount)):
                costs.append((payer, payer.tracks[key], cost))
        return costs

    @property
    def unmet(self) -> list[Need]:
        scene = self.scene
        return [
            need
            for need in self.move.needs
            if scene.holds(need.when)
            and not (scene.holds(need.that) if need.at_least is None else scene.amount(need.that) >= need.at_least)
        ]

    @property
    def odds(self) -> list[Chance]:
        return odds(self.roll, self.pool, self.advanced) if self.roll and self.pool else []


def draft_move(scene: Scene, key: str, move: Move, plan: Plan) -> Draft:
    preparation = prepare(move.before, scene, plan.replies)
    roll = scene.game.roll_of(move)
    pool = assemble(scene, key, move, roll, plan.switched, plan.extra) if roll else None
    if pool and move.reacts == "before":
        scene.facts |= {"die": pool.dice[0].sides, "die_name": pool.dice[0].label}
    return Draft(scene, key, move, plan, preparation, roll, pool)
