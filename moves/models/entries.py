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
    withdraws = models.BooleanField(default=False)  # the card is taken back
    score = models.IntegerField(null=True)  # in place of the one that the dice give
    tier = models.CharField(max_length=40, blank=True, default="")  # that the roll reaches at the least
    rerolled = models.JSONField(default=list)  # the position of each die, and its new face
    own = models.BooleanField(default=False)  # made by the roller

    frozen = AmendmentState


class Prompt(CardEntry):
    """A question or an offer that waits for whoever plays `character`. The table's sheet stands for the GM."""

    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    name = models.CharField(max_length=NAME)
    label = models.CharField(max_length=LINE)
    path = models.CharField(max_length=LINE)  # of its step in the move
    answer = models.JSONField(null=True)  # {key: fact}
    moves = models.JSONField(default=list)  # of an offer
    given = models.JSONField(default=dict)  # to an offer's move, or worked out by the steps before a question
    passable = models.BooleanField(default=False)  # by a player: no rule hangs on it. The GM can pass on any
    optional = models.BooleanField(default=False)
    lapsed = models.CharField(max_length=LINE, blank=True)  # why it stopped waiting with nobody settling it

    frozen = PromptState
    journaled = ("present", "answer")

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["character"], condition=models.Q(present=True), name="prompts_that_wait")]

    @property
    def for_dice(self) -> bool:
        return self.path.startswith(DICE)

    # The changes of release 0.1.0 have no `lapsed` in their states, so it is there only when it is set.
    def state(self) -> State:
        return super().state() | ({"lapsed": self.lapsed} if self.lapsed else {})

    def set_state(self, state: State) -> Collection[str]:
        return super().set_state({"lapsed": ""} | state)
