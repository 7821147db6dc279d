"""The codes with which a player gives their name to a second key."""

import secrets
import time
from dataclasses import dataclass

from termarcade.hosts.server import limits

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that is mistaken for another
_LENGTH = 8


@dataclass
class _Code:
    text: str
    expires: float
    guesses: int = 0


class LinkCodes:
    """At most one code for each folded name. It is good once, and for a short time."""

    def __init__(self) -> None:
        self._codes: dict[str, _Code] = {}

    def issue(self, name: str) -> str:
        """Make a code, which voids any earlier one."""
        now = time.monotonic()
        self._codes = {each: code for each, code in self._codes.items() if code.expires > now}
        text = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        self._codes[name] = _Code(text, now + limits.LINK_CODE_SECONDS)
        return text

    def is_open(self, name: str) -> bool:
        """Say whether a name has a code that is still good."""
        return name in self._codes and self._codes[name].expires > time.monotonic()

    def redeem(self, name: str, guess: str) -> bool:
        """Use up the code if this is it. Otherwise count a wrong guess."""
        if not self.is_open(name):
            return False
        code = self._codes[name]
        code.guesses += 1
        right = secrets.compare_digest(guess.upper().encode(errors="replace"), code.text.encode())
        if right or code.guesses >= limits.LINK_GUESSES:
            self.void(name)
        return right

    def void(self, name: str) -> None:
        """Withdraw a name's code."""
        self._codes.pop(name, None)
