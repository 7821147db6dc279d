"""Who gets in, under which name, and into which seat."""

import itertools
from dataclasses import replace

import asyncssh

from termarcade.hosts.protocol import BAD_USAGE, FAILED, NOT_ALLOWED, OK, TRY_LATER, UNLISTED
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Identity, OfferKey, Reply, Seat
from termarcade.hosts.server.supervisor.duels import player_of
from termarcade.hosts.server.supervisor.names import TAKEN
from termarcade.hosts.server.supervisor.spelling import folded
from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.hosts.server.supervisor.visits import Visit
from termarcade.store.players import GUEST_PREFIX, OWNER_PREFIX, SEAT_MARK

_TOO_MANY = Reply(TRY_LATER, "Too many connections from your address. Close one first.")
_FULL = Reply(FAILED, "The arcade is full just now. Please come back in a few minutes.")
_ELSEWHERE = Reply(OK, "You have connected from somewhere else.")


class Admission:
    """Answers the questions that a login raises."""

    def __init__(self, server: ServerState) -> None:
        self._server = server

    def key_refusal(self, visit: Visit, offer: OfferKey) -> str:
        """Say why a key may not log in, so that the client tries its next; or "" if it may."""
        server, key = self._server, asyncssh.import_public_key(offer.public_key)
        authorized = server.config.authorized
        if authorized and authorized.validate(key, visit.address, visit.address) is None:
            return UNLISTED
        taken = server.names.is_taken(Identity(offer.name, key.get_fingerprint()))
        if taken and not server.link_codes.is_open(folded(offer.name)):
            visit.key_refusal = TAKEN
            return TAKEN
        return ""

    def refusal(self, visit: Visit, *, needs_name: bool = True) -> Reply | None:
        """Give the reason why a visitor who has logged in gets nothing, if there is one.

        A ban on a name counts only where the name does: every client reads the scores as `guest`.
        """
        if self._server.config.authorized and not visit.identity.fingerprint:
            return Reply(NOT_ALLOWED, visit.key_refusal or UNLISTED)
        nameless = replace(visit, identity=visit.identity._replace(name=""))
        if banned := self._server.ban_refusal(visit if needs_name else nameless):
            return Reply(NOT_ALLOWED, banned)
        return _TOO_MANY if visit.over_limit else None

    def name_refusal(self, visit: Visit) -> Reply | None:
        """Give the reason why a visitor cannot use their name, if there is one."""
        if refusal := self._server.names.refusal(visit.identity):
            return Reply(NOT_ALLOWED, refusal)
        self._server.visits.remember(visit)
        return None

    def owner_of(self, identity: Identity) -> str:
        """Give the owner of an identity's saves and runs, claiming its name if allowed."""
        prefix = OWNER_PREFIX if self._server.names.claim(identity) else GUEST_PREFIX
        return prefix + folded(identity.name)

    async def seat(self, visit: Visit) -> Seat | Reply:
        """Seat a player. An owner has one seat at a time, so that a run is open in one place."""
        server, owner = self._server, self.owner_of(visit.identity)
        is_guest = owner.startswith(GUEST_PREFIX)
        if is_guest:
            owner = self._free_guest_owner(owner)
        # An earlier connection has most likely dropped, and not yet timed out.
        while earlier := [each for each in server.visits.players() if each.owner == owner]:
            await server.visits.dismiss(earlier, _ELSEWHERE)
            for each in earlier:  # even if its worker has not answered
                server.unseat(each, _ELSEWHERE.message)
        if server.closing or len(server.visits.players()) >= server.flags.max_players:
            return _FULL
        if refusal := self.refusal(visit) or self.name_refusal(visit):  # as things are by now
            return refusal
        visit.owner = owner
        duel = server.duels.referee.awaiting(player_of(visit))
        return Seat(owner, "" if is_guest else folded(visit.identity.name), duel)

    def link(self, visit: Visit, code: str) -> Reply:
        """Give an owner a code, or take one from their second key."""
        if code:
            return self._redeem(visit, code)
        if refusal := self.name_refusal(visit):
            return refusal
        if not self._server.names.claim(visit.identity):
            return Reply(NOT_ALLOWED, "Only a name that your key owns can be linked to another.")
        code = self._server.link_codes.issue(folded(visit.identity.name))
        minutes = round(limits.LINK_CODE_SECONDS / 60)
        advice = f"Within {minutes} minutes, connect with the other key and this name, and the"
        return Reply(OK, f"{advice} command: link {code}", f"{code}\n".encode())

    def _redeem(self, visit: Visit, code: str) -> Reply:
        names, codes, (name, key) = self._server.names, self._server.link_codes, visit.identity
        if key in names.keys_of(name):
            return Reply(BAD_USAGE, "This key has that name already. Use the other, with ssh -i.")
        if not key and codes.is_open(folded(name)):
            return Reply(BAD_USAGE, "You came with no key. Make one with ssh-keygen.")
        if not codes.redeem(folded(name), code):
            return Reply(NOT_ALLOWED, "That code is wrong, used or too old. Ask for one with: link")
        if not names.has_room_for(key) or len(names.keys_of(name)) >= limits.KEYS_PER_NAME:
            most = f"{limits.NAMES_PER_KEY} names, and a name {limits.KEYS_PER_NAME} keys"
            return Reply(NOT_ALLOWED, f"A key can have {most}.")
        names.add_key(name, key)
        self._server.log.write("link", **visit.who, key=key)
        return Reply(OK, output=b"This key now has that name too.\n")

    def _free_guest_owner(self, owner: str) -> str:
        """Keep apart the guests who use one name at once."""
        taken = {visit.owner for visit in self._server.visits.players()}
        further = (f"{owner}{SEAT_MARK}{number}" for number in itertools.count(2))
        return next(each for each in itertools.chain([owner], further) if each not in taken)
