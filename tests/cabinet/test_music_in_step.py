"""A game's `tune_tick` reaches the speaker, here and over `termarcade ssh`."""

from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from termarcade.cabinet.routes import ShowTitle
from termarcade.engine.clock import TICK_SECONDS
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.hosts.client import cue_player
from termarcade.hosts.sound import Sound
from termarcade.terminal.cues import OFFER, Message
from tools.booth import Booth

MUSIC = "alive-music"


class Listener:
    """Stands in for a speaker, and for the clock of a client."""

    backend, music, origin, now = "test", None, None, 0.0
    start = play = set_volume = Mock()

    def set_music(self, name, position=None):
        if position is not None:
            self.origin = self.now - position
        elif name != self.music:
            self.origin = None
        self.music = name


@pytest.fixture
def listener(monkeypatch):
    listener = Listener()
    monkeypatch.setattr(cue_player, "time", SimpleNamespace(monotonic=lambda: listener.now))
    return listener


def client_of(listener):
    client = cue_player.CuePlayer(listener)
    client.feed(OFFER)
    return client


def playing(listener, relayed, tune_tick=lambda state: state.tick):
    """Give a booth whose sound goes to the listener, and the list of all that is relayed."""
    booth, client, sent = Booth(None, fps=10), client_of(listener), []
    sound = Sound(None if relayed else listener, booth.session, SimpleNamespace(relayed=relayed))
    cabinet, advance = booth.cabinet, booth.cabinet.advance

    def advance_with_sound(now):
        output, listener.now = advance(now), now
        sent.append(sound.forward(cabinet.music, cabinet.music_origin, now))
        assert client.feed(sent[-1]) == (b"", b"")
        return output

    cabinet.advance = advance_with_sound
    cabinet.go(ShowTitle(replace(load_game("alive"), tune_tick=tune_tick), Options()))
    return booth.start().autopilot(), sent


@pytest.mark.parametrize("relayed", [False, True])
def test_the_music_is_at_the_tick_after_a_pause_a_load_a_mute_and_a_stall(listener, relayed):
    booth, _ = playing(listener, relayed)
    for keys in ("", "pp", "sv", "mm", "pr"):
        for key in keys:
            booth.wait(0.7)
            booth.tap(key)
        booth.wait(0.4)
        booth.stall(0.1)
        booth.wait(0)
        position = booth.now() - listener.origin
        assert position == pytest.approx(booth.state.tick * TICK_SECONDS, abs=1.1 * TICK_SECONDS)
    booth.stall(1)
    booth.wait(0.1)
    assert listener.music is None


def test_a_released_client_is_sent_the_music_as_before_and_little_else(listener):
    booth, sent = playing(listener, relayed=True)
    booth.wait(3.5)
    stream = b"".join(sent)
    assert stream.count(b";music;") == 1 and b"\x1b]7717;1;music;alive-music\x1b\\" in stream
    assert (stream.count(b";seek;"), stream.count(b";position;")) == (1, 3)


def test_music_with_no_tick_just_loops_as_from_a_released_server(listener):
    booth, sent = playing(listener, relayed=True, tune_tick=None)
    booth.wait(1.5)
    assert (listener.music, listener.origin) == (MUSIC, None)
    assert b"seek" not in b"".join(sent) and b"position" not in b"".join(sent)


def test_a_late_position_moves_nothing_but_a_seek_or_a_lasting_delay_does(listener):
    client, origins = client_of(listener), []
    script = [("seek", 0), ("position", 0.3), ("position", 0), ("seek", 0.5)]
    for second, (kind, delay) in enumerate([*script, *[("position", 0.75)] * 4]):
        listener.now = second + delay
        client.feed(Message(kind, f"{second}000-{MUSIC}").encode())
        origins.append(listener.origin)
    assert origins == pytest.approx([0, 0, 0, 0.5, 0.5, 0.5, 0.5, 0.75])


@pytest.mark.parametrize("value", ["", "12", "x-alive-music", "5-nope", f"{'9' * 40}-alive-music"])
def test_a_bad_position_is_dropped(listener, value):
    assert client_of(listener).feed(Message("seek", value).encode()) == (b"", b"")
    assert listener.music is None


def test_a_tune_tick_that_fails_is_the_game_s_fault(listener):
    booth, _ = playing(listener, relayed=False, tune_tick=lambda _state: "soon")
    booth.wait(0.1)
    assert "tune_tick" in booth.session.notices.warnings[0] and listener.music is None
