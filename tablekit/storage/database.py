"""Looking after the database: its migrations, and for SQLite the lock that says it is in use."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from filelock import FileLock, Timeout

from tablekit.storage import backups, health

# This is the id of a PostgreSQL advisory lock. Any number will do, as long as every worker uses the same.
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
    """Hold the lock on the data folder, or fail if another process has it.

    The operating system releases the lock however its holder ends, so a crash leaves none behind.
    """
    lock = FileLock(settings.DATA_DIR / "serving.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise CommandError(f"Tablekit is running with the data in {settings.DATA_DIR}. {otherwise}") from None
    try:
        yield
    finally:
        lock.release()


def prepare() -> None:
    """Check the database and bring it up to date, or say what is wrong with it."""
    try:
        if fault := _emptied() or health.find_fault():
            raise CommandError(fault.for_the_host())
        with _in_turn():
            applied = set(MigrationRecorder(connection).applied_migrations())
            if lacking(applied, f"The database in {whereabouts()}" if is_a_file() else "The database"):
                if applied and is_a_file():
                    backups.copy(path(), backups.new_name("before-upgrade"))
                call_command("migrate", interactive=False, verbosity=0)
    except (DatabaseError, sqlite3.Error, OSError, backups.Damaged) as error:
        fault = health.fault_behind(error)
        reason = fault.for_the_host() if fault else f"Cannot use the data in {whereabouts()}: {error}."
        raise CommandError(reason) from None
    finally:
        connection.close()


def _emptied() -> health.Fault | None:
    """Return a fault if the file is empty although it has backups. SQLite would take it for a new database."""
    empty = is_a_file() and path().exists() and not path().stat().st_size and backups.automatic()
    return health.Fault("is damaged", "the file is empty", damage=True) if empty else None


@contextmanager
def _in_turn() -> Iterator[None]:
    """Let one worker migrate at a time. SQLite has only one worker, so it needs no lock here."""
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
    """Return the migrations that a database still needs. Refuse one that a newer Tablekit has migrated."""
    known = set(MigrationLoader(None).disk_migrations)
    if applied - known:
        raise CommandError(f"{name} is from a newer version of Tablekit. Upgrade Tablekit to open it.")
    return known - applied
