"""Settings as `config.toml`."""

import os
from pathlib import Path
from typing import Any

from termarcade.engine.bounded_read import read_bounded
from termarcade.engine.decoding import Decoded, decode
from termarcade.engine.graphics.text import printable
from termarcade.store import config_advice, config_text
from termarcade.store.address import parse_address
from termarcade.store.config_advice import FORMAT_VERSION, KEY_SETTINGS, SETTINGS
from termarcade.store.database import StoreError
from termarcade.store.settings import (
    ALLOWED,
    KEY_PRESETS,
    NAMED_KEYS,
    Settings,
    read_name,
    rebound,
)

MAX_BYTES = 16 * 1024
_NEW_FILE = f"# termarcade's settings. Your comments are kept.\nversion = {FORMAT_VERSION}\n"
_ABANDONED = "too much of this file is not TOML, so none of it counts; mend it or delete it"
_UNCHANGEABLE = "config.toml cannot be changed until its mistakes are mended"


def load(path: Path) -> tuple[Settings, list[str]]:
    """Read the file if there is one, and give a message for each mistake in it."""
    try:
        return from_text(_read(path).text, str(path))
    except StoreError as error:
        return Settings(), [f"Cannot read the settings: {error}"]


def sets_name(path: Path) -> bool:
    """Say whether the file names the player, even if by the default name."""
    try:
        return "name" in config_text.parse(_read(path).text).values
    except StoreError:
        return False


def save(path: Path, name: str, value: Any) -> None:
    """Change one setting in the file, or raise `StoreError`."""
    data = _changed_bytes(path, name, value)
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
    parsed = config_text.parse(text)
    lines, values = parsed.lines, parsed.values
    mistakes = [
        (n, config_advice.for_line(lines[n - 1], why)) for n, why in parsed.mistakes.items()
    ]
    if parsed.abandoned:
        mistakes.append((1, _ABANDONED))
    for name, value in values.items():
        if name == "keys" and isinstance(value, dict):
            for action, why in _bind(settings, value):
                mistakes.append((config_text.line_of(parsed, action, "keys"), why))
        elif why := _set(settings, name, value):
            mistakes.append((config_text.line_of(parsed, name), why))
    return settings, [printable(f"{source}:{line}: {why}") for line, why in sorted(mistakes)]


def changed(text: str, name: str, value: Any) -> str:
    """Give a file's text with one setting changed, or raise `StoreError`."""
    parsed = config_text.parse(text or _NEW_FILE)
    if _is_newer(parsed.values.get("version")):
        raise StoreError("a newer termarcade wrote config.toml, so it is left as it is")
    if parsed.abandoned:
        raise StoreError(f"config.toml cannot be changed: {_ABANDONED}")
    if name == "keys":
        table, values = "keys", {action: list(keys) for action, keys in value.items()}
    else:
        table, values = "", {name: value}
    try:
        text = config_text.with_values(parsed, table, values)
    except Exception as error:  # on odd but valid files, tomlkit raises more than its own errors
        raise StoreError(f"{_UNCHANGEABLE} ({printable(str(error)[:80])})") from error
    if not _holds(text, table, values):  # a bad line, once it is back, can swallow a new one
        raise StoreError(_UNCHANGEABLE)
    return text


def _changed_bytes(path: Path, name: str, value: Any) -> bytes:
    old = _read(path)
    text = changed(old.text, name, value)
    try:
        data = old.encode(text)
    except ValueError as error:
        raise StoreError(f"{path} is left as it is, as {error}; save it as UTF-8") from None
    if len(data) > MAX_BYTES:
        raise StoreError(f"{path} would pass the limit of {MAX_BYTES // 1024} KiB; shorten it")
    return data


def _holds(text: str, table: str, values: dict[str, Any]) -> bool:
    found: Any = config_text.parse(text).values
    if table:
        found = found.get(table)
    return isinstance(found, dict) and all(found.get(name) == values[name] for name in values)


def _is_newer(version: object) -> bool:
    return isinstance(version, int) and version > FORMAT_VERSION


def _read(path: Path) -> Decoded:
    try:
        data = read_bounded(path, MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return Decoded("")
    except OSError as error:
        raise StoreError(f"{error.strerror}: {path}") from error
    if len(data) > MAX_BYTES:
        raise StoreError(f"{path} is larger than the limit of {MAX_BYTES // 1024} KiB")
    return decode(data)


def _set(settings: Settings, name: str, value: Any) -> str:
    """Apply one value from the top of the file, or say why not."""
    if name not in SETTINGS:
        return _stray_problem(name, value)
    if name == "version":
        if _is_newer(value):
            return "this file is from a newer termarcade; upgrade to change settings"
        return "" if value == FORMAT_VERSION else config_advice.for_value(name, value)
    try:
        setattr(settings, name, _checked(name, value))
    except ValueError as error:
        return str(error)
    return ""


def _stray_problem(name: str, value: Any) -> str:
    if name == "keys":
        return "keys is a heading; write [keys], with a line for each action below it"
    if isinstance(value, dict):
        return "the only heading is [keys]; other settings go at the top, under none"
    if name in KEY_SETTINGS:
        return f"{name} is about keys; move it below a line that says [keys]"
    return config_advice.for_unknown("setting", name, SETTINGS)


def _checked(name: str, value: Any) -> Any:
    """Give a value as its setting holds it, or raise `ValueError` with the remedy."""
    if name == "colors" and value in (256, 16, 8):
        value = str(value)
    if name in ALLOWED:
        if type(value) is not type(ALLOWED[name][0]) or value not in ALLOWED[name]:
            raise ValueError(config_advice.for_value(name, value))
    elif not isinstance(value, str):
        raise ValueError(config_advice.for_value(name, value))
    elif name == "name":
        return read_name(value)
    elif value:
        parse_address(value)
    return value


def _bind(settings: Settings, table: dict[str, Any]) -> list[tuple[str, str]]:
    """Apply `[keys]`, and give each name in it that has a problem, with the problem."""
    problems = []
    preset = table.get("preset", "arrows")
    if isinstance(preset, str) and preset in KEY_PRESETS:
        settings.keys = KEY_PRESETS[preset].copy()
    else:
        problems.append(("preset", config_advice.for_value("preset", preset)))
    for action, value in table.items():
        if action != "preset" and (why := _bind_action(settings, action, value)):
            problems.append((action, why))
    return problems


def _bind_action(settings: Settings, action: str, value: Any) -> str:
    # `mute` and `autofire` are both settings and actions; true or false means the setting.
    if action in SETTINGS and (action not in settings.keys or isinstance(value, bool)):
        return f"{action} is below [keys], where only keys go; move it above that line"
    if action not in settings.keys:
        return config_advice.for_unknown("action", action, KEY_SETTINGS)
    keys = tuple(map(_key_name, value if isinstance(value, list) else [value]))
    if not keys or not all(keys):
        return f"a key is one letter or one of {', '.join(NAMED_KEYS)}"
    bindings = rebound(settings.keys, action, keys)
    if stranded := [other for other, bound in bindings.items() if not bound]:
        return f"this would leave {stranded[0]} with no key; give it another on an earlier line"
    settings.keys = bindings
    return ""


def _key_name(value: Any) -> str:
    """Give the key that a value names, or "" if it names none."""
    key = str(value).lower() if isinstance(value, str) or value in range(10) else ""
    is_letter = len(key) == 1 and key.isprintable() and not key.isspace()
    return key if is_letter or key in NAMED_KEYS else ""
