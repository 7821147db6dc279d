"""Watching a replay."""

from typing import Any

from termarcade.cabinet.screen import Hint, Screen
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import Line, hud
from termarcade.engine.clock import as_time, ticks
from termarcade.engine.codec import BadData
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BAR, CYAN, GOLD
from termarcade.engine.graphics.text import Span
from termarcade.engine.replay.playback import Playback

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SEEK_TICKS = ticks(5)
AFTERGLOW_TICKS = ticks(1.5)
_VERDICTS = {"won": "You win!", "lost": "Game Over", "playing": "The recording ends here"}


class Viewer(Screen):
    """A replay, with pause, speed and seek."""

    own_keys = ("esc",)

    def __init__(self, session: Session, playback: Playback[Any]) -> None:
        super().__init__(session)
        self.playback = playback
        self._speed = SPEEDS.index(1)
        self._owed = 0.0  # ticks of the replay
        self._paused = False

    @property
    def moving(self) -> bool:
        """It moves until it is paused, or the last sparks are out."""
        return not (self._paused or self._ended)

    @property
    def _ended(self) -> bool:
        run = self.playback.run
        return self.playback.finished and (not run.over or run.afterglow >= AFTERGLOW_TICKS)

    def tick(self, now: float) -> None:
        """Play as many ticks as the speed asks for."""
        count, self._owed = divmod(self._owed + SPEEDS[self._speed], 1)
        try:
            events = [event for _ in range(int(count)) for event in self.playback.step()]
        except BadData as error:
            self._give_up(error)
            return
        if SPEEDS[self._speed] <= 1:
            self.session.sound_events(self.playback.run.game, events)

    def act(self, action: str) -> None:
        """Pause, change speed, seek, or leave."""
        here, end = self.playback.tick, self.playback.recording.ticks
        places = {"left": here - SEEK_TICKS, "right": here + SEEK_TICKS, "end": end}
        if action in ("pause", "fire", "enter"):
            self._paused = not self._paused
        elif action in ("up", "down"):
            faster = self._speed + (1 if action == "up" else -1)
            self._speed = min(max(faster, 0), len(SPEEDS) - 1)
        elif action in (*places, "home", "restart"):
            try:
                self.playback.seek(places.get(action, 0))
            except BadData as error:
                self._give_up(error)
        elif action in ("quit", "esc", "backspace"):
            self.session.close(self)

    def stalled(self) -> None:
        """Play on: nothing is at stake."""

    def interrupt(self) -> None:
        """Pause."""
        self._paused = True

    def draw(self, canvas: Canvas) -> None:
        """Draw the run, and what the viewer should know about it."""
        playback = self.playback
        playback.run.draw(canvas)
        marks = ["Made under older rules"] * playback.older_rules + ["Paused"] * self._paused
        if marks := marks + [_VERDICTS[playback.recording.outcome]] * self._ended:
            canvas.text(WIDTH / 2, 3, f" {' · '.join(marks)} ", GOLD, BAR)

    def heading(self) -> tuple[Line, Line]:
        """Give the run's HUD, and the place in the replay."""
        place = f"{as_time(self.playback.tick)}/{as_time(self.playback.recording.ticks)}"
        return hud(self.playback.run), [Span(f" ► {place} x{SPEEDS[self._speed]}", CYAN)]

    def music(self) -> str:
        """Play the game's music while the replay moves."""
        return self.playback.run.music if self.moving else ""

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [
            Hint("Space", "pause", "fire"),
            Hint("←→", "seek", "right"),
            Hint("↑↓", "speed", "up"),
            Hint("Home", "rewind", "home"),
            Hint("Q", "leave the replay", "quit"),
        ]

    def _give_up(self, error: BadData) -> None:
        self.session.close(self)
        self.session.notices.warn(f"Cannot play the replay: {error}")
