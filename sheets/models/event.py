from django.db import models
from django.utils import timezone

from sheets.models.campaign import Campaign
from sheets.models.character import Character
from sheets.models.seat import Seat
from sheets.models.tokens import new_slug


class Event(models.Model):
    """One thing that happened. The log feeds the history, the recap and undo; no state is rebuilt from it."""

    class Kind(models.TextChoices):
        EDIT = "edit"  # a change by hand
        FIXED = "fixed"  # cannot be undone: typing, joining, making a sheet, an undo
        MOVE = "move"
        RESULT = "result"  # what a move's tier does by itself
        ANSWER = "answer"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events")
    number = models.PositiveBigIntegerField()
    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    key = models.CharField(max_length=64, blank=True)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.TextField(blank=True)
    thread = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")  # the move it belongs to
    cancelled_by = models.ForeignKey("self", models.CASCADE, null=True, related_name="+", db_index=False)
    topics = models.JSONField(default=list)  # filled only by release 0.1.0; see `Campaign.recent_writes`
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_event_per_number"),
            models.UniqueConstraint(fields=["seat", "key"], condition=~models.Q(key=""), name="one_event_per_tap"),
        ]
        # With a full index, SQLite would start its search from "not cancelled", which matches nearly every event.
        indexes = [
            models.Index(fields=["cancelled_by"], condition=models.Q(cancelled_by__isnull=False), name="cancelled")
        ]


class Change(models.Model):
    """An operation that an event asked of one row, and the row's state just before."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="changes")
    model = models.CharField(max_length=40)
    row = models.PositiveBigIntegerField()
    operation = models.JSONField()
    before = models.JSONField()

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["model", "row", "id"], name="changes_to_a_row")]


class Note(models.Model):
    """A line about an event, as it reads on a card and in a sheet's history."""

    class Style(models.TextChoices):
        CHANGE = "change"
        PRIVATE = "private"  # a change that only the sheet's player and the GM may know of
        RULE = "rule"
        ANSWER = "answer"
        DICE = "dice"  # thrown by a step of a move
        OVERRIDE = "override"
        STORY = "story"  # written on a card by the person in its `label`

    event = models.ForeignKey(Event, models.CASCADE, related_name="notes")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    style = models.CharField(max_length=10, choices=Style, default=Style.CHANGE)
    label = models.TextField(blank=True)
    text = models.TextField()
    thrown = models.JSONField(default=list)

    class Meta:
        ordering = ["id"]
