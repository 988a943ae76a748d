"""One writer at a time for each campaign."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.db.models import QuerySet

from sheets.compiled import compiled
from sheets.models import Campaign
from sheets.refusal import Refusal

# SQLite takes one writer at a time, and threads that queue here wait far less than ones that poll its lock.
_queue = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _queue if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """A transaction in which nobody else changes this campaign, in any process."""
    with writing():
        if not (found := _lock(campaign_id)):
            raise Refusal("This campaign is gone.")
        yield found[0]


@compiled
def _lock(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign_id)
