"""Windows' input records, from their bytes to what they do in a game. This is not Windows."""

import re

import pytest

from termarcade.hosts.local.windows_input import InputTranslator
from termarcade.hosts.local.windows_records import (
    LEFT_ALT,
    LEFT_CTRL,
    RIGHT_ALT,
    SHIFT,
    FocusRecord,
    KeyRecord,
    MouseRecord,
    ResizeRecord,
    unpack_records,
)
from termarcade.terminal.connection import Connection
from termarcade.terminal.events import Focus, Mouse
from tools.windows_keys import down, keyless, tap, up

ALT_GR = LEFT_CTRL | RIGHT_ALT


class Keyboard:
    """A connection whose terminal is a Windows console."""

    def __init__(self, *, exact=True, pointer=False):
        self.translator, self.connection = InputTranslator(), Connection({"TERM": "xterm"})
        self.shown = self.translator.take_requests(
            self.connection.opening(kitty=True, glyphs=False)
        )
        self.read()
        request = self.connection.configure(0, kitty=exact, pointer=pointer)
        self.shown += self.translator.take_requests(request)
        self.read()

    def read(self, *records):
        return self.connection.read(self.translator.translate(records), 0)

    def keys(self, *records):
        return [(key.name, key.motion) for key in self.read(*records)]

    def presses(self, *records):
        return [name for name, motion in self.keys(*records) if motion == "press"]


either_mode = pytest.mark.parametrize("exact", [True, False])


def test_records_are_read_as_windows_lays_them_out():
    data = bytes.fromhex(
        "0100 ffff 01000000 0200 4100 1e00 4404 10000000"
        "0200 0000 0500 0700 01000000 08000000 02000000"
        "0800 0000 01000000 00000000 00000000 00000000"  # a menu event
        "1000 0000 00000000 ffffffff ffffffff ffffffff"
        "0400 0000 5000 1800 00000000 00000000 00000000"
    )
    *others, resize = unpack_records(data)
    key = KeyRecord(True, 2, ord("A"), 0x1E, ord("ф"), SHIFT)
    assert others == [key, MouseRecord(5, 7, 1, 2), FocusRecord(False)]
    assert isinstance(resize, ResizeRecord)


@either_mode
def test_releases_are_reported_if_asked_for_and_the_terminal_is_never_asked(exact):
    keyboard = Keyboard(exact=exact)
    assert keyboard.connection.releases == exact
    assert not re.search(rb"\x1b\[[?>]\d*u", keyboard.shown)
    motions = ["press", "repeat", "release"] if exact else ["press", "press"]
    assert keyboard.keys(down("up"), down("up"), up("up")) == [("up", each) for each in motions]


@either_mode
def test_shift_does_nothing_alone_and_marks_an_arrow(exact):
    keyboard = Keyboard(exact=exact)
    assert keyboard.read(down("shift", state=SHIFT), down("ctrl"), up("ctrl")) == []
    (key,) = keyboard.read(down("left", state=SHIFT))
    assert key.name == "left" and key.shift


@either_mode
@pytest.mark.parametrize(
    ("key", "name"),
    [
        *((tap(name), name) for name in ("enter", "esc", "space", "backspace", "f1", "q")),
        (tap("q", "Q"), "q"),  # Caps Lock
        (tap("/", "?", SHIFT), "?"),
        (tap("p", "з"), "p"),  # Russian
        (tap("p", "π"), "p"),  # Greek
        (tap("4", "4", SHIFT), "4"),  # French
        (tap("c", "\x03", LEFT_CTRL), "ctrl-c"),
        (tap("c", "", LEFT_CTRL), "ctrl-c"),  # a layout that gives it no character
        (tap("z", "\x1a", LEFT_CTRL), "ctrl-z"),
        (tap("q", "@", ALT_GR), "@"),  # German
    ],
)
def test_a_key_has_its_name(key, name, exact):
    assert Keyboard(exact=exact).presses(*key) == [name]


@either_mode
def test_a_key_with_alt_is_no_command(exact):
    keys = [*tap("q", state=LEFT_ALT), *tap("c", "", ALT_GR)]
    assert Keyboard(exact=exact).presses(*keys) == []


def test_a_release_names_the_key_that_went_down_whatever_it_would_type_now():
    keyboard = Keyboard()
    ((name, _),) = keyboard.keys(down("/", "?", SHIFT))
    assert keyboard.keys(up("shift"), up("/")) == [(name, "release")]
    assert keyboard.keys(up("enter")) == []  # the one that started the program


def test_a_name_is_typed_in_any_way_that_windows_has():
    dead_key, by_number = tap("/", ""), [down("alt", state=LEFT_ALT), up("alt", "ñ")]
    strokes = [tap("z", "Я", SHIFT), dead_key, tap("e", "é"), tap("e", "€", ALT_GR), by_number]
    keyboard = Keyboard(exact=False)
    typed = [key.text for stroke in (*strokes, keyless("𠮷")) for key in keyboard.read(*stroke)]
    assert "".join(typed) == "Яé€ñ𠮷"


def test_replies_arrive_as_records_and_are_no_keys():
    keyboard = Keyboard()
    owed = keyboard.connection.unanswered
    assert keyboard.read(*keyless("\x1b[")) == keyboard.read(*keyless("0n")) == []
    assert keyboard.connection.unanswered == owed - 1


@either_mode
def test_a_paste_presses_nothing(exact):
    assert Keyboard(exact=exact).presses(*(r for key in "quiterasp" for r in tap(key))) == []


def test_a_key_that_was_down_when_focus_left_is_fresh_afterwards():
    keyboard = Keyboard()
    keyboard.read(down("p"))
    assert keyboard.read(FocusRecord(False), FocusRecord(True)) == [Focus(False), Focus(True)]
    assert keyboard.keys(down("p")) == [("p", "press")]


@pytest.mark.parametrize("pointer", [True, False])
def test_clicks_are_reported_and_movement_only_if_asked_for(pointer):
    moved, right = 1, 2
    records = MouseRecord(3, 4, right, 0), MouseRecord(3, 4, 0, 0), MouseRecord(5, 6, 0, moved)
    clicks = [Mouse(3, 4, 2, "press"), Mouse(3, 4, 2, "release")]
    moves = [Mouse(5, 6, 3, "move")] if pointer else []
    assert Keyboard(pointer=pointer).read(*records) == clicks + moves


def test_the_wheel_is_reported_as_a_terminal_would():
    turns = [MouseRecord(0, 1, 0x0078_0000, 4), MouseRecord(0, 1, 0xFF88_0000, 4)]
    assert InputTranslator().translate(turns) == b"\x1b[<64;1;2M\x1b[<65;1;2M"


def test_releases_that_windows_made_up_are_given_up_and_real_ones_are_not():
    keyboard = Keyboard()
    for _ in range(5):
        keyboard.read(*tap("up"), *tap("up"), *tap("up"))  # bunched by a stall
        keyboard.read(down("up"))
        keyboard.read(up("up"))
    assert keyboard.connection.releases
    for _ in range(3):
        assert keyboard.presses(*tap("up")) == ["up"]
    assert not keyboard.connection.releases


def test_ctrl_l_is_sent_as_kitty_sends_it():
    assert InputTranslator().translate(tap("l", "\x0c", LEFT_CTRL)) == b"\x1b[108;5u"
