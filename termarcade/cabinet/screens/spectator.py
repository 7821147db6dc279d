"""Watching another player, live."""

from typing import Any

from termarcade.cabinet.broadcast import Watchable
from termarcade.cabinet.cues import Cues
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.text import Heading, dialog, hud
from termarcade.engine.clock import ticks
from termarcade.engine.graphics.ink import CYAN
from termarcade.engine.graphics.text import Span, clip
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.feed import FeedPlayer
from termarcade.games import load_game
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface

MAX_CATCH_UP = ticks(1)  # further behind than this, a new feed is quicker than playing the pads
_NAME_WIDTH = 14  # cells, beside the widest HUD
_STOP = Hint("Q", "stop watching", Action.QUIT)
_DOINGS = {"browsing": "is between games", "paused": "has paused", "left": "has left"}


class Spectator(Screen):
    """Plays another player's feed on a run of its own. None of their bytes come across."""

    def __init__(self, other: Watchable, cues: Cues) -> None:
        self._other = other
        self._cues = cues
        self._presence = other.presence()
        self._player = self._join()

    @property
    def moving(self) -> bool:
        """It moves until the other player leaves."""
        return self._presence.activity != "left"

    def tick(self, now: float) -> None:
        """Catch up with the other player, and sound what happened."""
        before, self._presence = self._presence, self._other.presence()
        if before.run_number != self._presence.run_number or self._player is None:
            self._player = self._join()
        if player := self._player:
            player.extend(self._other.pads_after(player.received))
            if player.waiting > MAX_CATCH_UP:
                self._player = self._join()
                return
            for _ in range(player.waiting or 1):  # with no pad, the last sparks still die down
                self._cues.play_events(player.run.variant, player.step())

    def handle(self, command: Command) -> Route | None:
        """Stop watching."""
        return Go.BACK if command in (Action.QUIT, Action.PAUSE, Action.BACK) else None

    def shown_run(self) -> GuardedRun[Any] | None:
        """Give the run on show."""
        return self._player.run if self._player else None

    def recover(self, fault: GameFault) -> Route | None:
        """Stop watching."""
        return Go.BACK

    def draw(self, surface: Surface) -> None:
        """Draw their run, and say so if it is not moving."""
        name, activity, *_ = self._presence
        doing = _DOINGS.get(activity)
        if player := self._player:
            player.run.draw(surface.field)
            if doing and player.run.over:
                doing = f"has {'finished' if player.run.options.duel else player.run.state.outcome}"
        elif self._presence.game:  # their run is on its way from another process
            doing = None
        if doing:
            dialog(surface, [[Span(name, CYAN), Span(f" {doing}")]])

    def heading(self) -> Heading:
        """Give their HUD and their name."""
        name = clip(self._presence.name, _NAME_WIDTH)
        return hud(self._player.run) if self._player else [], [Span(f"► {name}", CYAN)]

    def music(self) -> str:
        """Play what they would hear."""
        playing = self._presence.activity == "playing"
        return self._player.run.music if self._player and playing else ""

    def hints(self) -> list[Hint]:
        """Give the way back, after the standings of any duel."""
        duel = self._presence.duel
        return [Hint("", duel), Hint("Q", "back", Action.QUIT)] if duel else [_STOP]

    def _join(self) -> FeedPlayer[Any] | None:
        feed = self._other.feed()
        return FeedPlayer(load_game(feed.game), feed) if feed else None
