"""Where faces come from: the system's generator, or dice that someone rolled and typed in."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from sheets.domain.parsing import whole_number
from sheets.domain.refusal import Refusal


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

    def throw(self, sides: Sequence[int]) -> list[int]:
        if len(self.faces) != len(sides) or "" in self.faces:
            raise Refusal(f"Give the face of each die. This roll has {len(sides)}.")
        pairs = enumerate(zip(self.faces, sides, strict=True), 1)
        return [whole_number(face, f"Die {n}, a d{top},", 1, top) for n, (face, top) in pairs]
