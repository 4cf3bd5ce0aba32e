"""What templates and views show things with: strings, static files, instants and numbers."""
