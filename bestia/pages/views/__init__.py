"""One module for each section of the navigation."""
