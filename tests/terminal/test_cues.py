"""Cue messages: the handshake that allows them, and taking them out of a stream."""

from unittest.mock import Mock, call

from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.hosts.client.cue_player import CuePlayer
from termarcade.terminal.connection import Connection
from termarcade.terminal.cues import ACCEPT, MAX_BODY, OFFER, WITHDRAW, CueExtractor, Message
from termarcade.terminal.handshake import STATUS_QUERY

WON = Message("effect", "arcade-won")
ORDINARY = [b"text", "▀".encode(), b"\x1b", b"\x1b[?77h", b"\x1b]0;title\a", b"\x1b[?25l"]
ORDINARY.append(b"\x1b]7717;" + b"x" * (MAX_BODY + 1) + b"\x1b\\")
OURS = {OFFER: Message("offer"), WITHDRAW: Message("withdraw"), WON.encode(): WON}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*ORDINARY, *OURS])), st.integers(1, 40))
def test_any_chunking_gives_the_same_output_and_messages(parts, step):
    data, sieve = b"".join(parts), CueExtractor()
    pieces = [p for at in range(0, len(data), step) for p in sieve.feed(data[at : at + step])]
    shown = b"".join(piece for piece in pieces if isinstance(piece, bytes))
    assert shown + sieve.held == b"".join(part for part in parts if part not in OURS)
    assert [p for p in pieces if isinstance(p, Message)] == [OURS[p] for p in parts if p in OURS]


def test_ordinary_output_is_not_held_even_behind_a_message_that_never_ends():
    sieve = CueExtractor()
    assert sieve.feed(b"Password: \x1b[3") == [b"Password: \x1b[3"]
    sieve.feed(b"\x1b]7717;")
    for _ in range(500):
        sieve.feed(b"x")
        assert len(sieve.held) < 2 * MAX_BODY
    assert sieve.feed(b"$ ") == [b"$ "]


def test_other_versions_and_kinds_vanish():
    assert CueExtractor().feed(b"\x1b]7717;2;effect;a\x1b\\\x1b]7717;1;offer;\x1b\\") == []


def test_only_bundled_sounds_are_played_and_only_in_a_game():
    speaker = Mock()
    cue_player = CuePlayer(speaker)
    assert cue_player.feed(WON.encode() + OFFER) == (b"", ACCEPT)
    for kind in ("effect", "alert", "music", "volume"):
        for value in ("../arcade-won", "/tmp/a.wav", "unknown", "-1", ""):
            assert cue_player.feed(Message(kind, value).encode()) == (b"", b"")
    cue_player.feed(WON.encode())
    assert speaker.play.call_args_list == [call("arcade-won")]
    assert {each.args for each in speaker.set_music.call_args_list} == {(None,)}
    speaker.set_volume.assert_not_called()


def test_music_and_volume_are_followed_until_the_game_closes():
    speaker = Mock()
    cue_player = CuePlayer(speaker)
    cue_player.feed(OFFER + Message("volume", "40").encode())
    cue_player.feed(Message("music", "yars-music").encode() + WITHDRAW)
    assert speaker.mock_calls[-3:] == [
        call.set_volume(40),
        call.set_music("yars-music"),
        call.set_music(None),
    ]


def test_with_no_device_an_alert_rings_the_bell():
    data = OFFER + WON.encode() + Message("alert", "arcade-won").encode()
    assert CuePlayer(Mock(backend="none")).feed(data)[0] == b"\a"


def test_cues_are_relayed_only_between_the_reply_and_the_closing():
    connection = Connection({"TERM": "xterm"})
    opening = connection.opening(kitty=False, glyphs=False)
    assert opening.index(OFFER) < opening.index(STATUS_QUERY) and not connection.relayed
    assert connection.read(ACCEPT, 0) == [] and connection.relayed
    assert WITHDRAW in connection.closing() and not connection.relayed
    connection.read(ACCEPT, 0)
    assert not connection.relayed
