from django.db import models

from sheets.domain.limits import NAME
from sheets.domain.topics import sheet_topic, track_part
from sheets.models.row import Row


class Stat(Row):
    key = models.CharField(max_length=40)
    name = models.CharField(max_length=NAME, blank=True)  # set only for a stat that its player invented
    value = models.IntegerField(default=0)
    maximum = models.IntegerField()

    journaled = ("value", "maximum")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "key"], name="one_stat_per_key"),
        ]


class Track(Row):
    key = models.CharField(max_length=40)
    value = models.IntegerField(default=0)
    maximum = models.IntegerField(null=True)
    # Whether the move that a full or empty track offers has been made since the track last moved towards that end.
    faced = models.BooleanField(default=False)

    journaled = ("value", "maximum", "faced")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "key"], name="one_track_per_key"),
        ]

    def topics(self) -> list[str]:
        return [sheet_topic(self.character_id, track_part(self.key))]


class Mark(Row):
    """A ticked box or a small counter, keyed "kind:key": a flag, a known move, an advanced box, hold."""

    key = models.CharField(max_length=120)
    value = models.PositiveIntegerField(default=0)

    journaled = ("value",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_mark_per_key")]
