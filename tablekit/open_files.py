import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

# The most that macOS grants.
WANTED = 10_240


def allow_many() -> None:
    """Each socket is an open file, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < WANTED:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (WANTED if hard < 0 else min(WANTED, hard), hard))
