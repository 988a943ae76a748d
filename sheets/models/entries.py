from collections.abc import Collection

from django.db import models

from sheets.domain import parts
from sheets.domain.limits import LINE, NAME
from sheets.domain.operations import VALUE, State, values_in
from sheets.models.character import Character
from sheets.models.row import Entry

EXTRA = "extra."


class Gear(Entry):
    name = models.CharField(max_length=NAME)
    harm = models.PositiveIntegerField(default=0)
    armor = models.PositiveIntegerField(default=0)
    quantity = models.PositiveIntegerField(default=1)
    tags = models.JSONField(default=list)
    equipped = models.BooleanField(default=False)
    notes = models.CharField(max_length=LINE, blank=True)
    uses = models.PositiveIntegerField(default=0)
    capacity = models.PositiveIntegerField(default=0)  # 0 means that it never runs out.
    broken = models.BooleanField(default=False)
    readying = models.BooleanField(default=False)  # It is not ready until its owner's next turn.
    extras = models.JSONField(default=dict)

    frozen = parts.GearState
    journaled = (
        *("present", "name", "harm", "armor", "quantity", "tags", "equipped", "notes"),
        *("uses", "capacity", "broken", "readying"),
    )

    # Each extra is journaled as a field of its own, so that undoing one leaves the others alone.
    def state(self) -> State:
        return super().state() | {EXTRA + key: value for key, value in self.extras.items()}

    def set_state(self, state: State) -> Collection[str]:
        extras = {key.removeprefix(EXTRA): value for key, value in state.items() if key.startswith(EXTRA)}
        return super().set_state({key: state[key] for key in self.journaled} | {"extras": extras})


class Bond(Entry):
    other = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.CharField(max_length=LINE)
    resolved = models.BooleanField(default=False)
    # A bond with someone who has no sheet holds their name. `other` is then the table's sheet, so the GM answers.
    name = models.CharField(max_length=NAME, blank=True)

    frozen = parts.BondState
    journaled = ("present", "text", "resolved")

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~models.Q(other=models.F("character")), name="bond_with_another")
        ]


class Debility(Entry):
    stat = models.CharField(max_length=40)
    name = models.CharField(max_length=LINE)

    frozen = parts.DebilityState


class Modifier(Entry):
    label = models.CharField(max_length=LINE)
    bonus = models.IntegerField(default=0)
    die = models.PositiveSmallIntegerField(null=True)
    swap = models.PositiveSmallIntegerField(null=True)
    kind = models.CharField(max_length=40, blank=True)
    raises = models.CharField(max_length=40, blank=True)
    moves = models.JSONField(default=list)  # An empty list means every move.
    offered = models.BooleanField(default=False)  # It applies only if the roller switches it on.
    # This is "used", the key of a period, or blank for a modifier that lasts until it is ended by hand.
    until = models.CharField(max_length=40, blank=True)

    frozen = parts.ModifierState


class Record(Entry):
    """An entry of a kind that the game defines, such as a vow."""

    kind = models.CharField(max_length=40)
    name = models.CharField(max_length=LINE)
    text = models.TextField(blank=True)
    values = models.JSONField(default=dict)

    frozen = parts.RecordState
    journaled = ("present", "name", "text")

    def state(self) -> State:
        return super().state() | {VALUE + key: value for key, value in self.values.items()}

    def set_state(self, state: State) -> Collection[str]:
        return super().set_state({key: state[key] for key in self.journaled} | {"values": values_in(state)})


class Clock(Entry):
    name = models.CharField(max_length=NAME)
    value = models.PositiveSmallIntegerField(default=0)
    maximum = models.PositiveSmallIntegerField()
    hidden = models.BooleanField(default=False)

    journaled = ("present", "value", "maximum", "hidden")


class CustomMove(Entry):
    """A move written on one sheet, stored in the shape of a game file's move."""

    source = models.JSONField()

    # `source` is not among the `journaled` fields, because the changes that release 0.1.0 stored do not hold it.
    def state(self) -> State:
        return super().state() | {"source": self.source}


class RollTable(Entry):
    """A random table that the GM has pasted in. It is on the table's sheet."""

    name = models.CharField(max_length=NAME)
    rows = models.JSONField()  # each text by its range, such as "1-3"
