"""One package a game. None imports another."""
