from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Pass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.BigIntegerField(db_index=True, help_text="Unix seconds of real time.")),
                ("source", models.CharField(help_text="serve, tick or scheduler.", max_length=16)),
                (
                    "milliseconds",
                    models.PositiveIntegerField(
                        help_text="Empty while it runs, or if it was killed.", null=True
                    ),
                ),
                ("advanced", models.PositiveIntegerField(default=0)),
                (
                    "skipped",
                    models.PositiveIntegerField(default=0, help_text="Locked by a page or by another pass."),
                ),
                ("errors", models.PositiveIntegerField(default=0)),
                ("first_errors", models.TextField(blank=True)),
                (
                    "resume_after",
                    models.BigIntegerField(default=0, help_text="The last Territory, if time ran out."),
                ),
            ],
            options={
                "verbose_name_plural": "passes",
            },
        ),
    ]
