"""The operator's commands. Each gives data, or a line that says what it did."""

import time
from collections.abc import Sequence
from typing import Any

import asyncssh

from termarcade.engine.graphics.text import printable, width_of
from termarcade.hosts.protocol import FAILED, GUEST_NAME, NOT_ALLOWED
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Announcement, Reply, ScoresChanged
from termarcade.hosts.server.supervisor import status
from termarcade.hosts.server.supervisor.spelling import folded
from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.hosts.server.supervisor.upkeep import Upkeep
from termarcade.store import bans, moderation, players
from termarcade.store.dates import utc_timestamp
from termarcade.store.settings import name_problem

MAX_TEXT = 130  # cells of an announcement or a reason, which then fits the smallest window


class Refused(Exception):
    """A command cannot be carried out. The message says why, and nothing has changed."""


class Admin:
    """A method for each command of `termarcade admin`. The store is changed before the memory."""

    def __init__(self, server: ServerState, upkeep: Upkeep) -> None:
        self._server = server
        self._upkeep = upkeep

    async def status(self) -> dict[str, Any]:
        """Describe the server."""
        return status.status(self._server)

    async def who(self) -> list[dict[str, Any]]:
        """Describe each player."""
        return status.who(self._server)

    async def kick(self, name: str) -> str:
        """Disconnect everyone who has a name."""
        if not (visits := self._server.visits.named(folded(name))):
            raise Refused(f"nobody named {name} is here; see `termarcade admin who`")
        await self._server.visits.dismiss(visits, Reply(FAILED, "The operator has removed you."))
        return f"Disconnected {name}."

    async def ban(self, name: str, seconds: float | None, address: bool, reason: str) -> str:
        """Ban a name and its keys, and perhaps its addresses, and disconnect whom that covers."""
        server = self._server
        ban = self._new_ban(_valid(name), seconds, address, _line(reason))
        await server.storage.run(lambda store: bans.add(store.database, ban))
        server.bans.add(ban)
        for visit in server.visits:
            if visit.logged_in and (refusal := server.ban_refusal(visit)):
                await server.visits.dismiss([visit], Reply(NOT_ALLOWED, refusal))
        until = f"until {utc_timestamp(ban.until)}" if ban.until else "for good"
        return f"Banned {', '.join([name, *ban.keys, *ban.addresses])} {until}."

    async def unban(self, name: str) -> str:
        """Lift a ban, with all that it covered."""
        if not (ban := self._server.bans.of(name)):
            raise Refused(f"{name} is not banned; see `termarcade admin status`")
        await self._server.storage.run(lambda store: bans.remove(store.database, ban.name))
        self._server.bans.remove(ban.name)
        return f"Lifted the ban on {name}."

    async def remove_score(self, id: int) -> str:
        """Delete a run, which cannot then be uploaded again."""
        removed = await self._server.storage.run(lambda store: moderation.remove_run(store, id))
        if removed is None:
            raise Refused(f"there is no run {id}; `termarcade scores` gives the ids")
        self._server.pool.send_all(ScoresChanged())
        return f"Removed the score of {removed[1]} by {removed[0]}."

    async def rename(self, old: str, new: str) -> str:
        """Move a name's keys, settings, saves and runs to another."""
        server, before, after = self._server, _valid(old), _ownable(new)
        self._require_free(new, before)
        goodbye = Reply(FAILED, f"The operator has renamed you. Come back as {new}.")
        await server.visits.dismiss(server.visits.named(before), goodbye)
        runs = await server.storage.run(lambda s: players.rename(s.database, before, after, new))
        if before in server.names:
            keys = server.names.keys_of(before)
            server.names.forget(before)
            server.names.set_keys(after, keys)
            server.link_codes.void(before)
        elif not runs:
            raise Refused(f"nothing is kept under the name {old}")
        server.pool.send_all(ScoresChanged())
        return f"Renamed {old} to {new}. Runs moved: {runs}."

    async def add_key(self, name: str, key: str) -> str:
        """Let one more public key own a name, which need not have been owned."""
        keys = tuple(dict.fromkeys([*self._server.names.keys_of(name), _fingerprint(key)]))
        if len(keys) > limits.KEYS_PER_NAME:
            raise Refused(f"a name has at most {limits.KEYS_PER_NAME} keys; remove one first")
        return await self._set_keys(_ownable(name), keys)

    async def remove_key(self, name: str, key: str) -> str:
        """Take a name from a key, and disconnect whoever uses the two together."""
        server, keys = self._server, self._server.names.keys_of(name)
        key = key if key.startswith("SHA256:") else _fingerprint(key)
        if key not in keys:
            raise Refused(f"that is not a key of {name}, who has: {', '.join(keys) or 'none'}")
        done = await self._set_keys(folded(name), [each for each in keys if each != key])
        server.link_codes.void(folded(name))  # which that key may have asked for
        users = [v for v in server.visits.named(folded(name)) if v.identity.fingerprint == key]
        await server.visits.dismiss(users, Reply(FAILED, "The operator has removed your key."))
        return done

    async def say(self, text: str) -> str:
        """Show a line to every player."""
        if not (line := _line(text)):
            raise Refused("there is nothing to say")
        self._server.pool.send_all(Announcement(line))
        return f"Players told: {len(self._server.visits.players())}."

    async def reload(self) -> str:
        """Read `server.toml`, its campaigns and the authorised keys again."""
        await self._upkeep.reload()
        return "Reloaded."

    async def backup(self, file: str) -> str:
        """Wait for the supervisor's own writes. The caller makes the copy, with its own rights."""
        await self._server.storage.run(lambda _store: None)
        return f"Copying to {file}."

    def _new_ban(self, name: str, seconds: float | None, address: bool, reason: str) -> bans.Ban:
        server = self._server
        earlier, traces = server.bans.of(name) or bans.Ban(name), server.visits.traces_of(name)
        keys = {*earlier.keys, *server.names.keys_of(name)}
        if name not in server.names:
            keys |= {key for key, _ in traces if key}
        addresses = {*earlier.addresses, *(network for _, network in traces if address)}
        if address and not addresses:
            raise Refused(f"{name} has not been here since the server started, so has no address")
        until = time.time() + seconds if seconds else 0
        return bans.Ban(name, tuple(sorted(keys)), tuple(sorted(addresses)), reason, until)

    def _require_free(self, new: str, before: str) -> None:
        names = self._server.names
        rivals = {*names.look_alikes(new), *([folded(new)] if new in names else [])} - {before}
        if rivals:
            raise Refused(f"{new} is, or looks like, the owned name {min(rivals)}")
        if folded(new) != before and self._server.visits.named(folded(new)):
            raise Refused(f"a guest named {new} is here; choose another name, or kick them")

    async def _set_keys(self, name: str, keys: Sequence[str]) -> str:
        await self._server.storage.run(lambda store: players.set_keys(store.database, name, keys))
        self._server.names.set_keys(name, keys)
        return f"Keys of {name}: {', '.join(keys) or 'none, so nobody can use it until add-key'}."


def _valid(name: str) -> str:
    if problem := name_problem(name):
        raise Refused(problem)
    return folded(name)


def _ownable(name: str) -> str:
    if _valid(name) == GUEST_NAME:
        raise Refused(f"nobody can have the name {GUEST_NAME}, as it logs in with no key")
    return folded(name)


def _line(text: str) -> str:
    if width_of(line := printable(" ".join(text.split()))) > MAX_TEXT:
        raise Refused(f"the text is longer than {MAX_TEXT} letters")
    return line


def _fingerprint(public_key: str) -> str:
    try:
        return asyncssh.import_public_key(public_key).get_fingerprint()
    except ValueError:
        raise Refused("that is no public key; name a file such as id_ed25519.pub") from None
