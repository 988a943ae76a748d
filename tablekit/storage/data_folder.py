"""The folder that holds a host's database and secrets."""

import errno
import os
import secrets
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from tablekit.storage import files

SECRETS = ("secret_key", "host_token")


def locate() -> Path:
    chosen = os.environ.get("TABLEKIT_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("tablekit", appauthor=False)


def prepare(folder: Path) -> None:
    """Create the folder and any secret it lacks. Raises OSError if it cannot be written."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name in SECRETS:
        if not stored(folder, name):
            # Workers that start together have to end up with the same secret.
            with FileLock(folder / "secrets.lock"):
                store(folder, name, stored(folder, name) or new_secret())
    if not os.access(folder, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def secret(folder: Path, name: str) -> str:
    """Return the stored secret, or a throwaway one for commands that run before the first `serve`."""
    return stored(folder, name) or _throwaway(name)


def new_secret() -> str:
    return secrets.token_urlsafe(40)


@cache
def _throwaway(name: str) -> str:
    return new_secret()


def stored(folder: Path, name: str) -> str:
    try:
        return (folder / name).read_text().strip()
    except (FileNotFoundError, NotADirectoryError):
        return ""


def store(folder: Path, name: str, text: str) -> None:
    with files.atomic_write(folder / name) as draft:
        draft.write_text(text)
