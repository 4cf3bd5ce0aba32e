"""Each public function of these modules models the species whose id is its name."""

from collections.abc import Callable
from inspect import getmembers, isfunction

from ..beast import Beast
from . import birds, crawlers, giants, grazers, hunters, reptiles, small

SCRIPTS: dict[str, Callable[[Beast], None]] = {
    name.replace("_", "-"): script
    for module in (birds, crawlers, giants, grazers, hunters, reptiles, small)
    for name, script in getmembers(module, isfunction)
    if script.__module__ == module.__name__ and not name.startswith("_")
}
