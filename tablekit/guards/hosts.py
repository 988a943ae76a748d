"""The names under which this server answers. Refusing others stops a web page from reaching it by DNS rebinding."""

import socket
import time
from collections.abc import Iterator
from functools import lru_cache

import ifaddr


class OwnHosts(list[str]):
    """An ALLOWED_HOSTS that adds this machine's current names and addresses, because a laptop changes networks."""

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        yield from _machine_hosts(int(time.monotonic() / 2))


@lru_cache(maxsize=1)
def _machine_hosts(time_bucket: int) -> list[str]:
    """Return this machine's names and addresses. `time_bucket` only serves to make the cached result expire."""
    name = socket.gethostname().lower()
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    short = name.split(".")[0]
    return [name, short, f"{short}.local", *(ip if isinstance(ip, str) else f"[{ip[0]}]" for ip in addresses)]
