"""Who may use which name."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from termarcade.hosts.protocol import GUEST_NAME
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
    """Which key owns each name, held in memory so that a login never waits for the disk."""

    def __init__(self, owned: dict[str, str], store_client: StoreClient) -> None:
        self._owned = owned
        self._counts = Counter(owned.values())
        self._store_client = store_client

    def is_free_for(self, identity: Identity) -> bool:
        """Say whether the name belongs to this identity's key, or to nobody."""
        return self._owned.get(identity.folded, identity.fingerprint) == identity.fingerprint

    def refusal(self, identity: Identity) -> str:
        """Give the reason why this identity cannot use its name, or "" if it can."""
        if problem := name_problem(identity.name):
            return f"Choose another user name: {problem}."
        if not self.is_free_for(identity):
            return "That name belongs to another key. Bring that key, or choose another user name."
        return ""

    def claim(self, identity: Identity) -> bool:
        """Claim the name for the identity's key if allowed; say whether the key now owns it."""
        name, key = identity.folded, identity.fingerprint
        within_limits = (
            len(self._owned) < limits.OWNED_NAMES and self._counts[key] < limits.NAMES_PER_KEY
        )
        if key and within_limits and name not in self._owned and name != GUEST_NAME:
            self._owned[name] = key
            self._counts[key] += 1
            self._store_client.write("names", name, lambda s: players.claim(s.database, name, key))
        return bool(key) and self._owned.get(name) == key

    def owner_of(self, identity: Identity) -> str:
        """Give the owner of the identity's saves and runs, claiming its name if allowed."""
        return ("name:" if self.claim(identity) else players.GUEST_PREFIX) + identity.folded
