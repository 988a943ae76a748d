from collections.abc import Sequence
from dataclasses import dataclass

# The ledger and the journal both give these reasons.
ENTRY_GONE = "That is no longer on the sheet."
CHANGED_MEANWHILE = "That has changed in the meantime. Look again."


@dataclass(frozen=True)
class Attempt:
    """What was refused, for the GM who is asked to allow it."""

    doing: str = ""
    choices: Sequence[str] = ()
    sheet_ids: Sequence[int] = ()  # the actor's sheet, and the sheets that the action names


class Refusal(Exception):
    """Something that cannot be done, with the reason in the table's words. Nothing has changed."""

    def __init__(self, reason: str, *, overridable: bool = False, brief: str = "", field: str = "") -> None:
        super().__init__(reason)
        self.overridable = overridable
        self.brief = brief or reason.removesuffix(".")  # a few words, shown beside a button or a choice
        self.field = field  # the form field at fault, which the page scrolls to
        self.secret_of: int | None = None  # the GM's sheet whose numbers the reason gives away
        self.public = reason  # the reason as a player is told it, without those numbers
        self.attempt = Attempt()
        self.others: list[Refusal] = []  # the further rules that overriding this one would override

    @property
    def reasons(self) -> str:
        return " ".join(map(str, [self, *self.others]))


class NotEquipped(Refusal):
    """Refused because an item is not equipped. The page shows a button that equips it."""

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


def merge_refusals(objections: list[Refusal], attempt: Attempt) -> Refusal:
    """Return the first objection, with the rest in its `others`."""
    first, *others = {str(each): each for each in objections}.values()
    first.attempt, first.others = attempt, others
    return first
