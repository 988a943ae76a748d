from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moves", "0001_initial"),
        ("sheets", "0003_appeals"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="prompt",
            name="waiting_prompts",
        ),
        migrations.RemoveIndex(
            model_name="prompt",
            name="optional_offers",
        ),
        migrations.AddField(
            model_name="amendment",
            name="withdraws",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="prompt",
            name="lapsed",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="roll",
            name="ruled_tier",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddIndex(
            model_name="prompt",
            index=models.Index(condition=models.Q(("present", True)), fields=["character"], name="prompts_that_wait"),
        ),
    ]
