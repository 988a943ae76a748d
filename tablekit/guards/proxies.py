"""Finding the client's real address and scheme behind a reverse proxy."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings


def behind_proxy(scope: dict[str, Any]) -> dict[str, Any]:
    """Return the ASGI scope with the X-Forwarded headers applied.

    Anyone can send those headers, so they count only when they come from a trusted proxy.
    """
    if not scope.get("client") or not _trusted(scope["client"][0]):
        return scope
    # Each proxy appends the address that connected to it. A client can forge every address before the last untrusted
    # one.
    hops = _header_values(scope, b"x-forwarded-for")
    client = next((hop for hop in reversed(hops) if not _trusted(hop)), hops[0] if hops else scope["client"][0])
    secure = _header_values(scope, b"x-forwarded-proto")[-1:] == ["https"]
    return scope | {"client": (client, 0)} | ({"scheme": "https"} if secure and scope["type"] == "http" else {})


def _header_values(scope: dict[str, Any], header: bytes) -> list[str]:
    joined = b",".join(value for name, value in scope["headers"] if name == header)
    return joined.decode("latin-1").replace(",", " ").split()


def _trusted(address: str) -> bool:
    try:
        return any(ip_address(address) in network for network in settings.TRUSTED_PROXIES)
    except ValueError:
        return False
