"""Accounts, the limits on guessing them, and the naming of a chief."""
