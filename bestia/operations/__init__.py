"""Running Bestia: deploying, passes, health, backups and the control page."""
