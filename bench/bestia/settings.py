"""Bestia's own, with a bare view to compare with, and passes that may take as long as they need."""

from bestia.server.settings import *  # noqa: F403
from bestia.server.settings import MIDDLEWARE as _MIDDLEWARE

ROOT_URLCONF = "bench.bestia.urls"
MIDDLEWARE = ["bench.bestia.urls.counting_queries", *_MIDDLEWARE]
BESTIA_PASS_BUDGET_SECONDS = 600
