"""One verb a file, from a model to a model. None imports another; cast/bake.py has their order."""
