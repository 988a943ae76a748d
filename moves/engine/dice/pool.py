"""Assembling a roll: its dice, and every bonus by name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from moves.engine.dice.model import Die
from moves.engine.dice.outcome import EACH, Bonus, Numbers, Reader
from moves.engine.known_moves import custom_moves_of, knows
from moves.engine.scene import GM_NUMBERS, Scene
from moves.engine.schema.game import Move
from moves.engine.schema.rolls import RollSpec
from sheets.domain.parts import ModifierState, StatState, group_alike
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
    numbers: Numbers = field(default_factory=dict)  # the numbers that the roll's formulas read
    extra: int = 0
    least: int | None = None
    most: int | None = None
    # These bonuses come from an NPC's numbers, and stay secret until the dice fall.
    secret: list[Bonus] = field(default_factory=list)
    secret_numbers: bool = False  # whether the roll's own formulas read an NPC's number
    secret_dice: bool = False  # whether such a number decides which dice are thrown

    @property
    def secret_odds(self) -> bool:
        return self.secret_numbers or bool(self.secret)

    @property
    def dice(self) -> list[Die]:
        applied = [switch.modifier for switch in self.switches if switch.on]
        swaps = [joining_die(self.own, each.swap, each.label) for each in applied if each.swap]
        # Replacement dice do not stack: the smallest stands in for the roller's first.
        own = [min(swaps, key=lambda die: die.sides), *self.own[1:]] if swaps and self.own else self.own
        return [*own, *(joining_die(self.own, each.die, each.label) for each in applied if each.die)]

    @property
    def bonus(self) -> int:
        return sum(each.net for each in self.bonuses)

    @property
    def bonuses(self) -> list[Bonus]:
        switched = [Bonus(s.modifier.label, s.modifier.bonus) for s in self.switches if s.on and s.modifier.bonus]
        bonuses = [*self.fixed, *switched, *([Bonus("Other", self.extra)] if self.extra else [])]
        total = sum(bonus.net for bonus in bonuses)
        allowed = max(total, total if self.least is None else self.least)
        allowed = min(allowed, allowed if self.most is None else self.most)
        return [*bonuses, Bonus("Limit", allowed - total)] if allowed != total else bonuses

    @property
    def boxes(self) -> list[list[Switch]]:
        """The switches grouped into the dialog's checkboxes.

        Modifiers that are alike and always apply share one box. Of those that are alike and optional, the next gets a
        box only once the one before it is ticked.
        """
        boxes = []
        for alike in group_alike(self.switches, lambda switch: switch.modifier):
            unticked = [each for each in alike if not each.on][:1]
            offered = [[each] for each in alike if each.on or each in unticked]
            boxes += offered if alike[0].modifier.offered else [alike]
        return boxes

    @property
    def used_up(self) -> list[ModifierState]:
        applied = [switch.modifier for switch in self.switches if switch.on]
        return [each for each in applied if isinstance(each, ModifierState) and each.until == "used"]


def joining_die(dice: Sequence[Die], sides: int, label: str) -> Die:
    """A die that joins the first group of a roll, and explodes if that does."""
    return Die(sides, label, explodes=any(die.explodes for die in dice[:1]))


def assemble(scene: Scene, key: str, move: Move, roll: RollSpec, switched: Mapping[str, bool], extra: int = 0) -> Pool:
    stat = stat_of(scene, move)
    scene.take_reads()
    pool = Pool(
        [], [Bonus(stat.name, stat.value)] if stat and roll.adds_the_stat else [], least=roll.least, most=roll.most
    )
    pool.numbers, pool.secret_numbers = _numbers(scene, roll, stat), GM_NUMBERS in scene.take_reads()
    for formula in (each for group in roll.dice.values() for each in group.dice.formulas):
        scene.amount(formula)
    pool.secret_dice = GM_NUMBERS in scene.take_reads()
    for bonus in move.bonuses:
        scene.take_reads()
        if scene.holds(bonus.when):
            pool.fixed.append(Bonus(scene.fill(bonus.label), scene.amount(bonus.amount), bonus.opposing))
            pool.secret += [pool.fixed[-1]] if GM_NUMBERS in scene.take_reads() else []
    if not move.sealed:
        pool.extra = extra if roll.adds else 0
        pool.switches = [
            Switch(name, modifier, switched.get(name, not modifier.offered))
            for name, modifier in _modifiers(scene)
            if (not modifier.moves or key in modifier.moves) and modifier.raises in ("", stat and stat.key)
            # Both sides of an opposed roll throw the same dice.
            if not (roll.opposed and (modifier.die or modifier.swap))
        ]
    pool.own = _labelled(Reader(roll, pool.numbers, pool.bonus).dice, scene, roll, stat)
    return pool


def _numbers(scene: Scene, roll: RollSpec, stat: StatState | None) -> Numbers:
    numbers: dict[str, int | list[int]] = {}
    for name in sorted(roll.inputs):
        numbers[name] = scene.number(name)
        if (members := scene.each(name)) is not None:
            numbers[EACH + name] = list(members)
    if stat and "rating" in numbers:
        numbers["rating"] = stat.value
    if "die" in numbers and (ladder := scene.actor.spec.ladder):
        numbers["die"] = ladder[stat.value if stat and stat.ladder else 0]
    return numbers


def _labelled(dice: list[Die], scene: Scene, roll: RollSpec, stat: StatState | None) -> list[Die]:
    if roll.opposed:
        opponent = next((sheet.name for sheet in scene.sheets_at("target")), "Opponent")
        return [replace(die, label=opponent if 2 * n >= len(dice) else scene.actor.name) for n, die in enumerate(dice)]
    if "die" in roll.references and dice:
        return [replace(dice[0], label=stat.name if stat else "Unskilled"), *dice[1:]]
    return dice


def stat_of(scene: Scene, move: Move) -> StatState | None:
    keys = scene.named(move.stat) if move.stat else []
    return scene.rating(keys[0]) if keys else None


def _modifiers(scene: Scene) -> Iterator[tuple[str, ModifierState | ModifierSpec]]:
    for modifier in scene.actor.modifiers:
        yield str(modifier.id), modifier
    for key, flag in scene.actor.spec.flags.items():
        if flag.modifier and scene.actor.mark("flag", key):
            yield f"flag.{key}", flag.modifier
    yield from scene.actor.record_modifiers.items()
    if load := scene.actor.overload:
        yield "load", load.modifier
    known = {key: move for key, move in scene.game.modifying.items() if knows(scene.actor, key, move)}
    for key, move in (known | custom_moves_of(scene.actor)).items():
        for index, standing in enumerate(move.modifiers):
            yield f"{key}.{index}", standing
