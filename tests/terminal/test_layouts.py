"""Keyboard layouts, from the bytes that real kitty sent (`python -m tools.layouts record`)."""

import json

import pytest

from termarcade.input.actions import Action, action_of
from termarcade.store.settings import KEY_PRESETS, Settings
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.connection import Connection
from termarcade.terminal.decoder import Decoder
from termarcade.terminal.events import Key
from tools.booth import Booth
from tools.layouts import LAYOUTS, SAMPLE

SENT = json.loads(SAMPLE.read_text("utf-8"))
FIXED = {*"ctgnu123456789", "tab", "enter", "backspace", "home", "end"}
FIXED |= {"ctrl-c", "ctrl-z", "ctrl-l"}


def keys(data, term="xterm-kitty"):
    return Decoder(capabilities(term).keys).feed(data.encode(), 0)


def pressed(data):
    return [key.name for key in keys(data) if key.motion == "press"]


@pytest.mark.parametrize("keyboard", SENT)
def test_every_command_can_be_reached(keyboard):
    sent = SENT[keyboard]
    # After any letter, as Greek without the protocol has no Q until it is known to be Greek.
    names = {name for data in sent.values() for name in pressed(sent["g"] + data)[1:]}
    bound = {key for preset in KEY_PRESETS.values() for keys in preset.values() for key in keys}
    assert (FIXED | bound) - names <= {"esc"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_whatever_works_without_the_protocol_is_the_same_key_with_it(layout):
    plain, kitty = SENT[f"{layout} plain"], SENT[f"{layout} kitty"]
    for chord in plain:
        # Some signs ignore Ctrl, and two Greek keys give the same capital sigma.
        if ("ctrl" in chord and plain[chord].isprintable()) or plain[chord] == "Σ":
            continue
        if names := pressed(plain["g"] + plain[chord])[1:]:
            assert pressed(kitty["g"] + kitty[chord])[1:] == names, chord


@pytest.mark.parametrize("keyboard", SENT)
def test_ctrl_c_quits(keyboard):
    booth = Booth(link={"kitty": "kitty" in keyboard}).start()
    booth.send(SENT[keyboard]["ctrl+i" if "Dvorak" in keyboard else "ctrl+c"])
    booth.wait(0.1)
    assert booth.cabinet.request is Action.INTERRUPT


@pytest.mark.parametrize(
    ("data", "names"),
    [
        ("\x1b[1489;5u\x1b[1489::99;5u", ["ctrl-c", "ctrl-c"]),
        ("\x1b[1572::99;5u\x1b[1590::113u", ["ctrl-c", "q"]),  # Arabic, which has no table
        ("\x1b[106::99;5u", ["enter"]),  # Dvorak's Ctrl-J, in the place of C
        ("\x1b[39;2u\x1b[39:52;2u\x1b[39:34;2u", ["4", "4", '"']),
        ("\x1b[27u\x1b[91;5u", ["esc", "esc"]),
        ("\x1b[108;5u\x1b[57400;129u", ["ctrl-l", "1"]),
        ("\x1b[113;;64u", ["@"]),  # German AltGr-Q
        ("\x1b[47::113u\x1b[39::119u\x1b[59::113u", ["q", "w", "q"]),
        ("\x1b[97u\x1b[59::113u", ["a", ";"]),  # Programmer Dvorak
        (";/'", [";", "/", "'"]),
        ("α;/a;", ["a", "q", "/", "a", ";"]),
        ("ש/';a/", ["a", "q", "w", ";", "a", "/"]),
        ("\x1b[9999999u\x1b[97:9999999;2;9999999u\x1b[55296u", ["a"]),
    ],
)
def test_a_key_goes_by_what_it_types_or_else_by_its_place(data, names):
    assert pressed(data) == names


@pytest.mark.parametrize(("locale", "name"), [("el_GR.UTF-8", "q"), ("en_GB.UTF-8", ";")])
def test_before_any_letter_the_locale_says_whether_a_semicolon_is_q(locale, name):
    assert Connection({"LANG": locale}).read(b";", 0) == [Key(name, text=";")]


@pytest.mark.parametrize("data", ["\x1b[39:52;2u\x1b[39;1:3u", "\x1b[108u\x1b[108;5:3u"])
def test_a_key_is_released_under_the_name_that_it_was_pressed_by(data):
    press, release = keys(data)
    assert (release.name, release.motion) == (press.name, "release")


def test_a_stored_binding_to_a_hebrew_letter_works():
    settings = Settings(keys=KEY_PRESETS["arrows"] | {"fire": ("ש",)})
    assert action_of(*pressed("ש"), settings) is Action.FIRE


@pytest.mark.parametrize("term", ["rxvt", "rxvt-unicode-256color", "xterm"])
def test_rxvt_has_all_four_shifted_arrows(term):
    wanted = [Key(name, shift=True) for name in ("up", "down", "right", "left")]
    assert keys("\x1b[a\x1b[b\x1b[c\x1b[d", term) == wanted
