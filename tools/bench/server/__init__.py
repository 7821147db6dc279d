"""Load on an SSH arcade of its own, on loopback: `python -m tools.bench.server --help`."""
