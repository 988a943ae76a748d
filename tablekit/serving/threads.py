"""The threads that run Django's synchronous code. Each keeps its SQLite connection from one job to the next."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")

# The pool grows only while all of its threads are busy. It is large, so a few slow requests cannot hold up the rest.
REQUESTS = ThreadPoolExecutor(16, "request")
# CHANGES renders updates. NEW_PAGES renders for the rooms that have a newly connected page, so that one campaign's
# whole pages do not delay another's roll. Rendering holds the GIL, so more threads would not help.
CHANGES = ThreadPoolExecutor(1, "changes")
NEW_PAGES = ThreadPoolExecutor(1, "new-pages")
# `wait_for_pushes` waits at most this many seconds, so that a long job still ends on a server that is always busy.
LONGEST_WAIT = 0.2


async def run_in(threads: ThreadPoolExecutor, job: Callable[..., T], *args: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, _run_and_release_connection, job, args)


def wait_for_pushes() -> None:
    """Pause long work until the changes that are queued now have been drawn.

    Rendering releases the GIL at every row that it reads, and is slow to get it back from a busy thread.
    """
    wait([CHANGES.submit(lambda: None)], LONGEST_WAIT)


def _run_and_release_connection(job: Callable[..., T], args: tuple[Any, ...]) -> T:
    try:
        return job(*args)
    finally:
        # This hands a PostgreSQL connection back to its pool, and drops one that has failed.
        close_old_connections()
