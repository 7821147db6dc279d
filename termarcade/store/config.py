"""Settings as `config.toml`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from termarcade.engine.graphics.text import clip, printable
from termarcade.store import config_text
from termarcade.store.address import parse_address
from termarcade.store.database import StoreError
from termarcade.store.settings import (
    ALLOWED,
    KEY_PRESETS,
    NAMED_KEYS,
    Settings,
    name_problem,
    rebound,
)

FORMAT_VERSION = 1
MAX_BYTES = 16 * 1024
_NEW_FILE = f"# termarcade's settings. Your comments are kept.\nversion = {FORMAT_VERSION}\n"


def load(path: Path) -> tuple[Settings, list[str]]:
    """Read the file if there is one, and give a message for each mistake in it."""
    try:
        return from_text(_read(path)[0], str(path))
    except StoreError as error:
        return Settings(), [f"Cannot read the settings: {error}"]


def save(path: Path, name: str, value: Any) -> None:
    """Change one setting in the file, or raise `StoreError`."""
    text, encoding = _read(path)
    data = changed(text, name, value).encode(encoding, "surrogateescape")
    target = path.resolve()  # it may be a link into someone's dotfiles
    draft = target.with_name(f"{target.name}.{os.getpid()}.new")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        if os.access(draft, os.F_OK):
            draft.unlink()
        raise StoreError(f"{error.strerror}: {path}") from error


def from_text(text: str, source: str) -> tuple[Settings, list[str]]:
    """Give the settings that a file's text asks for, and its mistakes."""
    settings = Settings()
    if not text:
        return settings, []
    values, text, by_line = config_text.parse(text)
    mistakes = list(by_line.items())
    keys = values.pop("keys", {})
    problems = [(name, _set(settings, name, value)) for name, value in values.items()]
    problems += _bind(settings, keys) if isinstance(keys, dict) else [("keys", "write [keys]")]
    mistakes += [(config_text.line_of(text, name), why) for name, why in problems if why]
    return settings, [printable(f"{source}:{line}: {why}") for line, why in sorted(mistakes)]


def changed(text: str, name: str, value: Any) -> str:
    """Give a file's text with one setting changed."""
    version = config_text.parse(text).values.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise StoreError("a newer termarcade wrote config.toml, so it is left as it is")
    if name == "keys":
        table, values = "keys", {action: list(keys) for action, keys in value.items()}
    else:
        table, values = "", {name: value}
    try:
        return config_text.with_values(text or _NEW_FILE, table, values)
    except (ValueError, KeyError) as error:
        raise StoreError(f"config.toml cannot be changed until it is mended ({error})") from None


def _read(path: Path) -> tuple[str, str]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise StoreError(f"{path} is larger than the limit of {MAX_BYTES // 1024} KiB")
        encoding = config_text.encoding_of(data)
        return data.decode(encoding, "surrogateescape"), encoding
    except (FileNotFoundError, NotADirectoryError):
        return "", "utf-8"
    except (OSError, UnicodeError) as error:
        raise StoreError(f"{getattr(error, 'strerror', error)}: {path}") from error


def _set(settings: Settings, name: str, value: Any) -> str:
    """Apply one value, or say why not."""
    if name == "version":
        return "" if value == FORMAT_VERSION else "this file is from a newer termarcade"
    if name == "name":
        problem = name_problem(value)
    elif name == "server":
        problem = _server_problem(value)
    elif name in ALLOWED:
        value = str(value) if name == "colors" else value
        problem = _choice_problem(name, value)
    else:
        problem = _unknown("setting", name, ("name", "server", *ALLOWED))
    if not problem:
        setattr(settings, name, value)
    return problem


def _server_problem(value: Any) -> str:
    try:
        if value != "":
            parse_address(value)
    except ValueError as error:
        return str(error)
    return ""


def _choice_problem(name: str, value: Any) -> str:
    allowed = ALLOWED[name]
    if type(value) is type(allowed[0]) and value in allowed:
        return ""
    if isinstance(allowed, range):
        words = f"a whole number from {allowed[0]} to {allowed[-1]}"
    else:
        words = ", ".join(f'"{c}"' if isinstance(c, str) else str(c).lower() for c in allowed)
    return f"{name} is {clip(repr(value), 30)}; allowed: {words}"


def _bind(settings: Settings, table: dict[str, Any]) -> list[tuple[str, str]]:
    problems = []
    if (preset := str(table.pop("preset", "arrows"))) in KEY_PRESETS:
        settings.keys = KEY_PRESETS[preset].copy()
    else:
        problems.append(("preset", 'allowed presets: "arrows", "wasd"'))
    for action, value in table.items():
        keys = tuple(str(key).lower() for key in (value if isinstance(value, list) else [value]))
        if action not in settings.keys:
            problems.append((action, _unknown("action", action, settings.keys)))
        elif not keys or not all(key in NAMED_KEYS or _is_letter(key) for key in keys):
            problems.append((action, f"a key is one letter or one of {', '.join(NAMED_KEYS)}"))
        elif all((bindings := rebound(settings.keys, action, keys)).values()):
            settings.keys = bindings
        else:
            problems.append((action, "this would leave another action with no key"))
    return problems


def _is_letter(key: str) -> bool:
    return len(key) == 1 and key.isprintable() and not key.isspace()


def _unknown(kind: str, name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(name[:40].lower(), list(known), n=1)
    return f"unknown {kind} {clip(name, 30)}" + (f"; did you mean {near[0]}?" if near else "")
