"""The Django project: its settings, addresses and middleware."""
