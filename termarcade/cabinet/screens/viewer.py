"""Watching a replay."""

from types import MappingProxyType
from typing import Any

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.text import Heading, hud
from termarcade.engine.clock import as_time, ticks
from termarcade.engine.codec import BadData
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.ink import BAR, CYAN, GOLD
from termarcade.engine.graphics.text import Span
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.playback import Playback
from termarcade.engine.run import AFTERGLOW_TICKS
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SEEK_TICKS = ticks(5)
SEEK_WORK_TICKS = 75  # of the replay, played in one tick of a seek: a held key must not stall
_VERDICTS = {"won": "You win!", "lost": "Game Over", "playing": "The recording ends here"}


class Viewer(Screen):
    """A replay, with pause, speed and seek."""

    own_keys = MappingProxyType({"esc": Action.BACK})

    def __init__(self, playback: Playback[Any], cues: Cues, notices: Notices) -> None:
        self._cues = cues
        self._notices = notices
        self.playback = playback
        self._speed = SPEEDS.index(1)
        self._owed = 0.0  # ticks of the replay
        self._paused = False
        self._target: int | None = None  # of a seek that is under way

    @property
    def moving(self) -> bool:
        """It moves until it is paused, or the last sparks are out."""
        return self._target is not None or not (self._paused or self._ended)

    @property
    def _ended(self) -> bool:
        run = self.playback.run
        return self.playback.finished and (not run.over or run.afterglow >= AFTERGLOW_TICKS)

    @property
    def _place(self) -> int:
        return self.playback.tick if self._target is None else self._target

    def tick(self, now: float) -> Route | None:
        """Go on with a seek, or play as many ticks as the speed asks for."""
        if self._target is not None:
            return self._seek(self._target)
        count, self._owed = divmod(self._owed + SPEEDS[self._speed], 1)
        try:
            events = [event for _ in range(int(count)) for event in self.playback.step()]
        except BadData as error:
            return self._give_up(error)
        if SPEEDS[self._speed] <= 1:
            self._cues.play_events(self.playback.run.variant, events)
        return None

    def handle(self, command: Command) -> Route | None:
        """Pause, change speed, seek, or leave."""
        if command in (Action.PAUSE, Action.FIRE, Action.CONFIRM):
            self._paused = not self._paused
        elif command in (Action.UP, Action.DOWN):
            faster = self._speed + (1 if command is Action.UP else -1)
            self._speed = min(max(faster, 0), len(SPEEDS) - 1)
        elif (tick := self._seek_target(command)) is not None:
            self._target = min(max(tick, 0), self.playback.recording.ticks)
        return Go.BACK if command in (Action.QUIT, Action.BACK) else None

    def interrupt(self) -> None:
        """Pause."""
        self._paused = True

    def shown_run(self) -> GuardedRun[Any] | None:
        """Give the run on show."""
        return self.playback.run

    def recover(self, fault: GameFault) -> Route | None:
        """Stop watching."""
        self.playback.broken = True
        return Go.BACK

    def draw(self, surface: Surface) -> None:
        """Draw the run, and what the viewer should know about it."""
        playback = self.playback
        playback.run.draw(surface.field)
        recording = playback.recording
        verdict = "Time!" if recording.options.duel else _VERDICTS[recording.outcome]
        marks = {
            "Made under older rules": playback.older_rules,
            "Paused": self._paused,
            verdict: self._ended,
        }
        if text := " · ".join(mark for mark, applies in marks.items() if applies):
            surface.text(WIDTH / 2, 3, f" {text} ", GOLD, BAR)

    def heading(self) -> Heading:
        """Give the run's HUD, and the place in the replay."""
        place = f"{as_time(self._place)}/{as_time(self.playback.recording.ticks)}"
        return hud(self.playback.run), [Span(f" ► {place} x{SPEEDS[self._speed]}", CYAN)]

    def music(self) -> str:
        """Play the game's music while the replay moves."""
        return self.playback.run.music if self.moving and not self._paused else ""

    def tune_tick(self) -> int | None:
        """Keep the music in step only at the speed of play."""
        return super().tune_tick() if SPEEDS[self._speed] == 1 and self._target is None else None

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [
            Hint("Space", "pause", Action.FIRE),
            Hint("←→", "seek", Action.RIGHT),
            Hint("↑↓", "speed", Action.UP),
            Hint("Home", "rewind", Action.HOME),
            Hint("Q", "leave the replay", Action.QUIT),
        ]

    def _seek(self, target: int) -> Route | None:
        try:
            self.playback.seek(target, SEEK_WORK_TICKS)
        except BadData as error:
            return self._give_up(error)
        if self.playback.tick == target:
            self._target = None
        return None

    def _seek_target(self, command: Command) -> int | None:
        here = self._place
        targets: dict[Command, int] = {
            Action.LEFT: here - SEEK_TICKS,
            Action.RIGHT: here + SEEK_TICKS,
            Action.HOME: 0,
            Action.RESTART: 0,
            Action.END: self.playback.recording.ticks,
        }
        return targets.get(command)

    def _give_up(self, error: BadData) -> Route:
        self.playback.broken = True
        self._notices.warn(f"Cannot play the replay: {error}")
        return Go.BACK
