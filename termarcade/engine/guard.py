"""The one guard around a game's code, which turns whatever it raises into a `GameFault`."""

from pathlib import PurePath
from types import TracebackType

from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.graphics.text import printable

MAX_CAUSE = 160  # letters


class GameFault(BadData):
    """A game failed, and the message names it and the cause.

    It is a kind of `BadData` because, on a stored state, either may be to blame.
    """

    def __init__(self, game: AnyGame, part: str, cause: str) -> None:
        super().__init__(printable(f"{game.title} failed in its {part}: {cause}"))
        self.game_id = game.id


class Guard:
    """A `with` block for one part of a game. Keep the arcade's own work outside it.

    Ctrl-C goes through as it is, and so does an error of the kind `passing`.
    """

    __slots__ = ("_game", "_part", "_passing")

    def __init__(self, game: AnyGame, part: str, passing: type[Exception] = GameFault) -> None:
        self._game = game
        self._part = part
        self._passing = passing

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, _kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error is not None and not isinstance(error, (self._passing, KeyboardInterrupt)):
            raise GameFault(self._game, self._part, _describe(error, trace)) from error


def _describe(error: BaseException, trace: TracebackType | None) -> str:
    import traceback  # slow to import, and needed only after a fault

    if isinstance(error, BadData):
        return str(error)[:MAX_CAUSE]
    cause = traceback.format_exception_only(error)[-1].strip()[:MAX_CAUSE]
    *_, (frame, line) = traceback.walk_tb(trace)
    return f"{cause} ({PurePath(frame.f_code.co_filename).name}, line {line})"
