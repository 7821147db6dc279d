"""Whom a server's operator has banned."""

from typing import NamedTuple

from termarcade.store.database import Database
from termarcade.store.values import check_values, problem_in


class Ban(NamedTuple):
    """A folded name, with the keys' fingerprints and the addresses that are banned with it."""

    name: str
    keys: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()
    reason: str = ""
    until: float = 0  # a Unix time; 0 is for good


def all_bans(database: Database) -> list[Ban]:
    """Give every ban, lapsed or not."""
    columns = ("name", "keys", "addresses", "reason", "date")
    query = f"SELECT rowid, {', '.join(columns)} FROM bans"
    bans = []
    for row, *values in database.read(lambda db: db.execute(query).fetchall()):
        name, keys, addresses, reason, until = values
        if problem := problem_in(zip(columns, values, strict=True)):
            database.report_bad_row(f"ban {row}", problem)
        else:
            bans.append(Ban(name, tuple(keys.split()), tuple(addresses.split()), reason, until))
    return bans


def add(database: Database, ban: Ban) -> None:
    """Keep a ban, in place of any of the same name."""
    keys, addresses = " ".join(ban.keys), " ".join(ban.addresses)
    check_values(name=ban.name, keys=keys, addresses=addresses, reason=ban.reason, date=ban.until)
    row = ban.name, keys, addresses, ban.reason, ban.until
    database.write(lambda db: db.execute("REPLACE INTO bans VALUES (?, ?, ?, ?, ?)", row).rowcount)


def remove(database: Database, name: str) -> None:
    """Lift a name's ban."""
    database.write(lambda db: db.execute("DELETE FROM bans WHERE name = ?", (name,)).rowcount)
