"""The game and the mode that are chosen in the menu, which it remembers."""

from termarcade.cabinet.goals.career import Career
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN, game_ids, load_game


class MenuChoice:
    """Starts on the first game that has `mode`. With no mode, it waits for `recall`."""

    def __init__(self, mode: str, career: Career) -> None:
        self.games = list(BUILT_IN)
        self.settled = bool(mode)  # until it is, the last choice may yet come from the store
        self._career = career
        self._wanted_mode = mode or DELUXE  # which outlasts browsing past a game that lacks it
        offers = (n for n, game in enumerate(self.games) if mode in ("", *load_game(game).modes))
        self._place(next(offers, 0))
        self._opened_on = self.game.id, self.mode

    def mode_of(self, game: str) -> str:
        """Give the mode that a game would be played in."""
        modes = load_game(game).modes
        return self._wanted_mode if self._wanted_mode in modes else modes[0]

    def select(self, place: int, mode: str = "") -> None:
        """Choose a game by its place, which goes round, and perhaps another mode."""
        self.settled, self._wanted_mode = True, mode or self._wanted_mode
        self._place(place)

    def add_plugins(self) -> None:
        """Offer the games of other packages too."""
        self.games += [game for game in game_ids() if game not in BUILT_IN]

    def recall(self) -> None:
        """Take up the last choice, once the store has given it, unless another has been made."""
        if self._career.known and not self.settled:
            game, mode = self._career.progress.choice() or self._opened_on
            self.select(self.games.index(game) if game in self.games else 0, mode)
            self._opened_on = self.game.id, self.mode

    def remember(self) -> None:
        """Keep the choice for next time, if it has changed."""
        if (choice := (self.game.id, self.mode)) != self._opened_on:
            self._opened_on = choice
            self._career.gain([self._career.progress.next_choice(*choice)])

    def _place(self, place: int) -> None:
        self.place = place % len(self.games)
        self.game = load_game(self.games[self.place])
        self.mode = self.mode_of(self.game.id)
