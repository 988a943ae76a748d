from django.db import models

from sheets.models.seat import Seat
from sheets.models.tokens import new_slug


class Appeal(models.Model):
    """A tap that a rule refused, which its player has asked the GM to allow."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="appeal")
    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    doing = models.TextField()
    reasons = models.TextField()
    # The request, which the GM's page sends again.
    path = models.TextField()
    fields = models.JSONField()
    answer = models.TextField(blank=True)  # why it was not allowed, until its player has read that
