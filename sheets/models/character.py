from django.db import models

from sheets.domain.limits import NAME
from sheets.models.campaign import Campaign
from sheets.models.seat import Seat


class Character(models.Model):
    """A sheet of any kind that the game defines: a player's character, an NPC, a vehicle, the table."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    kind = models.CharField(max_length=40)
    name = models.CharField(max_length=NAME)
    name_revision = models.PositiveIntegerField(default=0)
    colour = models.PositiveSmallIntegerField(default=0)
    portrait = models.CharField(max_length=12, blank=True)  # the slug of a picture, which the notebook keeps
    playbooks = models.JSONField(default=list)
    ready_made = models.CharField(max_length=40, blank=True)
    reserved = models.BooleanField(default=False)  # its player's seat was removed, so only the GM can hand it on
    hidden = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    purged = models.BooleanField(default=False)  # only its name is left, for the cards and bonds that point at it

    class Meta:
        ordering = ["id"]
        constraints = [models.CheckConstraint(condition=~models.Q(name=""), name="character_has_a_name")]


class Text(models.Model):
    """One text field. A save names the revision it was typed over, so two writers cannot overwrite each other."""

    character = models.ForeignKey(Character, models.CASCADE)
    key = models.CharField(max_length=40)
    text = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_text_per_key")]
