import json
from typing import Any

from django.core.management import BaseCommand
from pydantic.json_schema import GenerateJsonSchema

from moves.engine.schema.game import Game


class _Schema(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        """Encode a formula as a plain string, because pydantic does not know its subclass of `str`."""
        return super().encode_default(str(dft) if isinstance(dft, str) else dft)


class Command(BaseCommand):
    help = "Write the JSON Schema of game files, which gives editors completion."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(json.dumps(Game.model_json_schema(schema_generator=_Schema), indent=1))
