from types import SimpleNamespace
from typing import Any

from django.db import migrations, models

from sheets.domain.history import replay_without
from sheets.domain.operations import Operation


def find_those_acted_on(apps: Any, schema_editor: Any) -> None:
    """A roll has been acted on if the changes since cannot be replayed without its results."""
    Roll, Change = apps.get_model("moves", "Roll"), apps.get_model("sheets", "Change")
    for roll in list(Roll.objects.filter(latest=True, amendable=True).exclude(results=None)):
        since = {
            later.id: later
            for own in Change.objects.filter(event=roll.results_id)
            for later in Change.objects.filter(model=own.model, row=own.row, id__gte=own.id, event__cancelled_by=None)
        }
        history: list[Any] = [
            SimpleNamespace(event=c.event_id, row=(c.model, c.row), operation=Operation(**c.operation), before=c.before)
            for _, c in sorted(since.items())
        ]
        if replay_without(history, [roll.results_id]).blocked_at is not None:
            Roll.objects.filter(pk=roll.pk).update(acted_on=True)


class Migration(migrations.Migration):
    dependencies = [
        ("moves", "0002_rulings_and_lapses"),
    ]

    operations = [
        migrations.AddField(
            model_name="roll",
            name="acted_on",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(find_those_acted_on, migrations.RunPython.noop),
    ]
