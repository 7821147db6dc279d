"""The bans that are in force."""

import time
from collections.abc import Iterable

from termarcade.hosts.server.messages import Identity
from termarcade.hosts.server.supervisor.spelling import folded, skeleton, skeletons
from termarcade.store.bans import Ban
from termarcade.store.dates import utc_timestamp


class Bans:
    """Held in memory. A ban covers its name's look-alikes too, unless they are owned."""

    def __init__(self, bans: Iterable[Ban]) -> None:
        self._bans = {ban.name: ban for ban in bans}

    def in_force(self) -> list[Ban]:
        """Give those that have not lapsed."""
        now = time.time()
        return [ban for ban in self._bans.values() if not ban.until or ban.until > now]

    def of(self, name: str) -> Ban | None:
        """Give the ban in force that has this name."""
        return next((ban for ban in self.in_force() if ban.name == folded(name)), None)

    def add(self, ban: Ban) -> None:
        """Note a ban, in place of any of the same name."""
        self._bans[ban.name] = ban

    def remove(self, name: str) -> None:
        """Note that a folded name's ban is lifted."""
        self._bans.pop(name, None)

    def refusal(self, identity: Identity, network: str, *, owned: bool) -> str:
        """Give what a banned visitor is told, or "" for anyone else."""
        name, forms = folded(identity.name), () if owned else skeletons(identity.name)
        for ban in self.in_force():
            by_name = ban.name == name or skeleton(ban.name) in forms
            if by_name or identity.fingerprint in ban.keys or network in ban.addresses:
                until = f" until {utc_timestamp(ban.until)}" if ban.until else ""
                reason = f": {ban.reason}" if ban.reason else "."
                return f"You are banned from this arcade{until}{reason}"
        return ""
