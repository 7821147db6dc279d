"""The benchmark: the real command on a pseudo-terminal, beside its peers. Linux only."""
