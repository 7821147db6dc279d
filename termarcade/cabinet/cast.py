"""A replay as an asciicast, which asciinema plays."""

import json
from collections.abc import Iterator

from termarcade.cabinet.painter import Painter
from termarcade.cabinet.screens.viewer import Viewer
from termarcade.engine.clock import TICK_SECONDS
from termarcade.engine.graphics.ink import Look
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.display import SMALLEST, Display

TERM = "xterm-256color"
TICKS_PER_FRAME = 2


def asciicast(viewer: Viewer) -> Iterator[str]:
    """Give the lines of a version 2 asciicast of a viewer that is at its start."""
    terminal, (width, height) = capabilities(TERM), SMALLEST
    display = Display(terminal, Look(), SMALLEST)
    painter, tick = Painter(display), 0

    def event(output: bytes) -> str:
        return json.dumps([round(tick * TICK_SECONDS, 3), "o", output.decode()])

    yield json.dumps({"version": 2, "width": width, "height": height, "env": {"TERM": TERM}})
    yield event(terminal.enter)
    while True:
        painter.draw(viewer)
        if output := display.encode():
            yield event(output)
        if not viewer.moving or viewer not in viewer.session.screens:
            break
        for _ in range(TICKS_PER_FRAME):
            tick += 1
            viewer.tick(tick * TICK_SECONDS)
    tick += round(1 / TICK_SECONDS)
    yield event(terminal.leave)
