"""Recordings with any values in their states, and every use that the arcade makes of one."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache

from termarcade.cabinet.asciicast import asciicast
from termarcade.cabinet.recordings import installed_game, open_playback
from termarcade.engine.codec import BadData
from termarcade.engine.pad import Pad
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.engine.state import Options
from termarcade.games import load_game
from tests.playing import bot_plays, edited

TICKS = 6
NUMBERS = (
    0,
    1,
    -1,
    2,
    7,
    99,
    -1000,
    10**4,
    10**6,
    -(10**6),
    10**9,
    -(10**9),
    10**12,
    2**63,
    -(2**63),
)


@cache
def sample(game, mode):
    """Give a very short recording that begins in mid-play. Its `rules` of 0 spare it the check."""
    played = RecordedRun(load_game(game), Options(mode, seed=1))
    bot_plays(played, 9)
    run = RecordedRun(played.game, played.options, replace(played.state, tick=0))
    for _ in range(TICKS):
        run.step(Pad(1, 0, fire=True))
    return replace(run.recording(), rules=0)


def paths(data, path=()):
    """Give the path of every number, text and list in plain data."""
    if isinstance(data, dict):
        return [found for name in data for found in paths(data[name], (*path, name))]
    if isinstance(data, list):
        return [path, *(paths(data[0], (*path, 0)) if data else ())]
    return [] if data is None or path == ("tick",) else [path]


def fields_of(recording):
    return paths(json.loads(recording.snapshots[0].text()))


def forged(recording, changes):
    """Set numbers, and the lengths of lists and texts, by path."""

    def edit(state):
        for path, number in changes:
            with suppress(LookupError, TypeError):  # an earlier change took it away
                data = state
                for step in path[:-1]:
                    data = data[step]
                data[path[-1]] = _like(data[path[-1]], number)

    return edited(recording, edit)


def _like(value, number):
    if isinstance(value, list | str):
        return value[:1] * min(abs(int(number)), 10_000)
    return type(value)(number)


def use_in_every_way(data):
    """Verify, resume, seek in and export a file. Give the message of each refusal."""
    refusals = []
    for use in (verify, _resume, _seek, _export):
        try:
            recording = decode(data)
            use(installed_game(recording.game), recording)
        except BadData as error:
            refusals.append(str(error))
    return refusals


def _resume(game, recording):
    run = RecordedRun.resume(game, recording)
    try:
        for _ in range(TICKS):
            run.step(Pad(-1, 1, fire=True, second=True))
        run.recording()
    finally:
        encode(run.recording())  # whatever happened, the run so far can be kept


def _seek(game, recording):
    playback = open_playback(game, recording)
    playback.seek(recording.ticks)
    playback.seek(1)


def _export(game, recording):
    for _ in asciicast(open_playback(game, recording), calm=False):
        pass
