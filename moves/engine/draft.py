"""A move as far as its dice: what the dialog shows, and what is then rolled and paid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from moves.engine.dice.odds import Chance, odds
from moves.engine.dice.pool import Pool, assemble, stat_of
from moves.engine.known_moves import origin
from moves.engine.questions import Replies
from moves.engine.scene import Scene
from moves.engine.schema.effects import Let, Say
from moves.engine.schema.game import Move
from moves.engine.schema.rolls import RollSpec
from moves.engine.schema.steps import RollDice, Step
from moves.engine.script import after_dice
from sheets.domain.formula_tree import evaluate
from sheets.domain.parts import TrackState
from sheets.domain.state import Sheet


@dataclass(frozen=True)
class Plan:
    """What the player chose in the move's dialog."""

    replies: Replies = field(default_factory=dict)
    switched: Mapping[str, bool] = field(default_factory=dict)
    extra: int = 0
    secret: bool = False
    turn: str = ""  # the `Turn.moment` that the button was drawn in, for a move that ends a turn


class Cost(NamedTuple):
    payer: Sheet
    track: TrackState
    amount: int


@dataclass(frozen=True)
class Draft:
    # The answers, with the sheets as they stood when the move began. Needs, costs and the pool are all read from
    # that, so a penalty that the move's own first step ends still counts on its roll.
    scene: Scene
    key: str
    move: Move
    plan: Plan
    effects: Sequence[Step]  # those that came before the dice

    @property
    def roll(self) -> RollSpec | None:
        return self.scene.game.roll_of(self.move)

    @cached_property
    def pool(self) -> Pool | None:
        plan = self.plan
        return assemble(self.scene, self.key, self.move, self.roll, plan.switched, plan.extra) if self.roll else None

    @property
    def title(self) -> str:
        return title_of(self.scene, self.key, self.move)

    @property
    def act(self) -> str:
        """The words on the button that makes the move. Until they can all be filled in, they are the move's name."""
        words = self.scene.line(self.move.act)
        return words if words and "{" not in words else self.title

    @property
    def advanced(self) -> bool:
        return self.scene.game.has_box(self.move) and bool(self.scene.actor.mark("advanced", self.key))

    @property
    def throws(self) -> bool:
        """Whether it throws dice. A move made before someone else's roll does not, because it lends its die instead."""
        return self.roll is not None and self.move.reacts != "before"

    @property
    def can_gather(self) -> bool:
        return self.scene.actor.in_party and self.scene.game.takes_help(self.move, "before")

    @property
    def can_be_secret(self) -> bool:
        """Whether the GM may hide it. It must be a roll that costs nothing, changes nothing and asks nobody."""
        if self.scene.actor.spec.run_by not in ("gm", "table") or self.costs:
            return False
        whose, tiers = origin(self.key, self.scene.game), self.roll.tiers if self.roll else [None]
        steps = [*self.effects, *(step for tier in tiers for step in after_dice(self.move, self.roll, tier, whose))]
        rolls = self.roll is not None or any(isinstance(step, RollDice) for step in steps)
        return rolls and all(self._only_tells(step) or self._is_not_for_the_actor(step) for step in steps)

    def _only_tells(self, step: Step) -> bool:
        table = self.scene.game.table_of(step) if isinstance(step, RollDice) else None
        return isinstance(step, Say | Let | RollDice) and not (table and any(row.steps for row in table.rows.values()))

    def _is_not_for_the_actor(self, step: Step) -> bool:
        own = [each for each in step.when.clauses if all(name.startswith("actor.") for name in each.references())]
        return not all(evaluate(clause, self.scene) for clause in own)

    @property
    def costs(self) -> list[Cost]:
        return [cost for key in self.move.costs if (cost := self.cost(key))]

    def cost(self, key: str) -> Cost | None:
        """Return a cost with its payer, who is the first sheet that has the track, or None if nothing is owed.

        A budget is not spent while no turns are kept, or on a roll that the GM called for.
        """
        scene = self.scene
        amount, payers = scene.amount(self.move.costs[key]), scene.sheets_at(self.move.payer)
        others = [sheet for name in ("table", *scene.game.shared) for sheet in scene.sheets_at(name)]
        payer = next((sheet for sheet in (*payers, scene.actor, *others) if key in sheet.tracks), None)
        if payer is None or not amount:
            return None
        track = payer.tracks[key]
        return None if track.idle or (track.spec.resets and scene.number("called")) else Cost(payer, track, amount)

    @property
    def odds(self) -> list[Chance]:
        return odds(self.roll, self.pool, self.advanced) if self.roll and self.pool else []


def title_of(scene: Scene, key: str, move: Move) -> str:
    if key == scene.game.stat_move and not move.card and (stat := stat_of(scene, move)):
        return f"{stat.name} roll"
    return move.name if origin(key, scene.game) == "player" else scene.line(move.name)
