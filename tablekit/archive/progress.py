"""Reporting the progress of an import or an export."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.cache import BaseCache, caches

from sheets.domain.progress import Progress

CACHE_SECONDS = 60


def throttled(seconds: float, report: Callable[[int], object]) -> Progress:
    """Return a callback that reports a percentage at most once in `seconds`. A shorter job reports nothing."""
    last = time.monotonic()

    def progress(share: float) -> None:
        nonlocal last
        if time.monotonic() - last >= seconds:
            last = time.monotonic()
            report(int(100 * share))

    return progress


def publish(key: str, percent: int) -> None:
    """Store the percentage under the page's key.

    It goes in the shared cache, because the page may poll another worker. Errors are ignored, so that the job goes on
    if Redis is down.
    """
    with suppress(Exception):
        _cache().set(_cache_key(key), percent, CACHE_SECONDS)


def published(key: str) -> int | None:
    with suppress(Exception):
        return int(_cache().get(_cache_key(key)))
    return None


def _cache() -> BaseCache:
    return caches["shared" if "shared" in settings.CACHES else "default"]


def _cache_key(key: str) -> str:
    return f"progress:{hashlib.blake2s(key.encode()).hexdigest()}"
