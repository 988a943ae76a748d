"""Reading settings from the environment. A value that cannot be used stops Tablekit with one line that says why."""

import os
import sys
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any, NoReturn
from urllib.parse import urlsplit

import dj_database_url


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def switch(name: str) -> bool:
    word = text(name, "0").lower()
    if word not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        _refuse(name, "1 or 0")
    return word in ("1", "true", "yes", "on")


def count(name: str, default: int) -> int:
    digits = text(name, str(default))
    return int(digits) if digits.isdecimal() else _refuse(name, "a whole number")


def networks(name: str, default: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in words(name, default)]
    except ValueError:
        _refuse(name, "addresses or networks, such as 127.0.0.1, 10.0.0.0/8")


def origin(name: str) -> str:
    """Return a URL as a browser's Origin header has it: in lower case, with no trailing slash or default port."""
    url = text(name).lower().rstrip("/")
    try:
        parts = urlsplit(url)
        default_port = parts.port == {"http": 80, "https": 443}.get(parts.scheme)
        valid = parts.scheme in ("http", "https") and parts.hostname and url == f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        default_port = valid = False
    if url and not valid:
        _refuse(name, "an address with no path, such as https://play.example.org")
    return url.rpartition(":")[0] if default_port else url


def postgresql(name: str) -> dict[str, Any]:
    if not _service(name, ("postgres", "postgresql"), "psycopg_pool"):
        return {}
    try:
        return dict(dj_database_url.parse(text(name), conn_health_checks=True))
    except ValueError:
        _refuse(name, "a URL whose password has its special characters percent-encoded")


def redis(name: str) -> str:
    return _service(name, ("redis", "rediss", "unix"), "channels_redis")


def _service(name: str, schemes: tuple[str, ...], module: str) -> str:
    url = text(name)
    if url and url.partition("://")[0] not in schemes:
        _refuse(name, f"a URL that starts with {schemes[0]}://")
    if url and not find_spec(module):
        sys.exit(f"{name} is set, which needs Tablekit’s server extra: pip install '.[server]'")
    return url


def _refuse(name: str, wanted: str) -> NoReturn:
    sys.exit(f"{name} must be {wanted}.")
