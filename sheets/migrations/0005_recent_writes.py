from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0004_what_an_appeal_asks"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="recent_writes",
            field=models.JSONField(default=list),
        ),
    ]
