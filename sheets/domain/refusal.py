from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Attempt:
    """What was refused, for the GM who is asked to allow it."""

    doing: str = ""
    choices: Sequence[str] = ()
    sheet_ids: Sequence[int] = ()  # of whoever does it, and of those whom it names


class Refusal(Exception):
    """Something that cannot be done, with the reason in the table's words. Nothing has changed."""

    def __init__(self, reason: str, *, overridable: bool = False, brief: str = "") -> None:
        super().__init__(reason)
        self.overridable = overridable
        self.brief = brief or reason.removesuffix(".")  # for beside a button or a choice
        self.field = ""  # of the form, for the page to bring into view
        self.secret_of: int | None = None  # the GM's sheet whose numbers the reason gives away
        self.public = reason  # as a player is told it, without those numbers
        self.attempt = Attempt()
        self.others: list[Refusal] = []  # the further rules that overriding this one would override

    @property
    def reasons(self) -> str:
        return " ".join(map(str, [self, *self.others]))


class NotEquipped(Refusal):
    """Comes with a button that equips the item."""

    def __init__(self, reason: str, sheet_id: int, gear_id: int) -> None:
        super().__init__(reason, overridable=True)
        self.sheet_id, self.gear_id = sheet_id, gear_id


class DependedOn(Refusal):
    """Something cannot be taken back, because of a later event. Where that has a card, a button shows it."""

    def __init__(self, later: str, event_id: int, card: str = "") -> None:
        super().__init__(f"Something later depends on this: {later}. Undo that first.")
        self.later, self.event_id, self.card = later, event_id, card


class NotYours(Refusal):
    """Refused because of who is asking."""


def as_one(objections: list[Refusal], attempt: Attempt) -> Refusal:
    """The first of the rules that were broken, carrying the rest."""
    first, *others = {str(each): each for each in objections}.values()
    first.attempt, first.others = attempt, others
    return first
