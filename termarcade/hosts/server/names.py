"""Who may use which name."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from termarcade.engine.graphics.text import printable
from termarcade.hosts.client.server_client import ANONYMOUS
from termarcade.hosts.server import limits
from termarcade.store import players
from termarcade.store.client import StoreClient
from termarcade.store.settings import name_problem


class Identity(NamedTuple):
    """A user name, and the fingerprint of the key that logged in, if one did."""

    name: str
    fingerprint: str = ""

    @property
    def folded(self) -> str:
        """The name as it is owned: `ADA` is `ada`."""
        return " ".join(unicodedata.normalize("NFKC", self.name).casefold().split())


class Names:
    """The register of owned names, in memory, so that a login never waits for the disk."""

    def __init__(self, owned: dict[str, str], records: StoreClient) -> None:
        self._owned = owned
        self._counts = Counter(owned.values())
        self._records = records

    def is_free_for(self, visitor: Identity) -> bool:
        """Say whether the name is this visitor's, or nobody's."""
        return self._owned.get(visitor.folded, visitor.fingerprint) == visitor.fingerprint

    def objection(self, visitor: Identity) -> str:
        """Say why this visitor cannot use the name, if there is a reason."""
        problem = name_problem(visitor.name)
        if problem or printable(visitor.name) != visitor.name:
            return f"Choose another user name: {problem or 'a name has only printable letters'}."
        if not self.is_free_for(visitor):
            return "That name belongs to another key. Bring that key, or choose another user name."
        return ""

    def owns(self, visitor: Identity) -> bool:
        """Say whether the visitor's key owns the name, claiming it if that is allowed."""
        name, key = visitor.folded, visitor.fingerprint
        room = len(self._owned) < limits.OWNED_NAMES and self._counts[key] < limits.NAMES_PER_KEY
        if key and room and name not in self._owned and name != ANONYMOUS:
            self._owned[name] = key
            self._counts[key] += 1
            self._records.write("names", name, lambda s: players.claim(s.database, name, key))
        return bool(key) and self._owned.get(name) == key

    def owner_of(self, visitor: Identity) -> str:
        """Give the owner under which the visitor's saves and runs are kept."""
        return ("name:" if self.owns(visitor) else players.GUEST_PREFIX) + visitor.folded
