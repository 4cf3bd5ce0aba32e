"""A plain figure of human proportions. Its clips are retargeted to humanoids that lack their own."""
