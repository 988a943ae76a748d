"""Whether the database can be read and written, and what to do when it cannot."""

import sqlite3
import time
from dataclasses import dataclass

from django.db import DatabaseError, connection

from tablekit.storage import backups

# An integrity check reads the whole file, so the server spends at most one part in this many of its time on them.
CHECK_TIME_RATIO = 20
_next_check_at = 0.0


@dataclass(frozen=True)
class Fault:
    what: str
    detail: str
    damage: bool = False

    def __str__(self) -> str:
        """Return a message that anyone may see, so it names no path."""
        return f"The database {self.what}."

    def for_the_host(self) -> str:
        where = connection.settings_dict["NAME"]
        return f"The database {where} {self.what} ({self.detail}). {self._advice()}".strip()

    def _advice(self) -> str:
        if connection.vendor != "sqlite":
            return ""
        backup = backups.newest_sound()
        restore = backup and (
            f"The newest sound backup is from {backups.made_at(backup).astimezone():%Y-%m-%d %H:%M}. To restore it, "
            f'stop Tablekit and run: tablekit restore "{backup}" --data-dir "{backups.folder().parent}"'
        )
        if self.damage:
            return restore or "Tablekit has no sound backup of it. Restore one of your own with: tablekit restore FILE"
        return f"Check the disk, and that this user may write to the file and its folder. {restore or ''}"


def damaged(detail: object) -> Fault:
    return Fault("is damaged", str(detail), damage=True)


def error_code(error: BaseException | None) -> str:
    """Return SQLite's name or PostgreSQL's SQLSTATE for a driver's error, and an empty string for any other."""
    return getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""


def fault_from_error(error: BaseException) -> Fault | None:
    """Return a fault if the error shows that the database is damaged or read-only, and otherwise None."""
    cause = error.__cause__ or error
    if isinstance(error, backups.Damaged) or backups.is_damage(cause):
        return damaged(error)
    return Fault("is read-only", str(error)) if error_code(cause).startswith(("SQLITE_READONLY", "25006")) else None


def find_fault() -> Fault | None:
    try:
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                _check_integrity_if_due()
            if "django_migrations" in connection.introspection.table_names(cursor):
                cursor.execute("UPDATE django_migrations SET name = name WHERE 1 = 0")
    except (DatabaseError, sqlite3.Error, backups.Damaged) as error:
        return fault_from_error(error) or Fault("does not answer", str(error))
    return None


def _check_integrity_if_due() -> None:
    global _next_check_at
    if (start := time.monotonic()) >= _next_check_at:
        with connection.cursor() as cursor:
            # This empties the connection's page cache, which would hide damage on the disk.
            cursor.execute("PRAGMA shrink_memory")
            backups.check(cursor, "quick_check")
        _next_check_at = start + CHECK_TIME_RATIO * (time.monotonic() - start)
