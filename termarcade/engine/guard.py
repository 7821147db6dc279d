"""The one guard around a game's code, which turns whatever it raises into a `GameFault`."""

from types import TracebackType

from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.graphics.text import printable

# The member of `Game` behind each part that is not named after one.
_MEMBERS = {"drawing": "draw", "mouse steering": "follow", "migration": "migrate"}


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
        self, _kind: object, error: BaseException | None, _trace: TracebackType | None
    ) -> None:
        if error is not None and not isinstance(error, (self._passing, KeyboardInterrupt)):
            cause = _describe(self._game, self._part, error)
            raise GameFault(self._game, self._part, cause) from error


def _describe(game: AnyGame, part: str, error: BaseException) -> str:
    from termarcade.engine import blame  # slow to import, and needed only after a fault

    return blame.describe(error, getattr(game, _MEMBERS.get(part, part), None))
