from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.urls import reverse

from tablekit.storage import data_folder
from tablekit.table.management.base import DataCommand


class Command(DataCommand):
    help = "Print the host link."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--reset", action="store_true", help="replace it, and sign out browsers that used it")

    def handle(self, *args: Any, reset: bool, **options: Any) -> None:
        if reset:
            data_folder.store(settings.DATA_DIR, "host_token", data_folder.new_secret())
        address = settings.PUBLIC_URL or data_folder.stored(settings.DATA_DIR, "address") or "http://localhost:8000"
        self.stdout.write(f"Host link: {address}{reverse('host', args=[settings.READ_HOST_TOKEN()])}")
