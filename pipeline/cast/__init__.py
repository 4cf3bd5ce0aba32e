"""From an artist's files to a character on the roster. It knows no game."""
