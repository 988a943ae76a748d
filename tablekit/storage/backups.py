"""Copies of the SQLite database: checking one, making one, and those that Tablekit makes by itself."""

import hashlib
import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from filelock import FileLock

from tablekit.storage import files

log = logging.getLogger(__name__)

INTERVAL = timedelta(days=1)
# The thread checks the clock this often, in seconds. One sleep of a day would not count the time that a laptop is shut.
POLL_SECONDS = 600
# Each format defines a period: an instant, a day or a month. The newest backup of each of the last so many periods is
# kept, so many restarts in one day cannot push out the older backups.
RETENTION = {"%Y-%m-%d %H:%M:%S.%f": 3, "%Y-%m-%d": 7, "%Y-%m": 4}


class Damaged(Exception):
    """A database fails its checks. The message says how."""


def check(cursor: Any, pragma: str = "integrity_check") -> None:
    """Raise `Damaged` unless the SQLite database behind this cursor is sound."""
    [verdict] = cursor.execute(f"PRAGMA {pragma}(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])
    # SQLite checks its own structure, and does not notice when the last page of a long text is lost.
    if cursor.execute("SELECT 1 FROM sqlite_master WHERE name = 'sheets_ruleset'").fetchone():
        rules = cursor.execute("SELECT digest, CAST(source AS BLOB) FROM sheets_ruleset")
        if any(hashlib.sha256(source).hexdigest() != digest for digest, source in iter(rules.fetchone, None)):
            raise Damaged("part of a game's rules is lost")
        if cursor.execute("SELECT 1 FROM sheets_text WHERE instr(CAST(text AS BLOB), x'00')").fetchone():
            raise Damaged("part of someone's notes is lost")


@contextmanager
def opened(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, timeout=20)) as database:
            yield database
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise Damaged(str(error)) from None
        raise


def is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def migrations_in(file: Path) -> set[tuple[str, str]]:
    with opened(file) as database:
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'").fetchone():
            return set()
        return set(database.execute("SELECT app, name FROM django_migrations"))


def is_backup(file: Path) -> bool:
    return any(app == "sheets" for app, _ in migrations_in(file))


def copy_into(draft: Path, source: Path) -> None:
    """Copy with SQLite's backup API, which is safe while others write. Raise `Damaged` if the copy fails its checks."""
    with opened(source) as old, opened(draft) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE")
        check(new.cursor())


def copy(source: Path, target: Path) -> None:
    with files.atomic_write(target) as draft:
        copy_into(draft, source)


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def new_name(reason: str) -> Path:
    folder().mkdir(exist_ok=True)
    return folder() / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"


def made_at(file: Path) -> datetime:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC)


def automatic() -> list[Path]:
    """Return the automatic backups, newest first."""
    return sorted(folder().glob("*-automatic.sqlite3"), key=made_at, reverse=True)


def newest_sound() -> Path | None:
    for file in sorted([*automatic(), *folder().glob("*-before-upgrade.sqlite3")], key=made_at, reverse=True):
        try:
            with opened(file) as database:
                check(database.cursor())
        except (Damaged, sqlite3.Error):
            continue
        return file
    return None


def back_up_if_changed(live: Path) -> None:
    with FileLock(settings.DATA_DIR / "backups.lock"):
        if _campaigns(live) == next(map(_campaigns, automatic()), []):
            return
        # A crash in the middle of a backup leaves its draft.
        for draft in folder().glob(".*-automatic.sqlite3.*"):
            draft.unlink()
        copy(live, new_name("automatic"))
        _prune()


def back_up_if_due(live: Path) -> None:
    if all(datetime.now(UTC) - made_at(file) >= INTERVAL for file in automatic()):
        back_up_if_changed(live)


def start_backup_thread(live: Path) -> None:
    def run() -> None:
        while True:
            time.sleep(POLL_SECONDS)
            try:
                back_up_if_due(live)
            except (Damaged, sqlite3.Error, OSError) as error:
                log.error("Cannot make today's backup: %s.", error)

    threading.Thread(target=run, name="backups", daemon=True).start()


def _campaigns(file: Path) -> list[Any] | None:
    """Return the campaigns' rows, or None if the file is damaged.

    Every write changes its campaign's row, so two databases with equal rows have the same contents.
    """
    try:
        with opened(file) as database:
            return database.execute("SELECT * FROM sheets_campaign ORDER BY id").fetchall()
    except Damaged:
        return None


def _prune() -> None:
    made, kept = automatic(), set[Path]()
    for period, how_many in RETENTION.items():
        newest: dict[str, Path] = {}
        for file in made:
            newest.setdefault(f"{made_at(file):{period}}", file)
        kept.update(list(newest.values())[:how_many])
    for file in set(made) - kept:
        file.unlink()
