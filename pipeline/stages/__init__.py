"""A character's journey from the artist's files to the game, one verb a file."""
