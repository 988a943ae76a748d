import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import sheets.models.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.CharField(default=sheets.models.tokens.new_slug, max_length=12, unique=True)),
                ("name", models.CharField(max_length=60)),
                ("join_token", models.CharField(default=sheets.models.tokens.new_token, max_length=32, unique=True)),
                ("joining", models.BooleanField(default=True)),
                ("deleted", models.BooleanField(default=False)),
                ("taken_down", models.BooleanField(default=False)),
                ("display_token", models.CharField(default=sheets.models.tokens.new_token, max_length=32, unique=True)),
                ("shows_join_code", models.BooleanField(default=False)),
                ("signal", models.CharField(blank=True, max_length=10)),
                ("last_event", models.PositiveBigIntegerField(default=0)),
                ("stamp", models.CharField(default=sheets.models.tokens.new_slug, max_length=12)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Ruleset",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("format", models.PositiveSmallIntegerField()),
                ("title", models.CharField(max_length=60)),
                ("credits", models.TextField(blank=True)),
                ("source", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=60)),
                ("name_revision", models.PositiveIntegerField(default=0)),
                ("colour", models.PositiveSmallIntegerField(default=0)),
                ("playbooks", models.JSONField(default=list)),
                ("ready_made", models.CharField(blank=True, max_length=40)),
                ("hidden", models.BooleanField(default=False)),
                ("deleted", models.BooleanField(default=False)),
                ("purged", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="characters", to="sheets.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Clock",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=60)),
                ("value", models.PositiveSmallIntegerField(default=0)),
                ("maximum", models.PositiveSmallIntegerField()),
                ("hidden", models.BooleanField(default=False)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CustomMove",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("source", models.JSONField()),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Debility",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("stat", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=200)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveBigIntegerField()),
                ("slug", models.CharField(default=sheets.models.tokens.new_slug, max_length=12, unique=True)),
                ("key", models.CharField(blank=True, max_length=64)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("edit", "Edit"),
                            ("fixed", "Fixed"),
                            ("move", "Move"),
                            ("result", "Result"),
                            ("answer", "Answer"),
                        ],
                        max_length=10,
                    ),
                ),
                ("title", models.TextField(blank=True)),
                ("topics", models.JSONField(default=list)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="events", to="sheets.campaign"
                    ),
                ),
                (
                    "cancelled_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sheets.event",
                    ),
                ),
                (
                    "thread",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sheets.event"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Gear",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=60)),
                ("harm", models.PositiveIntegerField(default=0)),
                ("armor", models.PositiveIntegerField(default=0)),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("tags", models.JSONField(default=list)),
                ("equipped", models.BooleanField(default=False)),
                ("notes", models.CharField(blank=True, max_length=200)),
                ("uses", models.PositiveIntegerField(default=0)),
                ("capacity", models.PositiveIntegerField(default=0)),
                ("broken", models.BooleanField(default=False)),
                ("readying", models.BooleanField(default=False)),
                ("extras", models.JSONField(default=dict)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Modifier",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("label", models.CharField(max_length=200)),
                ("bonus", models.IntegerField(default=0)),
                ("die", models.PositiveSmallIntegerField(null=True)),
                ("swap", models.PositiveSmallIntegerField(null=True)),
                ("kind", models.CharField(blank=True, max_length=40)),
                ("raises", models.CharField(blank=True, max_length=40)),
                ("moves", models.JSONField(default=list)),
                ("offered", models.BooleanField(default=False)),
                ("until", models.CharField(blank=True, max_length=40)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "style",
                    models.CharField(
                        choices=[
                            ("change", "Change"),
                            ("private", "Private"),
                            ("rule", "Rule"),
                            ("answer", "Answer"),
                            ("override", "Override"),
                        ],
                        default="change",
                        max_length=10,
                    ),
                ),
                ("label", models.TextField(blank=True)),
                ("text", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sheets.character"
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="sheets.event"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="campaign",
            name="ruleset",
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="sheets.ruleset"),
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60)),
                ("is_gm", models.BooleanField(default=False)),
                ("token", models.CharField(default=sheets.models.tokens.new_token, max_length=32, unique=True)),
                ("key", models.CharField(blank=True, max_length=64)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="sheets.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="event",
            name="seat",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="sheets.seat"
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="seat",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="characters", to="sheets.seat"
            ),
        ),
        migrations.CreateModel(
            name="SeatLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(default=sheets.models.tokens.new_token, max_length=32, unique=True)),
                ("expires", models.DateTimeField()),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="links", to="sheets.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SeatRequest",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(default=sheets.models.tokens.new_token, max_length=32, unique=True)),
                ("approved", models.BooleanField(null=True)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="requests", to="sheets.seat"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("first_event", models.PositiveBigIntegerField()),
                ("started", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended", models.DateTimeField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sessions", to="sheets.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="Stat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=40)),
                ("name", models.CharField(blank=True, max_length=60)),
                ("value", models.IntegerField(default=0)),
                ("maximum", models.IntegerField()),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
        ),
        migrations.CreateModel(
            name="Text",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=40)),
                ("text", models.TextField(blank=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
        ),
        migrations.CreateModel(
            name="Track",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=40)),
                ("value", models.IntegerField(default=0)),
                ("maximum", models.IntegerField(null=True)),
                ("faced", models.BooleanField(default=False)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
        ),
        migrations.CreateModel(
            name="Agreement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(choices=[("line", "Line"), ("ruling", "Ruling")], max_length=10)),
                ("text", models.CharField(max_length=200)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="agreements", to="sheets.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [models.UniqueConstraint(fields=("campaign", "kind", "text"), name="agreed_once")],
            },
        ),
        migrations.CreateModel(
            name="Bond",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("present", models.BooleanField(default=False)),
                ("text", models.CharField(max_length=200)),
                ("resolved", models.BooleanField(default=False)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sheets.character"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("other", models.F("character")), _negated=True), name="bond_with_another"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("model", models.CharField(max_length=40)),
                ("row", models.PositiveBigIntegerField()),
                ("operation", models.JSONField()),
                ("before", models.JSONField()),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="sheets.event"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "indexes": [models.Index(fields=["model", "row", "id"], name="changes_to_a_row")],
            },
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=120)),
                ("value", models.PositiveIntegerField(default=0)),
                ("character", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="sheets.character")),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("character", "key"), name="one_mark_per_key")],
            },
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("campaign", "name"), name="one_seat_per_name"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("cancelled_by__isnull", False)), fields=["cancelled_by"], name="cancelled"
            ),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="one_event_per_number"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key", ""), _negated=True), fields=("seat", "key"), name="one_event_per_tap"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("name", ""), _negated=True), name="character_has_a_name"
            ),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="one_session_per_number"),
        ),
        migrations.AddConstraint(
            model_name="stat",
            constraint=models.UniqueConstraint(fields=("character", "key"), name="one_stat_per_key"),
        ),
        migrations.AddConstraint(
            model_name="text",
            constraint=models.UniqueConstraint(fields=("character", "key"), name="one_text_per_key"),
        ),
        migrations.AddConstraint(
            model_name="track",
            constraint=models.UniqueConstraint(fields=("character", "key"), name="one_track_per_key"),
        ),
    ]
