"""A move's worked examples, which `checkgame` plays."""

from sheets.domain.spec import Key, Spec, Whole

Answers = dict[Key, bool | int | str | list[str | int]]


class FollowUp(Spec):
    """A move that is then made: one that was offered, one that changes the roll, or any other."""

    move: Key
    answers: Answers = {}
    dice: list[Whole] = []
    tier: str | None = None  # the tier that its own roll must reach


class Example(Spec):
    given: dict[str, bool | int | str] = {}
    answers: Answers = {}
    dice: list[Whole] = []
    then: list[FollowUp] = []

    tier: str | None = None
    score: Whole | None = None
    odds: list[int] = []  # the ways to reach each tier
    after: dict[str, bool | int] = {}
    says: str = ""  # text that one of its cards must contain
    refused: str | None = None  # text that the refusal must contain
