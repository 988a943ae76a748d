import json
from typing import Any

from django.core.management import BaseCommand

from moves.engine.schema.game import Game


class Command(BaseCommand):
    help = "Write the JSON Schema of game files, which gives editors completion."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(json.dumps(Game.model_json_schema(), indent=1))
