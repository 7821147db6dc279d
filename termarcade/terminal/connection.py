"""One terminal, as a whole: its input decoded, its modes kept, and its picture sent."""

from collections.abc import Mapping

from termarcade.engine.graphics.ink import Look
from termarcade.terminal.allowance import BYTES_PER_SECOND, Allowance
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.decoder import Decoder
from termarcade.terminal.detect import guess_look
from termarcade.terminal.display import Display
from termarcade.terminal.events import Focus, Key, Mouse, Reply
from termarcade.terminal.handshake import Handshake


class Connection:
    """Speaks to one terminal. The caller carries the bytes."""

    def __init__(self, environment: Mapping[str, str], size: tuple[int, int]) -> None:
        self._terminal = capabilities(environment.get("TERM", ""))
        self.detected = guess_look(environment)
        self.decoder = Decoder(self._terminal.keys)
        self.handshake = Handshake(self._terminal)
        self.reset_display(self.detected, size)

    def reset_display(self, look: Look, size: tuple[int, int]) -> None:
        """Start afresh, trusting nothing that is on the screen."""
        self.display = Display(self._terminal, look, size)
        self.allowance = Allowance(BYTES_PER_SECOND * self.display.canvas.scale**3)

    def read(self, data: bytes, now: float) -> list[Key | Mouse | Focus]:
        """Take bytes from the terminal, and give what the player did."""
        acts = []
        for found in self.decoder.feed(data, now):
            if isinstance(found, Reply):
                self.handshake.hear(found)
            else:
                acts.append(found)
        return acts

    def send_frame(self, now: float) -> bytes:
        """Give the changes to the frame."""
        output = self.display.encode()
        self.allowance.spend(len(output), now)
        return output
