"""The packaged fonts: what they can draw, and cutting them down."""
