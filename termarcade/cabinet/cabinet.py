"""One player's arcade. It takes bytes and the time, and gives bytes and cues."""

from collections.abc import Mapping

from termarcade.cabinet.metronome import MAX_CATCH_UP, Metronome
from termarcade.cabinet.painter import Painter
from termarcade.cabinet.session import Session
from termarcade.engine.graphics.ink import Look
from termarcade.terminal.connection import Connection
from termarcade.terminal.events import Key, Mouse
from termarcade.terminal.pacer import FULL, NO_SCENERY, NO_SPARKS

_SHED = {"full": FULL, "low": NO_SPARKS}
_REPEATABLE = ("left", "right", "up", "down")


class Cabinet:
    """Runs a session's screens on a terminal that the host reads and writes."""

    def __init__(self, session: Session, environment: Mapping[str, str], size: tuple[int, int]):
        self.session = session
        self.connection = Connection(environment)
        self.request = ""  # for the host to act on: "ctrl-c" or "ctrl-z"
        self.last_act = 0.0  # when the player last did anything
        self._metronome = Metronome()
        self._heard = False  # whether input has come since the last frame
        self._stale = True  # whether something but time has changed the picture
        self.resize(size)

    @property
    def closed(self) -> bool:
        """Whether the player has left."""
        return not self.session.screens

    def opening(self, size: tuple[int, int]) -> bytes:
        """Give the bytes that take over the terminal, at first or after a suspension."""
        self.resize(size)
        glyphs = self._look().glyphs != "ascii"
        return self.connection.handshake.opening(kitty=self.session.settings.kitty, glyphs=glyphs)

    def closing(self) -> bytes:
        """Give the bytes that put the terminal back as it was."""
        return self.connection.handshake.closing()

    def resize(self, size: tuple[int, int]) -> None:
        """Fit the picture to the window, and draw it anew."""
        self.connection.reset_display(self._look(), size)
        self._painter = Painter(self.connection.display)
        self._stale = True
        if not self.connection.display.fits:
            self.interrupt()

    def interrupt(self) -> None:
        """Pause, and let go of every key."""
        self.session.release_all()
        if not self.closed:
            self.session.screens[-1].interrupt()
            self._stale = True

    def refresh(self, *, scores_changed: bool) -> None:
        """Let the screen follow what other players are doing."""
        if not self.closed and self.session.screens[-1].refresh(scores_changed=scores_changed):
            self._stale = self._stale or not self._moving()

    def receive(self, data: bytes, now: float) -> None:
        """Take bytes from the terminal."""
        if not self._moving():
            self._metronome.skip_to(now)
        self._heard = True
        before = self.connection.detected, self.session.joystick.exact
        acts = self.connection.read(data, now)
        self.session.joystick.exact = self.connection.handshake.releases
        if before != (self.connection.detected, self.session.joystick.exact):
            self._stale = True
        for act in acts:
            self.last_act = now
            if self.closed:
                break
            if isinstance(act, Key):
                self._hear_key(act, now)
            elif isinstance(act, Mouse):
                self._hear_mouse(act)
            elif not act.gained:
                self.interrupt()

    def advance(self, now: float, *, can_draw: bool = True) -> bytes:
        """Play the ticks that are due, and give the bytes to send."""
        if (deadline := self.connection.decoder.deadline) is not None and now >= deadline:
            self.receive(b"", now)
        self._play(now)
        if self.session.records.answers:
            was_moving = self._moving()
            self.session.records.deliver()
            self._stale = self._stale or not (was_moving and self._moving())
        if not self.session.screens:
            return b""
        # Settings and the link's state change only with input, so most frames skip this.
        output = self._follow_settings(now) if self._stale or self._heard else b""
        pacer = self.connection.pacer
        due = self._stale or (self._metronome.frame_due and pacer.permits(now))
        if due and can_draw and not pacer.blocked(now):
            self._painter.draw(self.session.screens[-1], None if self._stale else now)
            self._stale = False
            self._metronome.count_frame()
            output += self.connection.send_frame(now)
        return output

    def wake_at(self) -> float | None:
        """Give the time at which to call `advance`, or None if only input can change anything."""
        return self._metronome.wake_at if self._moving() else self.connection.decoder.deadline

    def _look(self) -> Look:
        settings, detected = self.session.settings, self.connection.detected
        colors = {"auto": detected.colors, "none": 0}.get(settings.colors)
        glyphs = "ascii" if settings.ascii else detected.glyphs
        return Look(int(settings.colors) if colors is None else colors, glyphs, settings.colorblind)

    def _follow_settings(self, now: float) -> bytes:
        settings, display = self.session.settings, self.connection.display
        if self._stale and self._look() != display.frame.look:
            self.resize(display.size)
        self._metronome.fps = min(settings.fps, self.session.max_fps)
        canvas = self.connection.display.canvas
        thin_fps = self._metronome.fps if settings.detail == "low" else None
        self.connection.pacer.set_budget(canvas.scale, thin_fps)
        shed = _SHED.get(settings.detail, self.connection.pacer.shed)
        canvas.scenery, canvas.sparks = shed < NO_SCENERY, shed < NO_SPARKS
        # In kitty's mode a key does not say what it typed.
        kitty = settings.wants_releases and not self.session.screens[-1].typing
        pointer, self._heard = settings.steering == "mouse", False
        output = self.connection.handshake.configure(kitty=kitty, pointer=pointer)
        self.connection.note_queries(now)
        return output

    def _moving(self) -> bool:
        screens = self.session.screens
        return bool(screens) and screens[-1].moving and self.connection.display.fits

    def _play(self, now: float) -> None:
        due = self._metronome.ticks_due(now) if self._moving() else 0
        if due > MAX_CATCH_UP or (due and self.connection.pacer.stalled(now)):
            self.session.screens[-1].stalled()
            self._stale, due = True, 0
        for _ in range(due):
            self.session.screens[-1].tick(self._metronome.beat())
            self.session.notices.tick()
            if not self._moving():
                self._stale = True
                break
        self._metronome.skip_to(now)

    def _hear_key(self, key: Key, now: float) -> None:
        session = self.session
        own = key.name in session.screens[-1].own_keys
        action = key.name if own else session.settings.action_of(key.name)
        fresh = session.joystick.handle(key, action, now)
        if key.motion == "release":
            return
        if action in ("ctrl-c", "ctrl-z"):
            self.request = action
        elif action == "ctrl-l":
            self.resize(self.connection.display.size)
        elif self.connection.display.fits and session.screens[-1].take_key(key):
            self._stale = True
        elif fresh or action in _REPEATABLE:
            self._act(action)

    def _hear_mouse(self, mouse: Mouse) -> None:
        action = self._painter.action_at(self.session.screens[-1], mouse.column, mouse.row)
        if action and mouse.motion == "press" and not mouse.button:
            self._act(action)
        else:
            place = self.connection.display.to_field(mouse.column, mouse.row)
            self.session.pointer.handle(mouse, place)

    def _act(self, action: str) -> None:
        session, was_moving, front = self.session, self._moving(), self.session.screens[-1:]
        if not was_moving:
            session.notices.clear()
        if action == "mute":
            session.settings.mute = not session.settings.mute
        elif self.connection.display.fits or action == "quit":
            session.screens[-1].act(action)
        undisturbed = was_moving and self._moving() and session.screens[-1:] == front
        self._stale = self._stale or not undisturbed
