"""Tuning the process to hold many sockets."""

import gc
import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

# This is the highest limit that macOS allows.
OPEN_FILES = 10_240


def raise_open_file_limit() -> None:
    """Raise the limit on open files. Each socket is one, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES if hard < 0 else min(OPEN_FILES, hard), hard))


def tune_garbage_collector() -> None:
    """Make full garbage collections rarer and shorter. One stalls every table for 0.2 s at 1,200 sockets.

    Collections then skip the objects that exist by now, such as modules, and a full one comes every few thousand rolls
    instead of every few hundred.
    """
    gc.freeze()
    gc.set_threshold(2000, 10, 100)


def shorten_switch_interval() -> None:
    """Make threads take turns more often.

    A roll releases the GIL at every query, and while an import is running it waits one switch interval to get it back.
    """
    sys.setswitchinterval(0.001)
