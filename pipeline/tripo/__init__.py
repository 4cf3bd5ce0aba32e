"""Makes a rigged, animated character through Tripo's v3 API."""
