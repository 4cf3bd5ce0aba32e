"""The rules of Bestia, in plain Python. Instants are whole seconds of game time, and are always given."""
