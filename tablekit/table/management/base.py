from argparse import ArgumentParser
from pathlib import Path

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from tablekit import data_folder


class DataCommand(BaseCommand):
    """A command that works on the data folder, which `tablekit.cli` has found before Django starts."""

    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--data-dir", metavar="DIR", help="where the database lives (or set TABLEKIT_DATA_DIR)")

    def check_target(self, file: Path) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Give the name of a file.")
        own = ("tablekit.sqlite3", "serving.lock", *data_folder.SECRETS)
        if file.resolve().parent == settings.DATA_DIR.resolve() and file.resolve().name.startswith(own):
            raise CommandError(f"{file} is one of Tablekit’s own files. Choose another.")
