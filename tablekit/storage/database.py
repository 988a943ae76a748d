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
MIGRATION_LOCK_ID = 0x7AB1E


def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def location() -> str:
    return str(settings.DATA_DIR) if is_sqlite() else f"the PostgreSQL database {connection.settings_dict['NAME']}"


def path() -> Path:
    if not is_sqlite():
        raise CommandError("DATABASE_URL is set. Back up and restore PostgreSQL with pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


@contextmanager
def exclusive_lock(advice: str) -> Iterator[None]:
    """Hold the lock on the data folder, or fail if another process has it.

    The operating system releases the lock however its holder ends, so a crash leaves none behind.
    """
    lock = FileLock(settings.DATA_DIR / "serving.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise CommandError(f"Tablekit is running with the data in {settings.DATA_DIR}. {advice}") from None
    try:
        yield
    finally:
        lock.release()


def prepare() -> None:
    """Check the database and bring it up to date, or say what is wrong with it."""
    try:
        if fault := _empty_file_fault() or health.find_fault():
            raise CommandError(fault.for_the_host())
        with _migration_lock():
            applied = set(MigrationRecorder(connection).applied_migrations())
            if unapplied_migrations(applied, f"The database in {location()}" if is_sqlite() else "The database"):
                if applied and is_sqlite():
                    backups.copy(path(), backups.new_name("before-upgrade"))
                call_command("migrate", interactive=False, verbosity=0)
    except (DatabaseError, sqlite3.Error, OSError, backups.Damaged) as error:
        fault = health.fault_from_error(error)
        reason = fault.for_the_host() if fault else f"Cannot use the data in {location()}: {error}."
        raise CommandError(reason) from None
    finally:
        connection.close()


def _empty_file_fault() -> health.Fault | None:
    """Return a fault if the file is empty although it has backups. SQLite would take it for a new database."""
    empty = is_sqlite() and path().exists() and not path().stat().st_size and backups.automatic()
    return health.damaged("the file is empty") if empty else None


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Let one worker migrate at a time. SQLite has only one worker, so it needs no lock here."""
    if is_sqlite():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK_ID])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK_ID])


def unapplied_migrations(applied: set[tuple[str, str]], name: str) -> set[tuple[str, str]]:
    """Return the migrations that a database still needs. Refuse one that a newer Tablekit has migrated."""
    known = set(MigrationLoader(None).disk_migrations)
    if applied - known:
        raise CommandError(f"{name} is from a newer version of Tablekit. Upgrade Tablekit to open it.")
    return known - applied
