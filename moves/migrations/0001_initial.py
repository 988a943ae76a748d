import django.db.models.deletion
from django.db import migrations, models

import moves.models
import sheets.models.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Roll",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.CharField(default=sheets.models.tokens.new_slug, max_length=12, unique=True)),
                ("name", models.CharField(max_length=60)),
                ("colour", models.PositiveSmallIntegerField()),
                ("secret", models.BooleanField(default=False)),
                ("move", models.CharField(max_length=40)),
                ("stat", models.CharField(blank=True, max_length=40)),
                ("title", models.CharField(max_length=200)),
                ("source", models.JSONField(null=True)),
                ("facts", models.JSONField(default=dict)),
                ("answers", moves.models.OrderedJSONField(default=dict)),
                ("replaces", models.BooleanField(default=False)),
                ("dice", models.JSONField(default=list)),
                ("faces", models.JSONField(default=list)),
                ("bonuses", models.JSONField(default=list)),
                ("real", models.BooleanField(default=False)),
                ("advanced", models.BooleanField(default=False)),
                ("tier", models.CharField(blank=True, max_length=40)),
                ("amendable", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                ("latest", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rolls",
                        to="sheets.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rolls", to="sheets.character"
                    ),
                ),
                ("event", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="sheets.event")),
                (
                    "follows",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="moves.roll"
                    ),
                ),
                (
                    "reacts_to",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reactions",
                        to="moves.roll",
                    ),
                ),
                (
                    "results",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="sheets.event"
                    ),
                ),
                ("ruleset", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="sheets.ruleset")),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Prompt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("slug", models.CharField(default=sheets.models.tokens.new_slug, max_length=12, unique=True)),
                ("name", models.CharField(max_length=60)),
                ("label", models.CharField(max_length=200)),
                ("path", models.CharField(max_length=200)),
                ("answer", models.JSONField(null=True)),
                ("moves", models.JSONField(default=list)),
                ("given", models.JSONField(default=dict)),
                ("passable", models.BooleanField(default=False)),
                ("optional", models.BooleanField(default=False)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
                (
                    "roll",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="%(class)ss", to="moves.roll"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Amendment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=60)),
                ("label", models.CharField(max_length=200)),
                ("bonus", models.IntegerField(default=0)),
                ("shift", models.SmallIntegerField(default=0)),
                ("die", models.PositiveSmallIntegerField(null=True)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
                (
                    "roll",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="%(class)ss", to="moves.roll"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(fields=["campaign", "id"], name="feed"),
        ),
        migrations.AddConstraint(
            model_name="roll",
            constraint=models.UniqueConstraint(
                condition=models.Q(("latest", True)), fields=("character",), name="one_latest_roll"
            ),
        ),
        migrations.AddIndex(
            model_name="prompt",
            index=models.Index(
                condition=models.Q(("optional", False), ("present", True)), fields=["character"], name="waiting_prompts"
            ),
        ),
        migrations.AddIndex(
            model_name="prompt",
            index=models.Index(
                condition=models.Q(("optional", True), ("present", True)), fields=["character"], name="optional_offers"
            ),
        ),
    ]
