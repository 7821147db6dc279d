"""The names that keys own on a server, and each one's settings."""

from sqlite3 import Connection

from termarcade.store.database import Database, StoreError
from termarcade.store.values import check_values, problem_in

GUEST_PREFIX = "guest:"  # of a guest's owner; a key's is `name:`
KEPT_FOR_GUESTS = 500  # saves, and runs on no board, of all guests together
_NO_KEY = "damaged"  # which no key has as its fingerprint


def owned_names(database: Database) -> dict[str, str]:
    """Give the fingerprint of each name's key. If that is bad, no key may use the name."""
    query = "SELECT rowid, name, fingerprint FROM players"
    owned = {}
    for row, name, fingerprint in database.read(lambda db: db.execute(query).fetchall()):
        if problem := problem_in({"name": name, "fingerprint": fingerprint}.items()):
            database.report_bad_row(f"player {row}", problem)
        if not problem_in([("name", name)]):
            owned[name] = fingerprint if fingerprint and not problem else _NO_KEY
    return owned


def claim(database: Database, name: str, fingerprint: str) -> None:
    """Give a name to a key, unless it has an owner."""
    check_values(name=name, fingerprint=fingerprint)
    insert = "INSERT OR IGNORE INTO players VALUES (?, ?, '')"
    database.write(lambda db: db.execute(insert, (name, fingerprint)).rowcount)


def settings_of(database: Database, name: str) -> str:
    """Give a player's settings, as the text of a config.toml."""
    query = "SELECT rowid, settings FROM players WHERE name = ?"
    row = database.read(lambda db: db.execute(query, (name,)).fetchone())
    if row and (problem := problem_in([("settings", row[1])])):
        database.report_bad_row(f"the settings of player {row[0]}", problem)
        return ""
    return str(row[1]) if row else ""


def keep_settings(database: Database, name: str, text: str) -> None:
    """Replace a player's settings."""
    check_values(name=name, settings=text)
    update = "UPDATE players SET settings = ? WHERE name = ?"
    if not database.write(lambda db: db.execute(update, (text, name)).rowcount):
        raise StoreError("the name that they belong to has not been kept")


def prune_guests(database: Database) -> None:
    """Delete guests' oldest saves and unranked runs, past the limit. Their scores stay."""

    def work(db: Connection) -> None:
        for table, which in (("saves", "1"), ("runs", "status != 'ranked'")):
            old = f"SELECT rowid FROM {table} WHERE owner GLOB '{GUEST_PREFIX}*' AND {which}"
            old += f" ORDER BY rowid DESC LIMIT -1 OFFSET {KEPT_FOR_GUESTS}"
            db.execute(f"DELETE FROM {table} WHERE rowid IN ({old})")

    database.write(work)
