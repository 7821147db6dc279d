"""Commands that add to this installation, however it was made: with pip, pipx or uv."""

import json
import shlex
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

NAME = "termarcade"


class _Requirement(NamedTuple):
    text: str
    editable: bool = False

    def words(self, editable_flag: str = "-e", plain_flag: str = "") -> list[str]:
        flag = editable_flag if self.editable else plain_flag
        return [flag, self.text] if flag else [self.text]


def add_extra(extra: str) -> str:
    """Give the command that installs one of our extras."""
    if whole := _uv_tool_install(extra=extra):
        return shell_line(whole)
    source = None if _is_pipx() else _source(NAME, [extra])
    return shell_line(_install([source] if source else _requirements_of(extra)))


def add_package(name: str, *, editable: bool = False) -> str:
    """Give the command that installs a package, or a folder to be edited, beside the arcade."""
    wanted = _Requirement(name, editable)
    return shell_line(_uv_tool_install(beside=[wanted]) or _install([wanted]))


def shell_line(words: Sequence[str]) -> str:
    """Quote a command for this system's shell."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _is_pipx() -> bool:
    return Path(sys.prefix, "pipx_metadata.json").exists()


def _install(wanted: Sequence[_Requirement]) -> list[str]:
    words = [word for requirement in wanted for word in requirement.words("--editable")]
    if _is_pipx():
        return ["pipx", "inject", Path(sys.prefix).name, *words]
    if not find_spec("pip") and _record(NAME, "INSTALLER").strip() == "uv":
        return ["uv", "pip", "install", "--python", sys.executable, *words]
    return [sys.executable, "-m", "pip", "install", *words]


def _uv_tool_install(extra: str = "", beside: Sequence[_Requirement] = ()) -> list[str] | None:
    """Repeat all that the tool was installed with, as uv drops whatever is not named again."""
    try:
        receipt = tomllib.loads(Path(sys.prefix, "uv-receipt.toml").read_text(encoding="utf-8"))
        tool, *others = receipt["tool"]["requirements"]
    except (OSError, ValueError, KeyError):
        return None
    main, kept = _as_received(tool, extra), [_as_received(other) for other in others]
    if main is None or None in kept:
        return None
    words = ["uv", "tool", "install", *main.words("--editable")]
    for requirement in dict.fromkeys(filter(None, (*kept, *beside))):
        words += requirement.words("--with-editable", "--with")
    return words


def _as_received(entry: dict[str, Any], extra: str = "") -> _Requirement | None:
    name, extras = entry["name"], sorted({*entry.get("extras", ()), extra} - {""})
    if _record(name, "direct_url.json"):
        return _source(name, extras)
    return _Requirement(f"{name}{_brackets(extras)}{entry.get('specifier', '')}")


def _source(name: str, extras: Sequence[str]) -> _Requirement | None:
    """Say where a package came from, unless that is unknown, gone, or holds a secret."""
    try:
        origin = json.loads(_record(name, "direct_url.json"))
        url = urlsplit(origin["url"])
    except (ValueError, KeyError, TypeError):
        return None
    # Over HTTP, a user name or a query may be a token.
    secret = url.password or url.query or (url.username and url.scheme != "ssh")
    path = url2pathname(url.path)
    if secret or (url.scheme == "file" and not Path(path).exists()):
        return None
    if url.scheme == "file" and "vcs_info" not in origin:
        folder = Path(path, origin.get("subdirectory", ""))
        editable = origin.get("dir_info", {}).get("editable", False)
        return _Requirement(f"{folder}{_brackets(extras)}", editable)
    return _Requirement(f"{name}{_brackets(extras)} @ {_full_url(origin)}")


def _full_url(origin: dict[str, Any]) -> str:
    url: str = origin["url"]
    if vcs := origin.get("vcs_info"):
        revision = vcs.get("requested_revision")
        url = f"{vcs['vcs']}+{url}@{revision}" if revision else f"{vcs['vcs']}+{url}"
    return f"{url}#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else url


def _requirements_of(extra: str) -> list[_Requirement]:
    """List what an extra adds, so that no index is asked for a package with our name."""
    try:
        lines = metadata.requires(NAME) or []
    except metadata.PackageNotFoundError:  # run from a clone that was never installed
        return [_Requirement(f"{Path(__file__).parents[1]}[{extra}]")]
    parts = (line.replace('"', "'").partition(";") for line in lines)
    return [_Requirement(text.strip()) for text, _, when in parts if f"extra == '{extra}'" in when]


def _record(package: str, file: str) -> str:
    try:
        return metadata.distribution(package).read_text(file) or ""
    except metadata.PackageNotFoundError:
        return ""


def _brackets(extras: Sequence[str]) -> str:
    return f"[{','.join(extras)}]" if extras else ""
