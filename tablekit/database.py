"""Looking after the database: migrations, and for SQLite the copies and the lock that says it is in use."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from filelock import FileLock, Timeout

# Any number will do, as long as every worker takes the same.
MIGRATING = 0x7AB1E


def is_a_file() -> bool:
    return connection.vendor == "sqlite"


def whereabouts() -> str:
    return str(settings.DATA_DIR) if is_a_file() else f"the PostgreSQL database {connection.settings_dict['NAME']}"


def path() -> Path:
    if not is_a_file():
        raise CommandError("DATABASE_URL is set. Back up and restore PostgreSQL with pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


@contextmanager
def sole_use(otherwise: str) -> Iterator[None]:
    """The system releases this lock however its holder ends, so a crash leaves none behind."""
    lock = FileLock(settings.DATA_DIR / "serving.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise CommandError(f"Tablekit is running with the data in {settings.DATA_DIR}. {otherwise}") from None
    try:
        yield
    finally:
        lock.release()


def migrate() -> None:
    try:
        with _in_turn():
            applied = set(MigrationRecorder(connection).applied_migrations())
            if lacking(applied, f"The database in {whereabouts()}" if is_a_file() else "The database"):
                if applied and is_a_file():
                    copy(path(), spare("before-upgrade"))
                call_command("migrate", interactive=False, verbosity=0)
    except (DatabaseError, sqlite3.Error, OSError) as error:
        raise CommandError(f"Cannot use the data in {whereabouts()}: {error}.") from None
    finally:
        connection.close()


@contextmanager
def _in_turn() -> Iterator[None]:
    """Workers start together, and only the first should migrate."""
    if is_a_file():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATING])


def lacking(applied: set[tuple[str, str]], name: str) -> set[tuple[str, str]]:
    """The migrations that a database still needs. Refuses one that a newer Tablekit has migrated."""
    known = set(MigrationLoader(None).disk_migrations)
    if applied - known:
        raise CommandError(f"{name} is from a newer version of Tablekit. Upgrade Tablekit to open it.")
    return known - applied


def applied_in(file: Path) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(file)) as database:
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'").fetchone():
            return set()
        return set(database.execute("SELECT app, name FROM django_migrations"))


def is_sound(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as database:
        return bool(database.execute("PRAGMA integrity_check").fetchone() == ("ok",))


def copy(source: Path, target: Path) -> None:
    """SQLite's own backup, which is safe while others write. The target appears only once it is whole."""
    draft = target.with_name(f"{target.name}.partial")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(source, timeout=20)) as old, closing(sqlite3.connect(draft)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def spare(reason: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"
