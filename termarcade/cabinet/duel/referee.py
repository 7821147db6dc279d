"""Every duel in one arcade."""

import os
from collections.abc import Callable, Sequence

from termarcade.cabinet.duel.match import Match
from termarcade.cabinet.duel.protocol import (
    ChangeBots,
    Join,
    Leave,
    Listing,
    Open,
    Order,
    Place,
    Player,
    Ready,
    Report,
    View,
)
from termarcade.store.progress import BOT_DUEL_WINS, BOT_DUELS, DUEL_WINS, DUELS, Gain

CODE_LENGTH = 4
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that a code spells no word and no game
MOST_DUELS = 1000
_REPLACED = "You have joined this duel from somewhere else."


class Referee:
    """Takes players' orders. `record` is given each person's gains at the end of a round."""

    def __init__(self, record: Callable[[str, list[Gain]], object]) -> None:
        self._record = record
        self._matches: dict[str, Match] = {}
        self._places: dict[str, Match | str] = {}  # by owner: their duel, or why they have none

    def __len__(self) -> int:
        return len(self._matches)

    def has(self, code: str) -> bool:
        """Say whether there is a duel with a code."""
        return code.upper() in self._matches

    def awaiting(self, player: Player, game: str = "") -> str:
        """Give the code of a duel, of one game or any, from which a player was cut off."""
        matches = (each for each in self._matches.values() if game in ("", each.game))
        return next((each.code for each in matches if each.awaits(player)), "")

    def handle(self, player: Player, order: Order) -> None:
        """Act on an order."""
        if isinstance(order, Open | Join | Leave):
            self._leave(player, on_purpose=not isinstance(order, Leave) or order.on_purpose)
        if isinstance(order, Open):
            self._open(player, order)
        elif isinstance(order, Join):
            self._join(player, order.code.upper())
        elif isinstance(duel := self._places.get(player.owner), Match):
            match order:
                case Report():
                    duel.report(player.owner, order)
                case Ready(rounds):
                    duel.ready(player.owner, rounds)
                case ChangeBots(fewest):
                    duel.change_bots(fewest)

    def advance(self, now: float) -> None:
        """Begin and end rounds, and forget the duels that everyone has left."""
        for duel in list(self._matches.values()):
            if result := duel.advance(now):
                self._record_result(duel.game, result)
            if duel.deserted:
                del self._matches[duel.code]

    def view(self, owner: str) -> View | str | None:
        """Give a player's view, or why they have no seat, or None if they asked for none."""
        place = self._places.get(owner)
        return (place.view(owner) or _REPLACED) if isinstance(place, Match) else place

    def listings(self) -> list[Listing]:
        """List the duels, the oldest first."""
        return [duel.listing() for duel in self._matches.values()]

    def _leave(self, player: Player, *, on_purpose: bool) -> None:
        if isinstance(duel := self._places.pop(player.owner, None), Match):
            duel.leave(player.owner, on_purpose=on_purpose)

    def _open(self, player: Player, order: Open) -> None:
        if code := self.awaiting(player, order.game):
            self._join(player, code)
        elif len(self._matches) >= MOST_DUELS:
            self._places[player.owner] = "This arcade has too many duels just now."
        else:
            code = self._new_code()
            duel = self._matches[code] = Match(code, order.game, order.difficulty)
            self._join(player, code)
            for _ in range(order.bots):
                duel.change_bots(order.bots)

    def _join(self, player: Player, code: str) -> None:
        if duel := self._matches.get(code):
            self._places[player.owner] = duel.join(player) or duel
        else:
            self._places[player.owner] = "That duel is over."

    def _new_code(self) -> str:
        while True:
            letters = (CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in os.urandom(CODE_LENGTH))
            if (code := "".join(letters)) not in self._matches:
                return code

    def _record_result(self, game: str, result: Sequence[Place]) -> None:
        people = [place for place in result if not place.is_bot]
        played, won = (DUELS, DUEL_WINS) if len(people) > 1 else (BOT_DUELS, BOT_DUEL_WINS)
        for place in people:
            wins = [Gain(game, won)] if place.won else []
            self._record(place.owner, [Gain(game, played), *wins])


class LocalDuels:
    """A `DuelClient` for a referee in this process, which it also keeps on time."""

    def __init__(self, referee: Referee, player: Callable[[], Player], *, shared: bool) -> None:
        self.shared = shared
        self._referee = referee
        self._player = player

    def send(self, order: Order) -> None:
        """Give an order."""
        self._referee.handle(self._player(), order)

    def poll(self, now: float) -> View | str | None:
        """Give the latest view, or why there is no seat."""
        self._referee.advance(now)
        return self._referee.view(self._player().owner)

    def listings(self) -> Sequence[Listing]:
        """List the duels."""
        return self._referee.listings()
