"""Ending a command with a message in place of a traceback."""

FAILED = 1
BAD_USAGE = 2


class Failure(Exception):
    """A cause and its remedy, or a list of them, with the exit status that goes with them."""

    def __init__(self, message: str | list[str], status: int = BAD_USAGE) -> None:
        self.lines = [message] if isinstance(message, str) else message
        super().__init__(*self.lines)
        self.status = status
