"""From bytes to keys, whatever the terminal sends and however it is cut up."""

import itertools
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.games import BUILT_IN
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.decoder import Decoder
from termarcade.terminal.events import Key
from tools.booth import Booth

PIECES = [b"\x1b", b"[", b"O", b"A", b"M", b"u", b"~", b";", b":", b"1", b"<", b"?", b"P", b"\\"]
PIECES += [b"\x1b[200~", b"\x1b[201~", b"\x1b[", b"99", "й".encode(), b"\xff", b"\x07", b"R"]
noise = st.lists(st.sampled_from(PIECES) | st.binary(max_size=4), max_size=60).map(b"".join)


def decode(*chunks, gap=0.0):
    decoder = Decoder(capabilities("xterm").keys)
    return [key for n, chunk in enumerate(chunks) for key in decoder.feed(chunk, n * gap)]


@settings(max_examples=600)
@given(noise, st.lists(st.integers(0, 150)))
def test_any_bytes_in_any_chunks_give_the_same_keys(data, cuts):
    edges = [0, *sorted(cuts), len(data) + 150]
    chunks = [data[start:stop] for start, stop in itertools.pairwise(edges)]
    assert decode(data) == decode(*chunks) == decode(*(bytes([byte]) for byte in data))


@given(noise)
def test_no_bytes_break_the_cabinet_or_leave_it_deaf(data):
    booth = Booth().start()
    booth.send(data)
    booth.wait(1.5)
    booth.send("\x03")
    booth.wait(0.1)
    assert booth.cabinet.closed or booth.cabinet.request == "ctrl-c"


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1b]", b"\x1bP", b"\x1b[200~"])
def test_an_endless_sequence_takes_no_memory_and_gives_no_keys(start):
    decoder = Decoder({})
    tracemalloc.start()
    found = [key for chunk in (start, *[b"1;" * 2000] * 10) for key in decoder.feed(chunk, 0)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == [] and peak < 20_000


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"\x1bOA", Key("up")),
        (b"\x1b[A", Key("up")),
        (b"\x1b[1;2D", Key("left", shift=True)),
        (b"\x1b[1;193:3C", Key("right", "release")),  # with Caps Lock and Num Lock
        (b"\x1b[113;65u", Key("q")),
        (b"\x1b[99;133u", Key("ctrl-c")),
        (b"\x1b[122;5u", Key("ctrl-z")),
        (b"\x1b[1089;5u", Key("ctrl-c")),  # on a Russian layout
        (b"\x1b[47;2u", Key("?", shift=True)),
        (b"Q", Key("q", text="Q")),
        ("З".encode(), Key("p", text="З")),
        ("χ".encode(), Key("x", text="χ")),
    ],
)
def test_a_key_is_the_same_key_even_a_byte_at_a_time(data, key):
    assert decode(data) == decode(*(bytes([byte]) for byte in data), gap=0.05) == [key]


def test_the_tail_of_a_stalled_arrow_is_never_a_letter():
    assert decode(b"\x1b", b"", b"[", b"A", gap=0.3) == [Key("esc"), Key("up")]


@pytest.mark.parametrize(
    "junk",
    [
        b"\xff\xfe\xc3",
        b"\x1b[?62;22c\x1b[5;5R\x1b[?2026;2$y\x1b[0n",
        b"\x1b]11;rgb:q/p/q\x07\x1bP>|qq\x1b\\",
        b"\x1b[200~q\x03\x1b[Ap" + b"q" * 100_000 + b"\x1b[201~",
        b"the quick brown fox\r" * 500,
        b"q" * 5000,
        b"\x1b[M qq",
    ],
    ids=range(7),
)
def test_junk_and_pastes_are_never_taken_for_commands(junk):
    booth = Booth().start()
    booth.send(junk)
    booth.wait(0.5)
    assert not booth.cabinet.closed and not booth.cabinet.request and "Paused" not in booth.text()
    booth.tap("p")
    assert "Paused" in booth.text()


def test_losing_focus_pauses_and_lets_go_of_the_keys():
    booth = Booth(link={"kitty": True}).start()
    booth.key("right")
    booth.send("\x1b[O")
    booth.wait(0.1)
    x = booth.state.ship.x
    assert "Paused" in booth.text()
    booth.tap("p")
    booth.wait(0.5)
    assert booth.state.ship.x == x


def test_only_replies_turn_the_kitty_protocol_on():
    in_tmux = Booth(env={"TERM": "xterm-kitty", "KITTY_WINDOW_ID": "1"})
    assert not in_tmux.kitty_flags and "A tap is a small step" in in_tmux.text()
    assert "Hold keys" in Booth(link={"kitty": True}).text()
    assert not Booth(link={"kitty": True}, kitty=False).kitty_flags


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_ship_heads_for_the_pointer_and_the_button_fires(game):
    booth = Booth(game, steering="mouse").start()
    assert 1003 in booth.modes
    booth.send("\x1b[<35;25;7M\x1b[<0;25;7M")
    booth.wait(1.6)
    state = booth.state
    player = getattr(state, {"invaders": "cart", "alive": "dancer"}.get(game, "ship"))
    if game == "asteroids":
        assert player.x < 40 and 180 < player.angle < 270
    else:
        place, goal = (player.y, 11) if game == "scroller" else (player.x, 24.5)
        assert place == pytest.approx(goal, abs=2)
    assert game == "alive" or player.gun.held
    booth.send("\x1b[<0;25;7m")
    booth.wait(0.1)
    assert game == "alive" or not player.gun.held
