"""For a real server in a test: two hundred hashes by Argon2 would take most of its time."""

from bestia.server.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
