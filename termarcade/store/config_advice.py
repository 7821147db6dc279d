"""Words for a mistake in `config.toml`: its cause, and what to write."""

import json
import re
from collections.abc import Iterable

from termarcade.engine.graphics.text import clip
from termarcade.store.settings import ALLOWED, KEY_PRESETS

FORMAT_VERSION = 1
SETTINGS = ("version", "name", "server", *ALLOWED)
KEY_SETTINGS = ("preset", *KEY_PRESETS["arrows"])

_MAX_QUOTE = 30  # cells
_CHOICES = {**ALLOWED, "version": (FORMAT_VERSION,), "preset": tuple(KEY_PRESETS)}
_SWITCH_WORDS = {
    "yes": "true",
    "on": "true",
    "1": "true",
    "no": "false",
    "off": "false",
    "0": "false",
}
_QUOTES = "\"'“”‘’„"
_CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f]")
_INVISIBLE = re.compile("[\xa0\u2000-\u200f\u202f\u2060\u3000\ufeff]")
_ENTRY = re.compile(r"([\w-]+)\s*([=:]?)(.*)")


def for_line(line: str, complaint: str) -> str:
    """Explain a line that is not TOML, given the parser's complaint."""
    if odd := _CONTROL.search(line) or _INVISIBLE.search(line.partition("#")[0]):
        return f"this line has an invisible character, U+{ord(odd[0]):04X}; type the line again"
    line = line.strip()
    entry = _ENTRY.fullmatch(line)
    if "overwrite" in complaint or "twice" in complaint:
        return f"{_brief(entry[1] if entry else line)} is given twice; keep one"
    if line.startswith("["):
        return "this is not a heading; the only one is [keys], alone on its line"
    if line.startswith((";", "//")):
        return "a comment starts with #"
    if entry is None:
        return f"{complaint}; write setting = value, or put # before a comment"
    name, written = entry[1].lower(), entry[3].partition(" #")[0].strip()
    if name not in (*SETTINGS, *KEY_SETTINGS):
        return for_unknown("setting", entry[1], (*SETTINGS, *KEY_SETTINGS))
    cause = _cause(name, written) if entry[2] == "=" else f"{name} needs an = after it"
    return f"{cause}; {_remedy(name, written)}"


def for_value(name: str, value: object) -> str:
    """Explain a value that is TOML, but not one that its setting allows."""
    written = _spell(value)
    return f"{name} is {_brief(written)}; {_remedy(name, written)}"


def for_unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Explain a name that means nothing where it stands."""
    from difflib import get_close_matches

    near = get_close_matches(name[:40].lower(), list(known), n=1)
    remedy = f"did you mean {near[0]}?" if near else "remove it, or put # before it"
    return f"unknown {kind} {_brief(name)}; {remedy}"


def _cause(name: str, written: str) -> str:
    if not written:
        return f"{name} has no value"
    example = _CHOICES.get(name, ("",))[0]
    if isinstance(example, bool):
        return f"{name} is {_brief(written)}, but a switch is true or false, in lower case"
    if isinstance(example, int):
        return f"{name} is {_brief(written)}, which is not a plain number"
    return 'text goes between two straight quotes ("), with any \\ doubled'


def _remedy(name: str, written: str) -> str:
    """Give the line that was probably meant, or else all that is allowed."""
    word = written.strip(_QUOTES + " ")
    if name in _CHOICES:
        return _choice_remedy(name, word.lower().rstrip("%;, "))
    if name in KEY_SETTINGS:
        keys = [key.strip(_QUOTES) for key in re.findall(r"[^\s,\[\]]+", written)[:4]]
        return f"write {name} = {_spell([_brief(key) for key in keys] or ['z'])}"
    return f"write {name} = {_spell(clip(word, 2 * _MAX_QUOTE) or name.upper())}"


def _choice_remedy(name: str, word: str) -> str:
    allowed = _CHOICES[name]
    if isinstance(allowed[0], bool):
        word = _SWITCH_WORDS.get(word, word)
    for choice in allowed:
        if str(choice).lower() == word or len(allowed) == 1:
            return f"write {name} = {_spell(choice)}"
    if isinstance(allowed, range):
        return f"write a whole number from {allowed[0]} to {allowed[-1]}"
    return f"write one of {', '.join(map(_spell, allowed))}"


def _spell(value: object) -> str:
    """Write a value as TOML does, near enough for a message."""
    try:
        return json.dumps(value, ensure_ascii=False, default=str)
    except (ValueError, RecursionError):  # a number of thousands of digits, or lists as deep
        return "too long"


def _brief(text: str) -> str:
    return clip(text, _MAX_QUOTE)
