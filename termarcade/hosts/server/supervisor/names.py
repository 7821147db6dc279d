"""Who may use which name."""

from collections import Counter
from collections.abc import Sequence

from termarcade.hosts.protocol import GUEST_NAME, NAME_ADVICE
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Identity
from termarcade.hosts.server.supervisor.spelling import folded, skeleton, skeletons
from termarcade.store import players
from termarcade.store.client import StoreClient
from termarcade.store.settings import DEFAULT_NAME, name_problem
from termarcade.store.store import Store

RESERVED = frozenset({DEFAULT_NAME, GUEST_NAME, "admin"})  # which no key can newly claim
TAKEN = f"That name belongs to another key. Bring that key, or {NAME_ADVICE}."


class Names:
    """Which keys own each name, held in memory so that a login never waits for the disk."""

    def __init__(self, owned: dict[str, list[str]], store_client: StoreClient) -> None:
        self._store_client = store_client
        self._keys: dict[str, tuple[str, ...]] = {}
        self._counts: Counter[str] = Counter()  # of each key's names
        self._by_skeleton: dict[str, list[str]] = {}
        for name, keys in owned.items():
            self._note(name, keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __contains__(self, name: str) -> bool:
        return folded(name) in self._keys

    def keys_of(self, name: str) -> tuple[str, ...]:
        """Give the fingerprints of the keys that own a name."""
        return self._keys.get(folded(name), ())

    def is_taken(self, identity: Identity) -> bool:
        """Say whether the name is owned, and not by this identity's key."""
        return identity.name in self and identity.fingerprint not in self.keys_of(identity.name)

    def look_alikes(self, name: str) -> list[str]:
        """Give the owned names, other than itself, that a name could be mistaken for."""
        found = {each for form in skeletons(name) for each in self._by_skeleton.get(form, ())}
        return sorted(found - {folded(name)})

    def refusal(self, identity: Identity) -> str:
        """Give the reason why this identity cannot use its name, or "" if it can."""
        name, key = identity
        if problem := name_problem(name):
            return f"{NAME_ADVICE.capitalize()}: {problem}."
        if self.is_taken(identity):
            return TAKEN
        if name not in self and any(key not in self._keys[n] for n in self.look_alikes(name)):
            return f"That name is a look-alike of another player's, so {NAME_ADVICE}."
        return ""

    def has_room_for(self, key: str) -> bool:
        """Say whether a key may own one more name."""
        return self._counts[key] < limits.NAMES_PER_KEY

    def claim(self, identity: Identity) -> bool:
        """Claim the name for the identity's key if allowed; say whether the key now owns it."""
        name, key = identity
        is_free = name not in self and not skeletons(name) & RESERVED
        if key and is_free and self.has_room_for(key) and len(self) < limits.OWNED_NAMES:
            self.add_key(name, key)
        return key in self.keys_of(name)

    def add_key(self, name: str, key: str) -> None:
        """Let one more key own a name, at once, and have that stored."""
        self.set_keys(folded(name), (*self.keys_of(name), key))

    def set_keys(self, name: str, keys: Sequence[str]) -> None:
        """Give a folded name to these keys, at once, and have that stored."""

        def write(store: Store) -> None:
            # As they are by then: a write that failed is tried again, perhaps much later.
            if (latest := self._keys.get(name)) is not None:
                players.set_keys(store.database, name, latest)

        self._note(name, keys)
        self._store_client.write("names", f"keys {name}", write)

    def _note(self, name: str, keys: Sequence[str]) -> None:
        self.forget(name)
        self._keys[name] = tuple(keys)
        self._counts.update(keys)
        self._by_skeleton.setdefault(skeleton(name), []).append(name)

    def forget(self, name: str) -> None:
        """Note that a folded name is not owned."""
        if name in self._keys:
            self._counts.subtract(self._keys.pop(name))
            self._by_skeleton[skeleton(name)].remove(name)
