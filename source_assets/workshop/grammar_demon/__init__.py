"""The Grammar Demon, a smug know-all with a red pencil."""
