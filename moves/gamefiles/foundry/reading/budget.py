"""A bound on reading, since a small file can describe something enormous."""

from dataclasses import dataclass

from sheets.domain.refusal import Refusal


class OverBudget(Refusal):
    """The budget is spent. This stops the whole import, whereas other errors skip only the file that has them."""


@dataclass
class Budget:
    left: int
    refusal: str

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise OverBudget(self.refusal)
