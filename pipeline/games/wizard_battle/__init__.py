"""Team Wizard Battle."""
