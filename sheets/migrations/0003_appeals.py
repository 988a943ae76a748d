import django.db.models.deletion
from django.db import migrations, models

import sheets.models.tokens


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0002_reserved_and_incomplete"),
    ]

    operations = [
        migrations.CreateModel(
            name="Appeal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.CharField(default=sheets.models.tokens.new_slug, max_length=12, unique=True)),
                ("doing", models.TextField()),
                ("reasons", models.TextField()),
                ("path", models.TextField()),
                ("fields", models.JSONField()),
                ("answer", models.TextField(blank=True)),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="appeal", to="sheets.seat"
                    ),
                ),
            ],
        ),
    ]
