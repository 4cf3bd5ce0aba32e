"""What the cast of Team Wizard Battle shares: a wizard's body and clothes, and the five moves."""
