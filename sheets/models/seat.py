from django.db import models

from sheets.domain.limits import NAME
from sheets.models.campaign import Campaign
from sheets.models.tokens import new_token

DISPLAY = -1


class Seat(models.Model):
    """A person at one table. A browser holds the seat by keeping its token in the session."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=NAME)
    is_gm = models.BooleanField(default=False)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    # This is the request key of the tap that made the seat, so that a double tap makes only one.
    key = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="one_seat_per_name")]

    @classmethod
    def for_display(cls, campaign: Campaign) -> "Seat":
        """Return an unsaved seat for the display, which owns no sheet and has made no roll."""
        return cls(id=DISPLAY, campaign=campaign, name="Display")

    @property
    def is_display(self) -> bool:
        return self.id == DISPLAY


class SeatRequest(models.Model):
    """A browser's request for a returning player's seat, which the GM approves or declines."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="requests")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    approved = models.BooleanField(null=True)

    class Meta:
        ordering = ["id"]

    @property
    def code(self) -> str:
        """Two digits that both screens show, so that the GM can tell two requests for one seat apart."""
        return f"{sum(self.token.encode()) * 37 % 100:02d}"


class SeatLink(models.Model):
    """A single-use link that lets another device into a seat."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="links")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    expires = models.DateTimeField()
