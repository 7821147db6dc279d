"""One player's arcade. It takes bytes and the time, and gives bytes and cues."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from termarcade.cabinet.first_screens import first_screen
from termarcade.cabinet.load_meter import LoadMeter
from termarcade.cabinet.look_choice import LookChoice, choose_look
from termarcade.cabinet.painter import Painter
from termarcade.cabinet.routes import Route, ShowMenu, ShowTitle
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.session import Session
from termarcade.cabinet.stack import ScreenStack
from termarcade.cabinet.tick_clock import TickClock
from termarcade.cabinet.wasd_offer import WasdOffer
from termarcade.engine.clock import TICK_SECONDS, ticks
from termarcade.engine.guard import GameFault
from termarcade.input.actions import Action, Command
from termarcade.render.detail import Detail
from termarcade.terminal.connection import Connection
from termarcade.terminal.events import Focus, Key, Mouse

if TYPE_CHECKING:
    from termarcade.cabinet.router import Router

MAX_CATCH_UP = ticks(0.25)  # after a longer stall the game pauses: nobody should die unseen
MAX_WAIT = ticks(1)  # for a slow machine's frame, after which the game goes on where it was
MAX_SLEEP = ticks(0.1)  # however rare the frames, so that sleep is never taken for a stall
_FIXED_DETAIL = {"full": Detail.FULL, "low": Detail.PLAIN}
_WHEEL = {0: Action.SCROLL_UP, 1: Action.SCROLL_DOWN}


class Cabinet:
    """Runs a session's screens on a connection whose bytes the host carries."""

    def __init__(self, session: Session, connection: Connection, size: tuple[int, int]) -> None:
        self.request: Action | None = None  # INTERRUPT or SUSPEND, for the host to act on and clear
        self.last_input = 0.0  # when the player last did anything
        # When the music began, by the ticks and as of `advance`. None if it just loops.
        self.music_origin: float | None = None
        self._session = session
        self._connection = connection
        self._scheduler = connection.scheduler
        self._stack = ScreenStack(session.controller, session.broadcast)
        self._clock = TickClock()
        self._load = LoadMeter()
        self._wasd_offer = WasdOffer(session.preferences, session.notices)
        self._configured_for: Screen | None = None
        self.resize(size)

    @cached_property
    def _router(self) -> "Router":
        from termarcade.cabinet.router import (
            Router,  # with every screen: the first frame goes first
        )

        return Router(self._session, self._stack)

    @property
    def closed(self) -> bool:
        """Whether the player has left."""
        return self._stack.front is None

    @property
    def music(self) -> str:
        """The loop that should be playing now, or nothing."""
        front, settings = self._stack.front, self._session.settings
        return front.music() if front and settings.music and not settings.mute else ""

    def go(self, *routes: Route) -> None:
        """Open the first screens."""
        for route in routes:
            if self._stack.front is None and isinstance(route, ShowMenu | ShowTitle):
                self._stack.open(first_screen(route, self._session))
            else:
                self._survive(self._router.follow, route)

    def prepare(self) -> None:
        """Load what the first frame went without, so that the first key need not wait for it."""
        self._router.follow(None)

    def note_lateness(self, seconds: float, now: float) -> None:
        """Take how long after `wake_at` a frame was ready. A late machine is asked for less."""
        if self._moving() and self._load.follow(seconds, now):
            self._configured_for = None

    def opening(self, size: tuple[int, int]) -> bytes:
        """Give the bytes that take over the terminal, at first or after a suspension."""
        self.resize(size)
        glyphs = self._painter.look.glyphs != "ascii"
        return self._connection.opening(kitty=self._session.settings.kitty, glyphs=glyphs)

    def close(self) -> None:
        """Close every screen, which keeps any run in progress."""
        self._stack.close_all()
        self._session.store.retry()

    def look_for(self, size: tuple[int, int]) -> LookChoice:
        """Give the look that a window of this size is drawn in now, and why."""
        slow = "the link" if self._connection.needs_coarse_glyphs else ""
        slow = slow or ("the machine" if self._load.needs_coarse_glyphs else "")
        return choose_look(self._connection.detector.detected, self._session.settings, size, slow)

    def resize(self, size: tuple[int, int]) -> None:
        """Fit the picture to the window, and draw it anew."""
        detector, look = self._connection.detector, self.look_for(size).look
        self._painter = Painter(detector.capabilities, size, look, self._session.notices)
        detector.screen_spoilt = False
        self._scheduler.area = self._painter.layout.scale**2
        self._configured_for = None
        if not self._painter.layout.fits:
            self.interrupt()

    def interrupt(self) -> None:
        """Pause, and treat every key as released."""
        self._session.controller.release_all()
        self._router.interrupt()
        self._note_change()

    def refresh(self, *, scores_changed: bool) -> None:
        """Let the screen follow what other players are doing."""
        if self._stack.front and self._stack.front.refresh(scores_changed=scores_changed):
            self._note_change()

    def proclaim(self, text: str) -> None:
        """Show the words of a server's operator."""
        self._session.notices.proclaim(text)
        self._note_change()

    def receive(self, data: bytes, now: float) -> None:
        """Take bytes from the terminal."""
        if not self._moving():
            self._clock.take_due(now)
        events = self._connection.read(data, now)
        self._session.controller.exact = self._connection.releases
        for event in events:
            self.last_input = now
            self._handle_event(event, now)
        self._note_change()

    def advance(self, now: float, *, can_draw: bool = True) -> bytes:
        """Play the ticks that are due, and give the bytes to send."""
        if (deadline := self._connection.escape_deadline) is not None and now >= deadline:
            self.receive(b"", now)
        if (deadline := self._session.controller.key_deadline) is not None and now >= deadline:
            self._deliver_waiting_key(now)
        try:
            self._play(now)
            self._time_music()
        except GameFault as fault:
            self._recover(fault)
        if self._session.store.answers:
            self._survive(self._session.store.deliver)
            self._survive(self._time_music)
            self._note_change()
        if (screen := self._stack.front) is None:
            return b""
        output = b""
        if screen is not self._configured_for or self._connection.needs_configuring:
            output = self._configure(screen, now)
        if can_draw and self._scheduler.is_due(now):
            output += self._frame(screen, now)
        return output

    def wake_at(self) -> float | None:
        """Give the time at which to call `advance`, or None if only input can change anything."""
        key_due, due = self._session.controller.key_deadline, self._connection.escape_deadline
        if self._moving():
            due = self._clock.time_after(min(self._scheduler.ticks_to_next_frame(), MAX_SLEEP))
        return due if key_due is None else key_due if due is None else min(due, key_due)

    def _survive(self, work: Callable[..., None], *arguments: object) -> None:
        """Do work that may call a game, and carry on if the game fails."""
        try:
            work(*arguments)
        except GameFault as fault:
            self._recover(fault)

    def _recover(self, fault: GameFault) -> None:
        self._router.recover(fault)
        self.resize(self._painter.layout.size)

    def _frame(self, screen: Screen, now: float) -> bytes:
        settings = self._session.settings
        detail = _FIXED_DETAIL.get(settings.detail, max(self._connection.detail, self._load.detail))
        try:
            frame = self._painter.paint(screen, now, detail, calm=settings.reduced_flashing)
        except GameFault as fault:
            self._recover(fault)
            return self.advance(now)  # a still screen would wait for a key
        return self._connection.send_frame(frame, now)

    def _moving(self) -> bool:
        front = self._stack.front
        return front is not None and front.moving and self._painter.layout.fits

    def _note_change(self) -> None:
        """Have a still screen drawn again. A moving one shows any change at its next frame."""
        if not self._moving():
            self._configured_for = None

    def _configure(self, screen: Screen, now: float) -> bytes:
        """Apply the settings, and ask for a frame. Only steering changes on a moving screen."""
        settings, connection = self._session.settings, self._connection
        if self._picture_is_outdated():
            self.resize(self._painter.layout.size)
        self._configured_for = screen
        self._scheduler.fps = min(settings.fps, self._session.max_fps)
        self._scheduler.invalidate()
        kitty = settings.wants_releases and not screen.typing  # there a key has no text
        output = connection.configure(now, kitty=kitty, pointer=settings.steering == "mouse")
        self._session.controller.exact = connection.releases
        return output

    def _picture_is_outdated(self) -> bool:
        painter, detector = self._painter, self._connection.detector
        if detector.screen_spoilt or detector.capabilities is not painter.terminal:
            return True
        return self.look_for(painter.layout.size).look != painter.look

    def _play(self, now: float) -> None:
        due, screen = self._clock.take_due(now), self._stack.front
        if not (due and screen and self._moving()):
            return
        longest = MAX_WAIT if self._load.last_was_late else MAX_CATCH_UP
        if len(due) > longest or self._connection.is_stalled(now):
            if route := screen.stalled():
                self._router.follow(route)
            self._scheduler.invalidate()
            return
        if len(due) > MAX_CATCH_UP or self._connection.is_catching_up(now):
            return
        for tick in due:
            route = screen.tick(tick * TICK_SECONDS)
            self._session.notices.tick()
            self._scheduler.count_tick()
            if route or not screen.moving:
                self._router.follow(route)
                self._note_change()
                break

    def _time_music(self) -> None:
        self.music_origin, front = None, self._stack.front
        if front and self.music and (tick := front.tune_tick()) is not None:
            self.music_origin = self._clock.time_after(-tick)

    def _handle_event(self, event: Key | Mouse | Focus, now: float) -> None:
        if isinstance(event, Key):
            own_keys = self._stack.front.own_keys if self._stack.front else {}
            self._deliver(self._session.controller.handle_key(event, own_keys, now))
            return
        if isinstance(event, Focus) or event.motion != "move":
            self._deliver_waiting_key(now)  # which came first
        if isinstance(event, Focus):
            if not event.gained:
                self.interrupt()
        elif screen := self._stack.front:
            self._survive(self._handle_mouse, screen, event, now)

    def _deliver_waiting_key(self, now: float) -> None:
        if not self._moving():
            self._clock.take_due(now)
        self._deliver(self._session.controller.take_waiting_key())
        self._note_change()

    def _deliver(self, keys: list[Key]) -> None:
        for key in keys:
            if screen := self._stack.front:
                self._survive(self._handle_key, screen, key)

    def _handle_key(self, screen: Screen, key: Key) -> None:
        command = self._session.controller.command_of(key, screen.own_keys)
        if command is Action.INTERRUPT or command is Action.SUSPEND:
            self.request = command
        elif command is Action.REDRAW:
            self.resize(self._painter.layout.size)
        else:
            taken = self._painter.layout.fits and screen.take_key(key)
            if command and not taken and not self._wasd_offer.takes(key.name, command, screen):
                self._perform(screen, command)

    def _handle_mouse(self, screen: Screen, mouse: Mouse, now: float) -> None:
        command: Command | None = None
        if mouse.motion == "wheel" and not screen.steered:
            command = _WHEEL.get(mouse.button)
        elif mouse.motion == "press" and not mouse.button:
            command = self._painter.command_at(screen, mouse.column, mouse.row)
        steers = screen.steered and not command
        place = self._painter.layout.to_field(mouse.column, mouse.row) if steers else None
        self._session.controller.handle_mouse(mouse, place, now)
        if command:
            self._perform(screen, command)

    def _perform(self, screen: Screen, command: Command) -> None:
        if not self._moving():
            self._session.notices.clear()
        if command is Action.MUTE:
            self._session.settings.mute = not self._session.settings.mute
        elif self._painter.layout.fits or command is Action.QUIT:
            steering = self._session.settings.steering
            self._router.follow(screen.handle(command))
            if self._session.settings.steering != steering:
                self._configured_for = None
