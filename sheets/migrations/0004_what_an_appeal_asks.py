from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0003_appeals"),
    ]

    operations = [
        migrations.AddField(
            model_name="appeal",
            name="choices",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="appeal",
            name="sheet_ids",
            field=models.JSONField(default=list),
        ),
    ]
