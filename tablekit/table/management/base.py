import sqlite3
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.core.management.base import OutputWrapper

from sheets.domain.progress import Progress
from tablekit.archive.progress import throttled
from tablekit.storage import data_folder, files


class DataCommand(BaseCommand):
    """A command that works on the data folder, which `tablekit.cli` has found before Django starts."""

    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--data-dir", metavar="DIR", help="where the database lives (or set TABLEKIT_DATA_DIR)")

    def progress(self, doing: str) -> Progress:
        return throttled(1, lambda percent: self.stderr.write(f"{doing}: {percent}%", style_func=str))


def check_target(file: Path) -> None:
    if file.is_dir():
        raise CommandError(f"{file} is a folder. Give the name of a file.")
    own = ("tablekit.sqlite3", "serving.lock", *data_folder.SECRETS)
    if file.resolve().parent == settings.DATA_DIR.resolve() and file.resolve().name.startswith(own):
        raise CommandError(f"{file} is one of Tablekit’s own files. Choose another.")
    if Path(f"{file}-wal").exists():
        raise CommandError(f"{file} is a database that is in use. Choose another.")


@contextmanager
def output_file(file: Path, may_replace: Callable[[Path], bool], out: OutputWrapper) -> Iterator[Path]:
    """Yield a temporary file that becomes `file` once it is complete.

    An existing file is renamed and kept, unless it is empty or `may_replace` allows it to be overwritten.
    """
    try:
        if file.exists() and not file.is_file():
            # A device or a pipe, such as /dev/stdout, can only be written to.
            yield file
            return
        with files.atomic_write(file) as draft:
            yield draft
            if file.exists() and file.stat().st_size and not may_replace(file):
                out.write(f"{file} held something else, which is kept as {files.set_aside(file)}.")
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot write {file}: {getattr(error, 'strerror', None) or error}.") from None
