"""Where faces come from: the system's generator, or dice that someone rolled and typed in."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from moves.engine.dice.model import Die
from sheets.domain.formatting import plain
from sheets.domain.parsing import whole_number
from sheets.domain.refusal import Refusal

# The most dice that one action may throw, counting explosions and tables.
MOST_THROWN = 300


class Dice(Protocol):
    @property
    def real(self) -> bool: ...

    def throw(self, sides: Sequence[int]) -> list[int]: ...


class RandomDice:
    real = False

    def throw(self, sides: Sequence[int]) -> list[int]:
        return [secrets.randbelow(each) + 1 for each in sides]


@dataclass(frozen=True)
class RealDice:
    faces: Sequence[int | str]
    real: bool = True
    spare: bool = False  # whether some faces may be left for a later action

    def throw(self, sides: Sequence[int]) -> list[int]:
        """This is for scripts that call it. The engine reads the faces through a `Cup`."""
        return Cup(self).throw_all([Die(each) for each in sides]).faces


class Throw(NamedTuple):
    dice: list[Die]  # including those that explosions added
    faces: list[int]


class Cup:
    """The dice of one action, which may throw several times. Real dice give their faces in the order of the throws.

    A preview has no dice. It takes the faces that have been `entered` so far, and the lowest in place of the rest.
    """

    def __init__(self, source: Dice | None, entered: Sequence[int | str] = ()) -> None:
        self.source = source
        self.thrown: list[Die] = []
        # This is set once the dice depend on an NPC's numbers. Later dice are then left out of `public`.
        self.secret = False
        self.public: list[Die] = []
        self._given = source.faces if isinstance(source, RealDice) else entered

    @property
    def has_run_out(self) -> bool:
        return isinstance(self.source, RealDice) and len(self.thrown) >= len(self._given)

    def throw(self, dice: Sequence[Die]) -> Throw:
        start, faces, wanted = len(self.thrown), [], list(reversed(dice))
        while wanted:
            self.thrown.append(die := wanted.pop())
            self.public += [] if self.secret else [die]
            if len(self.thrown) > MOST_THROWN:
                raise Refusal(f"That would throw more than {MOST_THROWN} dice, which is the limit.")
            faces.append(self._face(die, len(wanted)))
            wanted += filter(None, [die.explosion_for(faces[-1])])
        return Throw(self.thrown[start:], faces)

    def throw_all(self, dice: Sequence[Die]) -> Throw:
        """Throw an action's only dice, and refuse any real faces that are left over."""
        thrown = self.throw(dice)
        self.finish()
        return thrown

    def finish(self) -> None:
        if isinstance(self.source, RealDice) and not self.source.spare and 0 < len(self.thrown) < len(self._given):
            raise Refusal(f"Give the face of each die. This roll has {len(self.thrown)}.")

    def _face(self, die: Die, to_come: int) -> int:
        number = len(self.thrown)
        typed = self._given[number - 1] if number <= len(self._given) else ""
        if self.source is None:
            return next((face for face in die.faces if str(face) == str(typed)), min(die.faces))
        if not isinstance(self.source, RealDice):
            return die.faces[self.source.throw([die.sides])[0] - 1]
        if typed == "":
            raise Refusal(f"Give the face of each die. This roll has at least {number + to_come}.")
        face = whole_number(typed, f"Die {number}, a {die.name},", min(die.faces), max(die.faces))
        if face not in die.faces:
            raise Refusal(f"Die {number}, a {die.name}, has no {plain(face)}.")
        return face
