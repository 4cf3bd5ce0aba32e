"""The static files of Bestia, whose server is the `bestia` package."""
