import json
from typing import Any

from django.db import models


class OrderedJSONField(models.JSONField):
    """Stored as text, because PostgreSQL's jsonb sorts an object's keys."""

    def db_type(self, connection: Any) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(value)
