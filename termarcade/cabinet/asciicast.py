"""A replay as an asciicast, which asciinema plays."""

import json
from collections.abc import Iterator
from typing import Any

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.painter import Painter
from termarcade.cabinet.screens.viewer import Viewer
from termarcade.engine.clock import TICK_SECONDS, TICKS_PER_SECOND
from termarcade.engine.codec import BadData
from termarcade.engine.graphics.ink import Look
from termarcade.engine.replay.playback import Playback
from termarcade.render.detail import Detail
from termarcade.render.layout import SMALLEST_COARSE
from termarcade.store.settings import Settings
from termarcade.terminal.capabilities import capabilities

TERM = "xterm-256color"
TICKS_PER_FRAME = 2


def asciicast(playback: Playback[Any], *, calm: bool) -> Iterator[str]:
    """Give the lines of a version 2 asciicast, or raise `BadData` if the replay breaks off."""
    terminal, (width, height), notices = capabilities(TERM), SMALLEST_COARSE, Notices()
    viewer = Viewer(playback, Cues(Settings(mute=True)), notices)
    painter, tick = Painter(terminal, SMALLEST_COARSE, Look(), notices), 0
    yield json.dumps({"version": 2, "width": width, "height": height, "env": {"TERM": TERM}})
    yield _event(tick, terminal.enter)
    while True:
        if output := painter.paint(viewer, tick * TICK_SECONDS, Detail.FULL, calm=calm):
            yield _event(tick, output)
        if not viewer.moving:
            break
        for _ in range(TICKS_PER_FRAME):
            tick += 1
            if viewer.tick(tick * TICK_SECONDS):
                raise BadData(notices.warnings[-1])
    yield _event(tick + TICKS_PER_SECOND, terminal.leave)


def _event(tick: int, output: bytes) -> str:
    return json.dumps([round(tick * TICK_SECONDS, 3), "o", output.decode()])
