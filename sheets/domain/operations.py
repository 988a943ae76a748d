"""What can be asked of one row of a sheet.

The journal logs the operation, not its result. The same `apply` serves the first write and
the replay after an undo, which is what makes an undo equal to a history without the event.
"""

import dataclasses
from dataclasses import dataclass
from typing import Any, Literal

State = dict[str, Any]
Overflow = Literal["clamp", "refuse", "spill"]
# Each of a record's values is a field of its state, so that undoing a change to one leaves the others alone.
VALUE = "value."


def values_in(state: State) -> State:
    return {key.removeprefix(VALUE): value for key, value in state.items() if key.startswith(VALUE)}


class Impossible(Exception):
    """The row is not in a state that allows this operation."""


@dataclass(frozen=True)
class Operation:
    # "lapse" removes a row if it is still there, so it never fails when it is replayed.
    # "cap" lowers a value to `ceiling` if it is above that.
    verb: Literal["add", "remove", "lapse", "set", "adjust", "cap"]
    values: State = dataclasses.field(default_factory=dict)
    field: str = "value"
    by: int = 0
    floor: int | None = None
    ceiling: int | None = None
    overflow: Overflow = "clamp"
    spilled: int = 0
    expects: State = dataclasses.field(default_factory=dict)  # values that the row must have, or it is impossible

    def apply(self, state: State) -> State:
        if self.verb == "add":
            return {**state, "present": True}
        if self.verb == "lapse":
            return {**state, **self.values, "present": False} if state["present"] else state
        if self.verb == "cap":
            return {**state, "value": min(state["value"], self.ceiling or 0)}
        if not state.get("present", True) or any(state[name] != value for name, value in self.expects.items()):
            raise Impossible
        if self.verb == "remove":
            return {**state, **self.values, "present": False}
        if self.verb == "set":
            if state.get("maximum") is not None and self.values.get("value", 0) > state["maximum"]:
                raise Impossible
            return {**state, **self.values}
        excess = self.excess(state)
        # What spilled was marked on another row, so the spill has to stay the size it was.
        if self.overflow != "clamp" and excess != self.spilled:
            raise Impossible
        return {**state, **self.values, self.field: self._value_in(state) + self.by - excess}

    def can_depend_on(self, state: State) -> bool:
        """Whether replaying it on a row like this could fail, and so prevent the undo of an earlier change."""
        if self.verb in ("add", "lapse", "cap"):
            return False
        return self.verb != "adjust" or self.overflow != "clamp" or bool(self.expects) or "present" in state

    def _value_in(self, state: State) -> int:
        """Return the field's number, or 0 for a field that new rules have added to a record since it was made."""
        return value if isinstance(value := state.get(self.field), int) else 0

    def excess(self, state: State) -> int:
        """Return the part of an adjustment that does not fit. A value already out of range is never pulled back."""
        value = self._value_in(state)
        own_maximum = state.get("maximum") if self.field == "value" else None
        ceiling = self.ceiling if own_maximum is None else own_maximum
        if self.by > 0 and ceiling is not None:
            return max(0, self.by - max(0, ceiling - value))
        if self.by < 0 and self.floor is not None:
            return min(0, self.by + max(0, value - self.floor))
        return 0
