"""What the child does with each line from the game."""

import time

from termarcade.audio import protocol
from termarcade.audio.backend import Backend

# Any later than this, a sound no longer seems to belong to what caused it.
STALE_SECONDS = 0.25


def obey(backend: Backend, line: str) -> None:
    """Carry out one command; do nothing for a stale cue or an empty line."""
    match line.split():
        case [protocol.PLAY, name, asked] if time.monotonic() - float(asked) < STALE_SECONDS:
            backend.play(name)
        case [protocol.MUSIC, name]:
            backend.set_music(name)
        case [protocol.MUSIC]:
            backend.set_music(None)
        case [protocol.VOLUME, percent]:
            # Squared, because the ear is not linear: 50% should sound about half as loud.
            backend.set_gain((float(percent) / protocol.FULL_VOLUME_PERCENT) ** 2)
