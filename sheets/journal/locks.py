"""One writer at a time for each campaign."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

from sheets.domain.refusal import Refusal
from sheets.models import Campaign

# SQLite takes one writer at a time, and threads that queue here wait far less than ones that poll its lock.
_sqlite_lock = threading.RLock()
_free_until = 0.0


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_lock if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def writing_batch() -> Iterator[None]:
    """Open one of the many short transactions of a long job, such as an import.

    Another process can only poll for SQLite's lock, so each batch first waits for as long as the last one held it.
    """
    global _free_until
    time.sleep(max(0, _free_until - time.monotonic()))
    with writing():
        start = time.monotonic()
        yield
    if connection.vendor == "sqlite" and transaction.get_autocommit():
        _free_until = 2 * time.monotonic() - start


@contextmanager
def reading() -> Iterator[None]:
    """A transaction that sees one moment of the database throughout, and holds up no writer."""
    if not transaction.get_autocommit():
        yield
        return
    # `transaction.atomic` is not used here, because on SQLite it takes the write lock.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """A transaction in which nobody else changes this campaign, in any process."""
    with writing():
        if not (found := list(Campaign.objects.select_for_update().filter(pk=campaign_id))):
            raise Refusal("This campaign is gone.")
        yield found[0]
