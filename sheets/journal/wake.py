"""Say that a campaign has changed. A wake may be lost, so a listener also looks at the database by itself."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Model
from django.dispatch import Signal

from sheets.models import Campaign

woken = Signal()


class Commit(NamedTuple):
    """What a write still has in memory, which spares a listener in the same process from reading it back."""

    campaign: Campaign
    inserted: Sequence[Model]  # the write's notes, and the rows that its service added to `Journal.inserted`


def wake(campaign_id: int, commit: Commit | None = None) -> None:
    # The change is committed, so a listener that fails must not fail the request.
    woken.send_robust(None, campaign_id=campaign_id, commit=commit)
