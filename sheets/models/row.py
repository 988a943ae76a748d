from collections.abc import Collection
from dataclasses import fields
from typing import Any, ClassVar, Self

from django.db import models

from sheets.domain.operations import State
from sheets.domain.topics import sheet_topic
from sheets.models.character import Character


class Row(models.Model):
    """Something on a sheet that changes only through the journal, and so can be undone."""

    character = models.ForeignKey(Character, models.CASCADE)

    journaled: ClassVar[tuple[str, ...]]
    frozen: ClassVar[Any] = None

    objects: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True

    def state(self) -> State:
        return {name: getattr(self, name) for name in self.journaled}

    def set_state(self, state: State) -> Collection[str]:
        """Set the state without saving, and return the names of the model fields that were set."""
        for name, value in state.items():
            setattr(self, name, value)
        return state.keys()

    def as_entry(self) -> Any:
        """Return the row as the frozen dataclass that the rules read, or None if its model has no `frozen` class."""
        return self.frozen and self.frozen(**{each.name: getattr(self, each.name) for each in fields(self.frozen)})

    def topics(self) -> list[str]:
        """Return the topics that a change to this row touches."""
        return [sheet_topic(self.character_id, str(self._meta.model_name))]


class Entry(Row):
    """A row that can be added and removed. A removed one is kept, so that an undo can bring it back."""

    present = models.BooleanField(default=False)

    journaled: ClassVar[tuple[str, ...]] = ("present",)

    class Meta:
        abstract = True
