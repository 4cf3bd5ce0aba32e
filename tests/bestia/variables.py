def is_bestias(name):
    return name.startswith(("BESTIA_", "EMAIL_")) or name in (
        "DATABASE_URL",
        "CRON_SECRET",
        "DJANGO_SETTINGS_MODULE",
    )
