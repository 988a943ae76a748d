class Refusal(Exception):
    """Something that cannot be done, with the reason in the table's words. Nothing has changed."""

    def __init__(self, reason: str, *, overridable: bool = False) -> None:
        super().__init__(reason)
        self.overridable = overridable


class NotYours(Refusal):
    """Refused because of who is asking."""
