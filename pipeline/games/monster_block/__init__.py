"""Monster Block: 45 seconds to wreck a toy city."""
