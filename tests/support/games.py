"""The seven games that the design tests cover."""

FIRST = ["space-opera", "24xx", "meta-tactics"]
LATER = ["forged-in-the-dark", "ironsworn", "fate-accelerated", "cairn"]
SEVEN = [*FIRST, *LATER]
