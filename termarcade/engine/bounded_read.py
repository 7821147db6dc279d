"""Reading a file that may be of any size."""

from pathlib import Path


def read_bounded(path: Path, limit: int) -> bytes:
    """Read as much of a file as shows whether it is within a limit, or raise `OSError`."""
    with path.open("rb") as file:
        return file.read(limit + 1)
