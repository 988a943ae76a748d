from collections.abc import Mapping

from django.db import models

from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet
from sheets.models.seat import Seat
from sheets.models.tokens import new_slug


class Appeal(models.Model):
    """A tap that a rule refused, which its player has asked the GM to allow."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="appeal")
    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    doing = models.TextField()
    choices = models.JSONField(default=list)
    reasons = models.TextField()
    sheet_ids = models.JSONField(default=list)  # The appeal lapses if any of these sheets is gone.
    # The path and fields are those of the refused request, which the GM's page sends again.
    path = models.TextField()
    fields = models.JSONField()
    answer = models.TextField(blank=True)  # why the GM declined, kept until the player dismisses it

    def mentions(self, objection: Refusal) -> bool:
        return str(objection) in self.reasons or objection.public in self.reasons

    def outcome(self, sheets: Mapping[int, Sheet]) -> str:
        """Return why the appeal is no longer waiting, or "" if it still is.

        A lapse is computed and not stored, so undoing its cause brings the appeal back.
        """
        gone = [sheets[pk].public_name for pk in self.sheet_ids if pk in sheets and sheets[pk].gone]
        return self.answer or (f"It has lapsed: {gone[0]} is out of the scene." if gone else "")
