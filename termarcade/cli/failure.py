"""Ending a command with a message in place of a traceback."""

FAILED = 1
BAD_USAGE = 2


class Failure(Exception):
    """A cause and its remedy, with the exit status that goes with them."""

    def __init__(self, message: str, status: int = BAD_USAGE) -> None:
        super().__init__(message)
        self.status = status
