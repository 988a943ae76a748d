"""Assembling a roll: its dice, and every bonus by name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from moves.engine.repertoire import moves_of
from moves.engine.scene import Scene
from moves.engine.schema.game import Move
from moves.engine.schema.rolls import RollSpec
from sheets.schema import ModifierSpec
from sheets.state import ModifierState, StatState


@dataclass(frozen=True)
class Die:
    sides: int
    label: str = ""


@dataclass(frozen=True)
class Bonus:
    label: str
    amount: int


@dataclass(frozen=True)
class Switch:
    """A modifier that could apply to this roll, and whether it does."""

    id: str
    modifier: ModifierState | ModifierSpec
    on: bool


@dataclass
class Pool:
    dice: list[Die]
    fixed: list[Bonus] = field(default_factory=list)
    switches: list[Switch] = field(default_factory=list)
    extra: int = 0

    @property
    def bonuses(self) -> list[Bonus]:
        switched = [Bonus(s.modifier.label, s.modifier.bonus) for s in self.switches if s.on and s.modifier.bonus]
        return [*self.fixed, *switched, *([Bonus("Other", self.extra)] if self.extra else [])]

    @property
    def used_up(self) -> list[ModifierState]:
        applied = [switch.modifier for switch in self.switches if switch.on]
        return [each for each in applied if isinstance(each, ModifierState) and each.until == "used"]


def assemble(scene: Scene, key: str, move: Move, roll: RollSpec, switched: Mapping[str, bool], extra: int = 0) -> Pool:
    count, sides = roll.dice.split("d")
    pool = Pool([Die(int(sides))] * int(count or 1))
    if stat := stat_of(scene, move):
        pool.fixed.append(Bonus(stat.name, stat.value))
    pool.fixed += [Bonus(scene.fill(bonus.label), scene.amount(bonus.amount)) for bonus in move.bonuses]
    if not move.sealed:
        pool.extra = extra
        pool.switches = [
            Switch(name, modifier, switched.get(name, not modifier.offered))
            for name, modifier in _modifiers(scene)
            if not modifier.moves or key in modifier.moves
        ]
    return pool


def stat_of(scene: Scene, move: Move) -> StatState | None:
    keys = scene.named(move.stat) if move.stat else []
    return scene.actor.stats.get(keys[0]) if keys else None


def _modifiers(scene: Scene) -> Iterator[tuple[str, ModifierState | ModifierSpec]]:
    for modifier in scene.actor.modifiers:
        yield str(modifier.id), modifier
    for key, move in moves_of(scene.game, scene.actor).items():
        for index, standing in enumerate(move.modifiers):
            yield f"{key}.{index}", standing
