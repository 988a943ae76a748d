from typing import Any

from django.db import migrations, models

from sheets.upgrades import reserve_abandoned


def carry_over(apps: Any, schema_editor: Any) -> None:
    character, note, event = (apps.get_model("sheets", name) for name in ("Character", "Note", "Event"))
    reserve_abandoned(character.objects.all(), note.objects.all())
    # An undo's title quoted the edit, and so kept its text after its sheet was purged.
    undos = event.objects.filter(kind="edit", cancelled_by__isnull=False, notes=None).values("cancelled_by")
    event.objects.filter(pk__in=undos).update(title="Undid an edit")


class Migration(migrations.Migration):
    dependencies = [("sheets", "0001_initial")]

    operations = [
        migrations.AddField("campaign", "incomplete", models.BooleanField(default=False)),
        migrations.AddField("character", "reserved", models.BooleanField(default=False)),
        migrations.RunPython(carry_over, migrations.RunPython.noop),
    ]
