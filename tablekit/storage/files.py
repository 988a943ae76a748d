"""Writing a file so that a crash or a full disk leaves either the old one or the new one, whole."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

if sys.platform == "darwin":
    import fcntl


@contextmanager
def atomic_write(target: Path) -> Iterator[Path]:
    """Yield a temporary file that only its owner can read. It replaces `target` if the block ends without error."""
    target = target.resolve()
    descriptor, name = tempfile.mkstemp(prefix=f".{target.name[:100]}.", suffix=".partial", dir=target.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        _sync(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(file: Path) -> Path:
    """Rename a file to an unused name, such as notes.kept.txt, and return the new path."""
    file = file.resolve()
    names = (file.with_stem(f"{file.stem}.kept{f'-{n}' if n > 1 else ''}") for n in count(1))
    return file.rename(next(name for name in names if not name.exists()))


def _sync(path: Path) -> None:
    with path.open("rb+") as file:
        if sys.platform == "darwin":
            # On macOS, fsync stops at the drive's own cache.
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        else:
            os.fsync(file.fileno())
