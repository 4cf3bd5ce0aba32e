"""What the three monsters are made with."""
