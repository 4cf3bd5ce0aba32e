"""What the database itself refuses. A constraint cannot compare a row with what it was, so these are triggers.

SQLite drops a table's triggers when a migration rebuilds it: that migration must call `create` again.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

_GOES_BACK = "NEW.computed_until < OLD.computed_until"
_REFUSALS = {
    "territory_bookmark": ("world_territory", _GOES_BACK, "a bookmark cannot go back"),
    "world_bookmark": ("world_world", _GOES_BACK, "a bookmark cannot go back"),
    "world_shape": (
        "world_world",
        "NEW.seed <> OLD.seed OR NEW.radius <> OLD.radius OR NEW.heart <> OLD.heart OR NEW.crown < OLD.crown",
        "a World keeps its seed, radius and Heart, and its Crown never narrows",
    ),
    "cell_fixed": ("world_cell", "1 = 1", "a stored Cell never changes"),
    "home_fixed": ("world_claim", "OLD.is_home", "a Home can never be taken"),
}
_POSTGRESQL_FUNCTION = """
CREATE OR REPLACE FUNCTION bestia_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN RAISE EXCEPTION USING MESSAGE = TG_ARGV[0], ERRCODE = 'check_violation'; END $$
"""


def create(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    is_sqlite = editor.connection.vendor == "sqlite"
    if not is_sqlite:
        editor.execute(_POSTGRESQL_FUNCTION, None)
    for name, (table, condition, reason) in _REFUSALS.items():
        when = f"{name} BEFORE UPDATE ON {table} FOR EACH ROW WHEN ({condition})"
        if is_sqlite:
            editor.execute(
                f"CREATE TRIGGER IF NOT EXISTS {when} BEGIN SELECT RAISE(ABORT, '{reason}'); END", None
            )
        else:
            editor.execute(
                f"CREATE OR REPLACE TRIGGER {when} EXECUTE FUNCTION bestia_refuse('{reason}')", None
            )


class Migration(migrations.Migration):
    dependencies = [("world", "0001_initial")]
    operations = [migrations.RunPython(create)]
