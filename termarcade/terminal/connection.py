"""One terminal, as a whole: its input decoded, its modes kept, and its picture sent."""

from collections.abc import Mapping

from termarcade.engine.graphics.ink import Look
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.decoder import Decoder
from termarcade.terminal.detect import guess_look
from termarcade.terminal.display import Display
from termarcade.terminal.events import Focus, Key, Mouse, Reply
from termarcade.terminal.handshake import Handshake
from termarcade.terminal.pacer import Pacer
from termarcade.terminal.paste import PasteFilter


class Connection:
    """Speaks to one terminal. The caller carries the bytes."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._terminal = capabilities(environment.get("TERM", ""))
        self.detected = guess_look(environment)
        self.decoder = Decoder(self._terminal.keys)
        self.handshake = Handshake(self._terminal)
        self.pacer = Pacer()
        self._pastes = PasteFilter()
        self._timed = 0  # of the handshake's queries, those that the pacer knows of

    def reset_display(self, look: Look, size: tuple[int, int]) -> None:
        """Start afresh, trusting nothing that is on the screen."""
        self.display = Display(self._terminal, look, size)

    def read(self, data: bytes, now: float) -> list[Key | Mouse | Focus]:
        """Take bytes from the terminal, and give what the player did."""
        self.note_queries(now)
        acts = []
        for found in self._pastes.filter(self.decoder.feed(data, now), now):
            if isinstance(found, Reply):
                self._hear(found, now)
            else:
                acts.append(found)
        if acts:
            self.pacer.heard_player(now)
        return acts

    def note_queries(self, now: float) -> None:
        """Tell the pacer of the queries that the handshake has just sent by itself."""
        while self._timed < self.handshake.asked:
            self._timed += 1
            self.pacer.link.asked(now, 0)

    def send_frame(self, now: float) -> bytes:
        """Give the changes to the frame, with a status query behind them if one is due."""
        output = self.display.encode()
        if output and self.pacer.send(len(output), now):
            self._timed += 1
            return output + self.handshake.ask_status()
        return output

    def _hear(self, reply: Reply, now: float) -> None:
        self.handshake.handle(reply)
        if reply.query == "status":
            self.pacer.answered(now)
        elif self.handshake.glyphs_fail:
            self.detected = self.detected._replace(glyphs="ascii")
