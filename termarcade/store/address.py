"""The address of an arcade server, as a player writes it."""

import re
from typing import NamedTuple

DEFAULT_PORT = 2222
_ADDRESS = re.compile(r"(?:\[([\da-fA-F:.]+)\]|(\w[\w.-]{0,252}))(?::(\d{1,5}))?", re.ASCII)


class Address(NamedTuple):
    """A host, which can never be taken for one of ssh's options, and a port."""

    host: str
    port: int


def parse_address(text: object) -> Address:
    """Read HOST or HOST:PORT, or raise `ValueError`."""
    found = _ADDRESS.fullmatch(text) if isinstance(text, str) else None
    if not found or not 0 < (port := int(found[3] or DEFAULT_PORT)) < 1 << 16:
        raise ValueError("a server is HOST or HOST:PORT, with an IPv6 address in [brackets]")
    return Address(found[1] or found[2], port)
