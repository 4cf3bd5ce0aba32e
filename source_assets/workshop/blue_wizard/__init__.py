"""The Blue team's wizard, with a beard and an ice crystal."""
