"""The body plans that the pipeline tells apart."""

from typing import Literal, get_args

Plan = Literal["biped", "quadruped", "winged", "many-legged", "serpent", "fish", "blob"]
PLANS: tuple[Plan, ...] = get_args(Plan)
