from collections.abc import Collection

from django.db import models

from moves.engine.state import DICE, AmendmentState, PromptState
from moves.models.roll import Roll
from moves.models.topics import card_topic
from sheets.domain.limits import LINE, NAME
from sheets.domain.operations import State
from sheets.domain.topics import WAITING
from sheets.models import Entry
from sheets.models.tokens import new_slug


class CardEntry(Entry):
    """A row on a card. It is journaled like a sheet's, so undo sees what depends on what."""

    roll = models.ForeignKey(Roll, models.CASCADE, related_name="%(class)ss")

    class Meta:
        abstract = True

    def topics(self) -> list[str]:
        return [card_topic(self.roll_id), WAITING]


class Amendment(CardEntry):
    """What `character` did to a card, such as help, interference or a reroll."""

    name = models.CharField(max_length=NAME)
    label = models.CharField(max_length=LINE)
    bonus = models.IntegerField(default=0)
    shift = models.SmallIntegerField(default=0)
    die = models.PositiveSmallIntegerField(null=True)
    withdraws = models.BooleanField(default=False)  # whether it takes the card back
    score = models.IntegerField(null=True)  # a score that replaces the one that the dice give
    tier = models.CharField(max_length=40, blank=True, default="")  # the lowest tier that the roll can now have
    rerolled = models.JSONField(default=list)  # the position of each die, and its new face
    own = models.BooleanField(default=False)  # whether the roller made it

    frozen = AmendmentState


class Prompt(CardEntry):
    """A question or an offer that waits for whoever plays `character`. The table's sheet stands for the GM."""

    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    name = models.CharField(max_length=NAME)
    label = models.CharField(max_length=LINE)
    path = models.CharField(max_length=LINE)  # the position of its step in the move
    answer = models.JSONField(null=True)  # {key: fact}
    moves = models.JSONField(default=list)  # the keys of the moves that it offers; empty for a question
    # These are the answers that an offer passes to its move, or what the steps before a question worked out.
    given = models.JSONField(default=dict)
    # A player may pass on a prompt only if no rule depends on it. The GM may pass on any.
    passable = models.BooleanField(default=False)
    optional = models.BooleanField(default=False)
    lapsed = models.CharField(max_length=LINE, blank=True)  # why it lapsed without being settled, if it did

    frozen = PromptState
    journaled = ("present", "answer")

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["character"], condition=models.Q(present=True), name="prompts_that_wait")]

    @property
    def for_dice(self) -> bool:
        return self.path.startswith(DICE)

    # The changes that release 0.1.0 stored have no `lapsed`, so the state includes it only when it is set.
    def state(self) -> State:
        return super().state() | ({"lapsed": self.lapsed} if self.lapsed else {})

    def set_state(self, state: State) -> Collection[str]:
        return super().set_state({"lapsed": ""} | state)
