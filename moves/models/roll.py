from dataclasses import asdict
from typing import Any, NamedTuple

from django.db import models

from moves.engine.cards import result_facts
from moves.engine.dice.model import Die
from moves.engine.dice.outcome import Bonus
from moves.engine.schema.game import Move
from moves.engine.state import CardState, Result
from moves.models.fields import OrderedJSONField
from moves.models.topics import card_topic
from moves.rulesets import game_of
from sheets.domain.limits import LINE, NAME
from sheets.models import Campaign, Character, Event, Ruleset, Seat
from sheets.models.tokens import new_slug


class FreeDice(NamedTuple):
    """The result of dice that no move rolled. It is stored, because there are no rules to compute it from."""

    totals: list[int]  # one for each repeat
    kept: list[int]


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
    # This seat can see the card while it is secret, as can the GM and whoever made it.
    addressee = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+", db_index=False)

    move = models.CharField(max_length=40)
    stat = models.CharField(max_length=40, blank=True)
    title = models.CharField(max_length=LINE)
    source = models.JSONField(null=True)  # the move's definition, if the ruleset does not hold it
    # The keys are a released format. Read them through `as_card`, `free_dice`, `recap` and the other properties.
    facts = models.JSONField(default=dict)
    answers = OrderedJSONField(default=dict)  # as the card shows them: {key: [label, lines]}
    follows = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")  # the card that offered it
    replaces = models.BooleanField(default=False)
    reacts_to = models.ForeignKey("self", models.CASCADE, null=True, related_name="reactions")
    folded_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="folded", db_index=False)

    dice = models.JSONField(default=list)
    faces = models.JSONField(default=list)
    bonuses = models.JSONField(default=list)
    numbers = models.JSONField(default=dict)  # the values that the roll's formulas read when it was made
    throws = models.JSONField(default=dict)  # the faces that its steps threw, reused if they run again
    real = models.BooleanField(default=False)
    advanced = models.BooleanField(default=False)

    tier = models.CharField(max_length=40, blank=True)
    ruled_tier = models.CharField(max_length=40, blank=True)  # the tier that the GM set, whatever the dice say
    # This event holds the automatic results of the current tier.
    results = models.ForeignKey(Event, models.SET_NULL, null=True, related_name="+")
    amendable = models.BooleanField(default=False)  # whether its move's rules let it be amended
    closed = models.BooleanField(default=False)  # whether the GM has closed it
    latest = models.BooleanField(default=False)  # whether it is its character's latest public, unvoided roll of dice
    # This says whether a later event depends on its results. It is kept up to date only while `latest` is set.
    acted_on = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["campaign", "id"], name="feed"),
            # With a full index, SQLite would read the feed by starting from "not folded", which matches most cards.
            models.Index(fields=["folded_into"], condition=models.Q(folded_into__isnull=False), name="folded"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["character"], condition=models.Q(latest=True), name="one_latest_roll")
        ]

    @property
    def topic(self) -> str:
        return card_topic(self.id)

    @property
    def gathering(self) -> bool:
        """Whether its dice have not been thrown yet, because allies can still join."""
        return bool(self.dice) and not self.faces

    @property
    def void(self) -> bool:
        return self.event.cancelled_by_id is not None

    @property
    def free_dice(self) -> FreeDice:
        facts = {} if self.move else self.facts
        return FreeDice(facts.get("totals") or [facts.get("total", 0)], facts.get("kept", []))

    @property
    def reveals(self) -> int | None:
        """The id of the secret roll that this card has made public."""
        return None if self.move else self.follows_id

    @property
    def is_call(self) -> bool:
        """Whether this card is the GM's call for a roll."""
        return not self.move and "call" in self.facts

    @property
    def recap(self) -> int | None:
        """The number of the session whose end this card announces."""
        return None if self.move else self.facts.get("recap")

    @property
    def previously(self) -> int | None:
        """The number of the previous session, if this card announces the start of one."""
        return None if self.move else self.facts.get("previously")

    @property
    def page(self) -> str:
        """The slug of the notebook's page that this card reveals."""
        return "" if self.move else str(self.facts.get("page", ""))

    @property
    def is_message(self) -> bool:
        return not self.move and "message" in self.facts

    @property
    def is_signal(self) -> bool:
        return not self.move and "means" in self.answers

    def as_card(self, stepped_in: frozenset[int] = frozenset()) -> CardState:
        game, rolled = game_of(self.ruleset_id), bool(self.tier)
        return CardState(
            id=self.id,
            event=self.event_id,
            event_title=self.event.title,
            game=game,
            key=self.move,
            move=Move.model_validate(self.source) if self.source else game.moves[self.move],
            actor_id=self.character_id,
            answers={key: fact for key, fact in self.facts.items() if not (rolled and key in ("total", "tier"))},
            shown=self.answers,
            follows=self.follows_id,
            reacts_to=self.reacts_to_id,
            dice=list(map(Die.from_json, self.dice)),
            bonuses=[Bonus(**bonus) for bonus in self.bonuses],
            result=Result(self.results_id, self.facts.get("total") if rolled else None, self.tier)
            if self.results_id
            else None,
            void=self.void,
            stepped_in=stepped_in,
            **{name: getattr(self, name) for name in _SHARED_FIELDS},
        )


# The fields that a `Roll` and a `CardState` have in common.
_SHARED_FIELDS = (
    "name",
    "title",
    "stat",
    "secret",
    "replaces",
    "faces",
    "numbers",
    "throws",
    "real",
    "advanced",
    "ruled_tier",
    "amendable",
    "closed",
)


def columns_of(card: CardState) -> dict[str, Any]:
    """Return the `Roll` fields for a card, except its events. This is the inverse of `Roll.as_card`."""
    return {
        "move": card.key,
        "character_id": card.actor_id,
        "facts": card.answers | result_facts(card),
        "answers": card.shown,
        "follows_id": card.follows,
        "reacts_to_id": card.reacts_to,
        "dice": [die.as_json() for die in card.dice],
        "bonuses": list(map(asdict, card.bonuses)),
        "tier": card.result.tier if card.result else "",
        **{name: getattr(card, name) for name in _SHARED_FIELDS},
    }
