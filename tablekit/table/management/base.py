from argparse import ArgumentParser

from django.core.management import BaseCommand


class DataCommand(BaseCommand):
    """A command that works on the data folder, which `tablekit.cli` has found before Django starts."""

    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--data-dir", metavar="DIR", help="where the database lives (or set TABLEKIT_DATA_DIR)")
