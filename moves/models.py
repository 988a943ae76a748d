import json
from typing import Any

from django.db import models

from moves.engine.dice import outcome
from sheets.domain.limits import LINE, NAME
from sheets.domain.topics import WAITING
from sheets.models import Campaign, Character, Entry, Event, Ruleset
from sheets.models.tokens import new_slug

CARD_TOPIC = "card:"
# The path of the prompt that waits for a gathering roll to be thrown.
DICE = "dice"


class OrderedJSONField(models.JSONField):
    """Stored as text, because PostgreSQL's jsonb sorts an object's keys."""

    def db_type(self, connection: Any) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(value)


class Roll(models.Model):
    """A move that was made, with or without dice: one card in the feed.

    It keeps its faces, labels and ruleset, so nothing that changes later can reinterpret it.
    """

    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rolls", db_index=False)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT)
    event = models.OneToOneField(Event, models.CASCADE)
    character = models.ForeignKey(Character, models.CASCADE, related_name="rolls")
    name = models.CharField(max_length=NAME)
    colour = models.PositiveSmallIntegerField()
    secret = models.BooleanField(default=False)

    move = models.CharField(max_length=40)
    stat = models.CharField(max_length=40, blank=True)
    title = models.CharField(max_length=LINE)
    source = models.JSONField(null=True)  # the move itself, where the ruleset does not hold it
    facts = models.JSONField(default=dict)  # the answers given before the dice
    answers = OrderedJSONField(default=dict)  # the same, as the card shows them: {key: [label, lines]}
    follows = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")  # the card that offered it
    replaces = models.BooleanField(default=False)
    reacts_to = models.ForeignKey("self", models.CASCADE, null=True, related_name="reactions")

    dice = models.JSONField(default=list)
    faces = models.JSONField(default=list)
    bonuses = models.JSONField(default=list)
    real = models.BooleanField(default=False)
    advanced = models.BooleanField(default=False)

    tier = models.CharField(max_length=40, blank=True)
    results = models.ForeignKey(Event, models.SET_NULL, null=True, related_name="+")  # of the present tier
    amendable = models.BooleanField(default=False)  # by its move's rules
    closed = models.BooleanField(default=False)  # by the GM
    latest = models.BooleanField(default=False)  # of its character's standing rolls of dice

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["campaign", "id"], name="feed")]
        constraints = [
            models.UniqueConstraint(fields=["character"], condition=models.Q(latest=True), name="one_latest_roll")
        ]

    @property
    def topic(self) -> str:
        return card_topic(self.id)

    @property
    def gathering(self) -> bool:
        """Whether its dice are still in the hand, while allies join."""
        return bool(self.dice) and not self.faces

    @property
    def void(self) -> bool:
        return self.event.cancelled_by_id is not None


class CardEntry(Entry):
    """A row on a card. It is journaled like a sheet's, so undo sees what depends on what."""

    roll = models.ForeignKey(Roll, models.CASCADE, related_name="%(class)ss")

    limited = False

    class Meta:
        abstract = True

    def topics(self) -> list[str]:
        return [card_topic(self.roll_id), WAITING]


class Amendment(CardEntry):
    """Help or interference, from `character`."""

    name = models.CharField(max_length=NAME)
    label = models.CharField(max_length=LINE)
    bonus = models.IntegerField(default=0)
    shift = models.SmallIntegerField(default=0)
    die = models.PositiveSmallIntegerField(null=True)

    @property
    def effect(self) -> outcome.Amendment:
        return outcome.Amendment(self.label, self.bonus, self.shift)


class Prompt(CardEntry):
    """A question or an offer that waits for whoever plays `character`. The table's sheet stands for the GM."""

    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    name = models.CharField(max_length=NAME)
    label = models.CharField(max_length=LINE)
    path = models.CharField(max_length=LINE)  # of its step in the move
    answer = models.JSONField(null=True)  # {key: fact}
    moves = models.JSONField(default=list)  # of an offer
    given = models.JSONField(default=dict)
    passable = models.BooleanField(default=False)  # by a player: no rule hangs on it. The GM can pass on any
    optional = models.BooleanField(default=False)

    journaled = ("present", "answer")

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(
                fields=["character"], condition=models.Q(present=True, optional=False), name="waiting_prompts"
            ),
            models.Index(fields=["character"], condition=models.Q(present=True, optional=True), name="optional_offers"),
        ]

    @property
    def for_dice(self) -> bool:
        return self.path == DICE


def card_topic(roll_id: int) -> str:
    return f"{CARD_TOPIC}{roll_id}"
