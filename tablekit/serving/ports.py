"""Choosing the port to serve on."""

import errno
import os
import socket
import sys
from contextlib import suppress

from django.conf import settings

from tablekit.storage import data_folder

USUAL = 8000
LOOPBACK = ("127.0.0.1", "::1")


def choose(host: str, asked: int | None) -> tuple[str, int]:
    """Return the address and port to listen on. The default port is the one that this data folder used last.

    Phones keep the address that they scanned, so a port is given up only while another program holds it.
    """
    remembered = data_folder.stored(settings.DATA_DIR, "port")
    wanted = asked if asked is not None else int(remembered) if remembered.isdecimal() else USUAL
    if not 0 <= wanted <= 65535:
        sys.exit(f"Cannot use port {wanted}: ports go from 1 to 65535.")
    # A proxy that is set up for the usual port would not find another.
    others = [] if asked is not None or settings.PUBLIC_URL else [*range(USUAL, USUAL + 20), 0]
    for port in [wanted, *others]:
        try:
            address, port = _probe(host, port)
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            continue
        if port != wanted and asked is None:
            print(f"Another program has port {wanted}, so Tablekit takes {port}, and will keep to it.")
            with suppress(OSError):  # a full disk should not stop the server
                data_folder.store(settings.DATA_DIR, "port", str(port))
        return address, port
    sys.exit(f"Cannot listen on {host}, port {wanted}: {reason}. Choose another with --port or --host.")


def _probe(host: str, port: int) -> tuple[str, int]:
    with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        address, port = probe.getsockname()[:2]
    # Some systems let us bind every address while another program holds the port on loopback. The host link would then
    # lead to that program.
    if address in ("0.0.0.0", "::") and any(_is_listening(each, port) for each in LOOPBACK):
        raise OSError(errno.EADDRINUSE, "")
    return address, port


def _is_listening(address: str, port: int) -> bool:
    try:
        socket.create_connection((address, port), timeout=0.25).close()
    except OSError:
        return False
    return True
