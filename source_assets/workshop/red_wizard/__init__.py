"""The Red team's wizard, with plaits and a flame."""
