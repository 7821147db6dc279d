"""One player's arcade. It takes bytes and the time, and gives bytes and cues."""

from collections.abc import Mapping
from math import ceil

from termarcade.cabinet.bars import Bars
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import centred
from termarcade.engine.clock import TICK_SECONDS, TICKS_PER_SECOND, ticks
from termarcade.engine.graphics.ink import BLACK, Look
from termarcade.engine.graphics.text import Span
from termarcade.terminal.connection import Connection
from termarcade.terminal.display import SMALLEST
from termarcade.terminal.events import Key, Mouse

MAX_CATCH_UP = ticks(0.25)  # after a longer stall the game pauses: nobody should die unseen
MAX_SLEEP = ticks(0.1)  # however rare the frames, so that sleep is never taken for a stall
_REPEATABLE = ("left", "right", "up", "down")


class Cabinet:
    """Runs a session's screens on a terminal that the host reads and writes."""

    def __init__(self, session: Session, environment: Mapping[str, str], size: tuple[int, int]):
        self.session = session
        self.connection = Connection(environment, size, kitty=session.settings.kitty)
        self.request = ""  # for the host to act on: "ctrl-c" or "ctrl-z"
        self._tick = 0  # the last one played, counted from the clock's zero
        self._frame_credit = 0  # grows by the frame rate each tick; a frame costs 60
        self._stale = True
        self.resize(size)

    @property
    def closed(self) -> bool:
        """Whether the player has left."""
        return not self.session.screens

    def opening(self, size: tuple[int, int]) -> bytes:
        """Give the bytes that take over the terminal, at first or after a suspension."""
        self.resize(size)
        return self.connection.handshake.opening()

    def closing(self) -> bytes:
        """Give the bytes that put the terminal back as it was."""
        self.interrupt()
        return self.connection.handshake.closing()

    def resize(self, size: tuple[int, int]) -> None:
        """Fit the picture to the window, and draw it anew."""
        self.connection.reset_display(self._look(), size)
        self._bars = Bars(self.connection.display.canvas)
        self._stale = True
        if not self.connection.display.fits:
            self.interrupt()

    def interrupt(self) -> None:
        """Pause, and let go of every key."""
        self.session.joystick.let_go()
        if not self.closed:
            self.session.screens[-1].interrupt()
            self._stale = True

    def receive(self, data: bytes, now: float) -> None:
        """Take bytes from the terminal."""
        if not self._moving():
            self._tick = _tick_at(now)
        for act in self.connection.read(data, now):
            if isinstance(act, Key):
                self._hear_key(act, now)
            elif isinstance(act, Mouse):
                self._hear_mouse(act)
            elif not act.gained:
                self.interrupt()
        self.session.joystick.exact = self.connection.handshake.releases

    def advance(self, now: float, *, can_draw: bool = True) -> bytes:
        """Play the ticks that are due, and give the bytes to send."""
        if (deadline := self.connection.decoder.deadline) is not None and now >= deadline:
            self.receive(b"", now)
        self._play_until(_tick_at(now))
        drawn = can_draw and not self.closed and (self._stale or self._frame_due(now))
        if drawn:
            self._draw()
        return self.connection.take_output(now, drawn=drawn)

    def wake_at(self) -> float | None:
        """Give the time at which to call `advance`, or None if only input can change anything."""
        if not self._moving():
            return self.connection.decoder.deadline
        owed = (TICKS_PER_SECOND - self._frame_credit) / self.session.settings.fps
        return (self._tick + min(max(ceil(owed), 1), MAX_SLEEP)) * TICK_SECONDS

    def _look(self) -> Look:
        settings, (colors, glyphs) = self.session.settings, self.connection.detected
        if settings.colors != "auto":
            colors = 0 if settings.colors == "none" else int(settings.colors)
        return Look(colors, "ascii" if settings.ascii else glyphs)

    def _moving(self) -> bool:
        screens = self.session.screens
        return bool(screens) and screens[-1].moving and self.connection.display.fits

    def _frame_due(self, now: float) -> bool:
        return self._frame_credit >= TICKS_PER_SECOND and self.connection.allowance.permits(now)

    def _play_until(self, due: int) -> None:
        if due - self._tick > MAX_CATCH_UP and self._moving():
            self.interrupt()
            self._tick = due
        while self._tick < due and self._moving():
            self._tick += 1
            self.session.screens[-1].tick(self._tick * TICK_SECONDS)
            self._frame_credit += self.session.settings.fps
            self._stale = self._stale or not self._moving()
        self._tick = due

    def _hear_key(self, key: Key, now: float) -> None:
        session = self.session
        action = session.settings.action_of(key.name)
        fresh = session.joystick.hear(key, action, now)
        if key.motion == "release" or self.closed:
            return
        if action in ("ctrl-c", "ctrl-z"):
            self.request = action
        elif action == "ctrl-l":
            self.resize(self.connection.display.size)
        elif fresh or action in _REPEATABLE:
            self._act(action)

    def _hear_mouse(self, mouse: Mouse) -> None:
        if mouse.motion != "press" or mouse.button or self.closed:
            return
        column, row = self.connection.display.to_frame(mouse.column, mouse.row)
        for button in (*self._bars.buttons, *self.session.screens[-1].buttons):
            if button.row == row and column in button.columns:
                self._act(button.action)
                return

    def _act(self, action: str) -> None:
        session, was_moving = self.session, self._moving()
        if action == "mute":
            session.settings.mute = not session.settings.mute
        elif self.connection.display.fits or action == "quit":
            session.screens[-1].act(action)
        self._stale = self._stale or not (was_moving and self._moving())

    def _draw(self) -> None:
        display, screen = self.connection.display, self.session.screens[-1]
        self._stale = False
        self._frame_credit %= TICKS_PER_SECOND
        if display.fits:
            screen.draw(display.canvas)
            self._bars.draw(screen)
            return
        frame, needed = display.frame, "{}x{}".format(*SMALLEST)
        frame.fill(0, 0, frame.columns, frame.rows, BLACK)
        lines = ("Paused", "Window too small", f"Need {needed}", "Have {}x{}".format(*display.size))
        for row, line in enumerate(lines, max(0, (frame.rows - len(lines)) // 2)):
            centred(frame, row, [Span(line)])


def _tick_at(now: float) -> int:
    """Number ticks from the clock's zero, so that cabinets which share a clock stay in step."""
    return int(now * TICKS_PER_SECOND + 1e-3)
