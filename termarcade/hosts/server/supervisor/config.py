"""What the operator writes, and `reload` reads again: `server.toml` and the authorised keys."""

from pathlib import Path
from typing import Any, NamedTuple

import asyncssh

from termarcade.cabinet.arcade import Arcade, Campaign
from termarcade.engine.bounded_read import read_bounded
from termarcade.engine.decoding import decode
from termarcade.engine.graphics.text import printable, width_of
from termarcade.hosts.server import files
from termarcade.levels.files import LevelFiles
from termarcade.levels.problems import suggest
from termarcade.store import config_text
from termarcade.store.home import data_folder
from termarcade.store.store import BOARD_SIZE

FORMAT_VERSION = 1
MAX_BYTES = 16 * 1024
MAX_CAMPAIGNS = 50
MAX_WIDTHS = {"name": 30, "welcome": 140}  # cells
_KEYS = ("version", *MAX_WIDTHS, "campaigns", "old_daily_scores")


class ConfigError(Exception):
    """Its arguments are all the mistakes, each with its file and line."""


class Config(NamedTuple):
    """All of it, checked."""

    arcade: Arcade
    old_daily_scores: int | None = None  # to which closed daily boards are cut
    authorized: asyncssh.SSHAuthorizedKeys | None = None  # None in a public arcade


def read_config(authorized_keys: str | None, *, reloading: bool = False) -> Config:
    """Read it all, or raise `ConfigError`."""
    values = _checked_values(data_folder() / files.CONFIG)
    name, welcome = (" ".join(values.get(key, "").split()) for key in MAX_WIDTHS)
    arcade = Arcade(name, welcome, _campaigns(values.get("campaigns", [])))
    return Config(arcade, values.get("old_daily_scores"), _authorized(authorized_keys, reloading))


def _read_text(path: Path) -> str:
    try:
        data = read_bounded(path, MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise ConfigError(f"{path} is larger than the limit of {MAX_BYTES // 1024} KiB")
    return decode(data).text


def _checked_values(path: Path) -> dict[str, Any]:
    parsed = config_text.parse(_read_text(path))
    mistakes = {line: f'{why}; write key = "text"' for line, why in parsed.mistakes.items()}
    if parsed.abandoned:
        mistakes = {1: "this is not TOML"}
    for key, value in parsed.values.items():
        if problem := _problem(key, value):
            mistakes[config_text.line_of(parsed, key)] = problem
    if mistakes:
        raise ConfigError(*(f"{path}:{line}: {why}" for line, why in sorted(mistakes.items())))
    return parsed.values


def _problem(key: str, value: Any) -> str:
    if key not in _KEYS:
        return f"there is no setting {key[:40]!r}.{suggest(key, _KEYS)}"
    if key in MAX_WIDTHS:
        return _text_problem(key, value)
    if key == "campaigns":
        is_list = isinstance(value, list) and all(isinstance(each, str) for each in value)
        fits = is_list and len(value) <= MAX_CAMPAIGNS and not any("\0" in each for each in value)
        return "" if fits else f'campaigns is a list of up to {MAX_CAMPAIGNS} folders: ["one"]'
    if type(value) is not int:
        return f"{key} is a whole number, with no quotes"
    if key == "version":
        return "" if value == FORMAT_VERSION else f"this termarcade reads version {FORMAT_VERSION}"
    return "" if 1 <= value <= BOARD_SIZE else f"{key} is from 1 to {BOARD_SIZE}"


def _text_problem(key: str, value: Any) -> str:
    if not isinstance(value, str):
        return f"{key} is text, in quotes"
    if printable(text := " ".join(value.split())) != text:
        return f"{key} has only printable letters"
    return f"{key} is at most {MAX_WIDTHS[key]} letters" if width_of(text) > MAX_WIDTHS[key] else ""


def _campaigns(folders: list[str]) -> tuple[Campaign, ...]:
    found = [LevelFiles([str(data_folder() / folder)]).read() for folder in folders]
    if errors := [str(p) for levels in found for p in levels.problems if p.severity == "error"]:
        raise ConfigError(*errors)
    return tuple(
        Campaign(levels.title or Path(levels.sources[0].name).stem, levels.mode, levels.sources)
        for levels in found
    )


def _authorized(path: str | None, reloading: bool) -> asyncssh.SSHAuthorizedKeys | None:
    if path is None:
        return None
    try:
        text = decode(Path(path).read_bytes()).text
        listed = [line for line in map(str.strip, text.splitlines()) if line[:1] not in ("", "#")]
        if reloading and not listed:  # the last key has been taken out
            return asyncssh.SSHAuthorizedKeys()
        return asyncssh.import_authorized_keys(text)
    except (OSError, ValueError) as error:
        raise ConfigError(f"cannot use {path}: {error}; it needs one public key a line") from None
