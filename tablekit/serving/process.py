"""Fitting the process to hold many sockets."""

import gc
import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

# The most that macOS grants.
OPEN_FILES = 10_240


def allow_many_files() -> None:
    """Each socket is an open file, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES if hard < 0 else min(OPEN_FILES, hard), hard))


def collect_seldom() -> None:
    """A full garbage collection stalls every table, for a fifth of a second at 1,200 sockets.

    So it skips all that has been imported by now, and comes every few thousand rolls instead of every few hundred.
    """
    gc.freeze()
    gc.set_threshold(2000, 10, 100)


def switch_threads_often() -> None:
    """A roll gives up Python's lock at every query, and each time waits this long to get it back from a busy import."""
    sys.setswitchinterval(0.001)
