"""Assembling a roll: its dice, and every bonus by name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from moves.engine.dice.model import Die
from moves.engine.dice.outcome import Bonus
from moves.engine.repertoire import custom_moves_of, knows
from moves.engine.scene import GM_NUMBERS, Scene
from moves.engine.schema.game import Move
from moves.engine.schema.rolls import RollSpec
from sheets.domain.parts import ModifierState, StatState
from sheets.domain.schema import ModifierSpec


@dataclass(frozen=True)
class Switch:
    """A modifier that could apply to this roll, and whether it does."""

    id: str
    modifier: ModifierState | ModifierSpec
    on: bool


@dataclass
class Pool:
    own: list[Die]
    fixed: list[Bonus] = field(default_factory=list)
    switches: list[Switch] = field(default_factory=list)
    extra: int = 0
    least: int | None = None
    most: int | None = None
    secret: list[Bonus] = field(default_factory=list)  # an NPC's numbers, which stay with the GM until the dice fall

    @property
    def dice(self) -> list[Die]:
        applied = [switch.modifier for switch in self.switches if switch.on]
        swaps = [Die(each.swap, each.label) for each in applied if each.swap]
        # Replacement dice do not stack: the smallest stands in for the roller's first.
        own = [min(swaps, key=lambda die: die.sides), *self.own[1:]] if swaps else self.own
        return [*own, *(Die(each.die, each.label) for each in applied if each.die)]

    @property
    def bonuses(self) -> list[Bonus]:
        switched = [Bonus(s.modifier.label, s.modifier.bonus) for s in self.switches if s.on and s.modifier.bonus]
        bonuses = [*self.fixed, *switched, *([Bonus("Other", self.extra)] if self.extra else [])]
        total = sum(bonus.net for bonus in bonuses)
        allowed = max(total, total if self.least is None else self.least)
        allowed = min(allowed, allowed if self.most is None else self.most)
        return [*bonuses, Bonus("Limit", allowed - total)] if allowed != total else bonuses

    @property
    def used_up(self) -> list[ModifierState]:
        applied = [switch.modifier for switch in self.switches if switch.on]
        return [each for each in applied if isinstance(each, ModifierState) and each.until == "used"]


def assemble(scene: Scene, key: str, move: Move, roll: RollSpec, switched: Mapping[str, bool], extra: int = 0) -> Pool:
    stat = stat_of(scene, move)
    if roll.adds:
        count, sides = roll.dice.split("d")
        pool = Pool([Die(int(sides))] * int(count or 1), [Bonus(stat.name, stat.value)] if stat else [])
    else:
        ladder = scene.actor.spec.ladder
        pool = Pool([Die(ladder[stat.value], stat.name) if stat else Die(ladder[0], "Unskilled")])
    pool.least, pool.most = roll.least, roll.most
    for bonus in move.bonuses:
        scene.take_reads()
        if scene.holds(bonus.when):
            pool.fixed.append(Bonus(scene.fill(bonus.label), scene.amount(bonus.amount), bonus.opposing))
            pool.secret += [pool.fixed[-1]] if GM_NUMBERS in scene.take_reads() else []
    if roll.opposed:
        opponent = next((sheet.name for sheet in scene.sheets_at("target")), "Opponent")
        pool.own = [Die(die.sides, name) for name in (scene.actor.name, opponent) for die in pool.own]
    if not move.sealed:
        pool.extra = extra if roll.adds else 0
        pool.switches = [
            Switch(name, modifier, switched.get(name, not modifier.offered))
            for name, modifier in _modifiers(scene)
            if (not modifier.moves or key in modifier.moves) and modifier.raises in ("", stat and stat.key)
            # Both sides of an opposed roll throw the same dice.
            if not (roll.opposed and (modifier.die or modifier.swap))
        ]
    return pool


def stat_of(scene: Scene, move: Move) -> StatState | None:
    keys = scene.named(move.stat) if move.stat else []
    return scene.actor.stats.get(keys[0]) if keys else None


def _modifiers(scene: Scene) -> Iterator[tuple[str, ModifierState | ModifierSpec]]:
    for modifier in scene.actor.modifiers:
        yield str(modifier.id), modifier
    for key, flag in scene.actor.spec.flags.items():
        if flag.modifier and scene.actor.mark("flag", key):
            yield f"flag.{key}", flag.modifier
    if load := scene.actor.overload:
        yield "load", load.modifier
    known = {key: move for key, move in scene.game.modifying.items() if knows(scene.actor, key, move)}
    for key, move in (known | custom_moves_of(scene.actor)).items():
        for index, standing in enumerate(move.modifiers):
            yield f"{key}.{index}", standing
