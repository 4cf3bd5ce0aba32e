"""What `verify` checks of any game: its files on the host, and what the browser was refused."""
