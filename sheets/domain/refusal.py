class Refusal(Exception):
    """Something that cannot be done, with the reason in the table's words. Nothing has changed."""

    def __init__(self, reason: str, *, overridable: bool = False) -> None:
        super().__init__(reason)
        self.overridable = overridable
        self.field = ""  # of the form, for the page to bring into view


class NotEquipped(Refusal):
    """Comes with a button that equips the item."""

    def __init__(self, reason: str, sheet_id: int, gear_id: int) -> None:
        super().__init__(reason, overridable=True)
        self.sheet_id, self.gear_id = sheet_id, gear_id


class NotYours(Refusal):
    """Refused because of who is asking."""
