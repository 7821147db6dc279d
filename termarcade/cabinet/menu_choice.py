"""The game and the mode that are chosen in the menu, which it remembers."""

from termarcade.cabinet.goals.career import Career
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN, game_ids, load_game


class MenuChoice:
    """Starts on the first game that has `mode`. With no mode, it waits for `recall`."""

    def __init__(self, mode: str, career: Career) -> None:
        self.games = list(BUILT_IN)
        self._changed = bool(mode)  # by the player, since it was last remembered
        self._recalled: tuple[str, str] | None = None
        self._has_plugins = False
        self._career = career
        self._wanted_mode = mode or DELUXE  # which outlasts browsing past a game that lacks it
        offers = (n for n, game in enumerate(self.games) if mode in ("", *load_game(game).modes))
        self._place(next(offers, 0))

    @property
    def settled(self) -> bool:
        """Whether it is no longer waiting to hear the last choice."""
        return self._changed or self._career.known

    def mode_of(self, game: str) -> str:
        """Give the mode that a game would be played in."""
        modes = load_game(game).modes
        return self._wanted_mode if self._wanted_mode in modes else modes[0]

    def select(self, place: int, mode: str = "") -> None:
        """Choose a game by its place, which goes round, and perhaps another mode."""
        self._changed, self._wanted_mode = True, mode or self._wanted_mode
        self._place(place)

    def add_plugins(self) -> None:
        """Offer the games of other packages too, unless that has been done."""
        if not self._has_plugins:
            self._has_plugins = True
            self.games += [game for game in game_ids() if game not in BUILT_IN]

    def recall(self) -> None:
        """Take up the last choice, from the store or a title card, unless one is being made."""
        last = self._career.progress.choice()
        if last and last != self._recalled and not self._changed:
            self.add_plugins()
            self._recalled, self._wanted_mode = last, last[1]
            self._place(self.games.index(last[0]) if last[0] in self.games else 0)

    def remember(self) -> None:
        """Keep the choice for next time, if it has changed."""
        if self._changed:
            self._changed, self._recalled = False, (self.game.id, self.mode)
            self._career.choose(*self._recalled)

    def _place(self, place: int) -> None:
        self.place = place % len(self.games)
        self.game = load_game(self.games[self.place])
        self.mode = self.mode_of(self.game.id)
