from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Installation",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("is_production", models.BooleanField(default=False)),
                ("speed", models.PositiveIntegerField(default=1)),
                ("real_anchor", models.BigIntegerField(default=0)),
                ("game_anchor", models.BigIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="installation_one_row"),
                    models.CheckConstraint(
                        condition=models.Q(("speed__gte", 1)), name="installation_time_runs"
                    ),
                ],
            },
        ),
    ]
