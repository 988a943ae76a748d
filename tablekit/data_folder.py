"""The folder that holds a host's database and secrets."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

SECRETS = ("secret_key", "host_token")


def locate() -> Path:
    chosen = os.environ.get("TABLEKIT_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("tablekit", appauthor=False)


def prepare(folder: Path) -> None:
    """Create the folder and any secret it lacks. Raises OSError if it cannot be written."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name in SECRETS:
        # Rewritten on every start, which also proves that the folder is still writable.
        draft = folder / f"{name}.new"
        draft.touch(mode=0o600)
        with draft.open("w") as file:
            file.write(secret(folder, name))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(folder / name)


def secret(folder: Path, name: str) -> str:
    """The stored secret, or a throwaway one for commands that run before the first `serve`."""
    try:
        stored = (folder / name).read_text().strip()
    except (FileNotFoundError, NotADirectoryError):
        stored = ""
    return stored or secrets.token_urlsafe(40 if name == "secret_key" else 18)
