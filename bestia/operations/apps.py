from django.apps import AppConfig
from django.core import checks
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate


class OperationsConfig(AppConfig):
    name = "bestia.operations"

    def ready(self) -> None:
        from bestia.operations import database, migration_guard

        connection_created.connect(database.refuse_other_environments)
        pre_migrate.connect(migration_guard.refuse_losses, sender=self)
        checks.register(migration_guard.check_migrations, "migrations")
