"""One terminal, as a whole: its input decoded, its modes kept, and its link measured."""

from collections.abc import Mapping
from math import inf

from termarcade.render.detail import Detail
from termarcade.terminal.decoder import Decoder
from termarcade.terminal.detail_chooser import DetailChooser
from termarcade.terminal.detect import locale_of
from termarcade.terminal.detector import SYNCHRONISED_MODE, Detector
from termarcade.terminal.events import Focus, Key, Mouse, Reply
from termarcade.terminal.glyph_chooser import GlyphChooser
from termarcade.terminal.handshake import Handshake
from termarcade.terminal.link import LinkMeter
from termarcade.terminal.paste import PasteFilter
from termarcade.terminal.scheduler import FrameScheduler

STALLED = 1.0  # seconds by which an answer is overdue when the player can no longer be seeing us
SLOW_PICTURE = 0.6  # seconds that a big frame may take to arrive before the game waits for it
LOST = 4.0  # seconds overdue, after which a key shows that the answers are not coming
_BEGIN_FRAME, _END_FRAME = b"\x1b[?%dh" % SYNCHRONISED_MODE, b"\x1b[?%dl" % SYNCHRONISED_MODE


class Connection:
    """Speaks to one terminal. The caller carries the bytes."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self.detector = Detector(environment)
        self._link = LinkMeter()
        self.scheduler = FrameScheduler(self._link)
        self._chooser = DetailChooser()
        self._glyph_chooser = GlyphChooser()
        language = locale_of(environment).partition("_")[0]
        self._decoder = Decoder(self.detector.capabilities.keys, language)
        self._handshake = Handshake(self.detector)
        self.needs_configuring = False  # whether an answer may have changed what `configure` does
        self._pastes = PasteFilter()
        self._timed = 0  # of the handshake's queries, those that the link meter knows of
        self._first_bytes = 0  # of the frames sent before any answer, with no query behind them
        self._first_written = inf

    @property
    def detail(self) -> Detail:
        """The most detail that the link can carry."""
        return self._chooser.detail

    @property
    def needs_coarse_glyphs(self) -> bool:
        """Whether the link is too slow for the finest."""
        return self._glyph_chooser.coarse

    @property
    def releases(self) -> bool:
        """Whether keys report their release."""
        return self._handshake.releases

    @property
    def relayed(self) -> bool:
        """Whether `termarcade ssh` is listening for cues."""
        return self._handshake.relayed

    @property
    def round_trip(self) -> float | None:
        """The link's own delay in seconds, or None if the terminal has never answered."""
        return self._link.round_trip

    @property
    def unanswered(self) -> int:
        """How many queries still await an answer, which would otherwise land in the shell."""
        return self._handshake.unanswered

    @property
    def timing_answer(self) -> bool:
        """Whether an answer is on its way that should be read the moment it comes."""
        return self._link.expecting

    @property
    def escape_deadline(self) -> float | None:
        """When silence will come to mean Esc: call `read` then, even with nothing."""
        return self._decoder.deadline

    def is_stalled(self, now: float) -> bool:
        """Say whether the link has stopped carrying the picture."""
        return self._link.waiting and self._link.unexplained_delay(now) > STALLED

    def is_catching_up(self, now: float) -> bool:
        """Say whether a big frame is so long on its way that the player cannot see the game."""
        return self._link.waiting and self._link.big_frame_seconds(now) > SLOW_PICTURE

    def opening(self, *, kitty: bool, glyphs: bool) -> bytes:
        """Give the bytes that take over the terminal, and ask about its keys and its glyphs."""
        return self._handshake.opening(kitty=kitty, glyphs=glyphs)

    def closing(self) -> bytes:
        """Give the bytes that put the terminal back as it was."""
        return self._handshake.closing()

    def configure(self, now: float, *, kitty: bool, pointer: bool) -> bytes:
        """Give what switches key releases and pointer movement on or off, if anything must."""
        self.needs_configuring = False
        output = b""
        if self._first_bytes and self._link.round_trip is not None:
            # Their answer shows a slow link before more is piled on it.
            output = self._ask_behind(self._first_bytes, now, self._first_written)
            self._first_bytes = 0
        # The probe spoils the picture, so it waits until the finest glyphs are of use.
        carries_them = not self.needs_coarse_glyphs or self.scheduler.area < 1
        output += self._handshake.ask_further(fine=self._link.measured and carries_them)
        output += self._handshake.configure(kitty=kitty, pointer=pointer)
        self._time_queries(now)
        return output

    def read(self, data: bytes, now: float) -> list[Key | Mouse | Focus]:
        """Take bytes from the terminal, and give what the player did."""
        self._time_queries(now)
        events = []
        for found in self._pastes.filter(self._decoder.feed(data, now), now):
            if isinstance(found, Reply):
                self._handle_reply(found, now)
            else:
                events.append(found)
        if events and self._link.waiting and self._link.unexplained_delay(now) > LOST:
            self._link.forget()
        return events

    def send_frame(self, frame: bytes, now: float) -> bytes:
        """Give a frame's bytes, with a status query behind them if one is due."""
        if frame and self.detector.synchronised:
            frame = _BEGIN_FRAME + frame + _END_FRAME
        if self._link.round_trip is None:
            self._first_bytes += len(frame)
            self._first_written = min(self._first_written, now)
        if not self.scheduler.record_frame(len(frame), now):
            return frame
        return frame + self._ask_behind(len(frame), now)

    def note_writing(self, begun: float, now: float) -> None:
        """Take the time at which a frame is ready, so that drawing it is not blamed on the link."""
        self._link.left_late(begun, now)

    def _ask_behind(self, size: int, now: float, written: float = inf) -> bytes:
        """Give a status query whose answer will time so many bytes."""
        self._timed += 1
        self._link.asked(now, size, written)
        return self._handshake.ask_status()

    def _time_queries(self, now: float) -> None:
        """Tell the link meter of the queries that the handshake has just sent by itself."""
        while self._timed < self._handshake.asked:
            self._timed += 1
            self._link.asked(now, 0)

    def _handle_reply(self, reply: Reply, now: float) -> None:
        self._handshake.handle(reply)
        if reply.query != "status":
            self.detector.handle(reply)
            self.needs_configuring = True
            return
        starting = not self._link.measured
        self._link.answered(now)
        self.scheduler.follow_link()
        rate = self._link.rate / self.scheduler.area
        self._chooser.follow_link(rate, now)
        changed = self._glyph_chooser.follow_link(rate, self._link.round_trip or 0, now)
        if changed or starting:
            self.needs_configuring = True
