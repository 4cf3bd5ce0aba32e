"""The glTF format: reading, writing and posing. It knows nothing of the game."""
