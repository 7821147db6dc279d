"""A small chip synthesiser, in the standard library alone."""
