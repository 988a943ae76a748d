from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moves", "0008_whispers"),
    ]

    operations = [
        migrations.AddField(
            model_name="amendment",
            name="tier",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
    ]
