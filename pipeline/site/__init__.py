"""From a project and a Game to a folder that any static host can serve. It knows no game."""
