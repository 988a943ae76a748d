from django.db import models
from django.utils import timezone

from sheets.domain.limits import LINE
from sheets.models.campaign import Campaign


class Agreement(models.Model):
    """Something that the table has settled. It has no author, so that a line can be drawn anonymously."""

    class Kind(models.TextChoices):
        LINE = "line"
        VEIL = "veil"
        RULING = "ruling"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="agreements")
    kind = models.CharField(max_length=10, choices=Kind)
    text = models.CharField(max_length=LINE)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "kind", "text"], name="agreed_once")]


class Session(models.Model):
    """An evening's play. Its recap runs up to the next one's start, so it includes what is settled after the end."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions")
    number = models.PositiveIntegerField()
    first_event = models.PositiveBigIntegerField()
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_session_per_number")]
