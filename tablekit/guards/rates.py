"""Counting requests. Workers share the count through Redis, and while that is down each keeps its own."""

import hashlib
import logging
import time
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest

log = logging.getLogger(__name__)

RETRY_AFTER = 5
_retry_redis_at = 0.0


def allow(limit: int, seconds: int, who: str) -> bool:
    """Count a request, and return whether it is within the limit.

    The window starts with the first request. `who` may be a token, so only its hash is stored.
    """
    global _retry_redis_at
    key = f"rate:{seconds}:{hashlib.blake2s(who.encode(), digest_size=12).hexdigest()}"
    if "shared" in settings.CACHES and time.monotonic() >= _retry_redis_at:
        try:
            return _count(caches["shared"], key, seconds) <= limit
        except Exception as error:
            log.warning("Redis does not answer (%s). Each worker counts requests alone until it does.", error)
            _retry_redis_at = time.monotonic() + RETRY_AFTER
    return _count(caches["default"], key, seconds) <= limit


def _count(cache: BaseCache, key: str, seconds: int) -> int:
    if cache.add(key, 1, seconds):
        return 1
    try:
        count = cache.incr(key)
    except ValueError:  # The key expired between `add` and `incr`.
        return 1
    # If the key expires during `incr`, Redis creates it again with no expiry.
    if count == 1:
        cache.touch(key, seconds)
    return count


def client_address(request: HttpRequest) -> str:
    """Return the client's address. For IPv6 it is the /64 network, since a household can use any address in one."""
    address = request.META.get("REMOTE_ADDR", "")
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((parsed, 64), strict=False))
    return str(address)
