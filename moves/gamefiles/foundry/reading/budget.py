"""A bound on reading, since a small file can describe something enormous."""

from dataclasses import dataclass

from sheets.domain.refusal import Refusal


class TooMuch(Refusal):
    """Ends the whole reading, where other faults cost only the file that has them."""


@dataclass
class Budget:
    left: int
    refusal: str

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TooMuch(self.refusal)
