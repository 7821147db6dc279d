"""The names that keys own on a server, and each one's settings."""

from sqlite3 import Connection

from termarcade.store.database import Database

GUEST_PREFIX = "guest:"  # of a guest's owner; a key's is `name:`
KEPT_FOR_GUESTS = 500  # saves, and runs on no board, of all guests together


def owned_names(database: Database) -> dict[str, str]:
    """Give the fingerprint of each name's key."""
    return database.read(lambda db: dict(db.execute("SELECT name, fingerprint FROM players")))


def claim(database: Database, name: str, fingerprint: str) -> None:
    """Give a name to a key, unless it has an owner."""
    insert = "INSERT OR IGNORE INTO players VALUES (?, ?, '')"
    database.write(lambda db: db.execute(insert, (name, fingerprint)).rowcount)


def settings_of(database: Database, name: str) -> str:
    """Give a player's settings, as the text of a config.toml."""
    query = "SELECT settings FROM players WHERE name = ?"
    row = database.read(lambda db: db.execute(query, (name,)).fetchone())
    return str(row[0]) if row else ""


def keep_settings(database: Database, name: str, text: str) -> None:
    """Replace a player's settings."""
    update = "UPDATE players SET settings = ? WHERE name = ?"
    database.write(lambda db: db.execute(update, (text, name)).rowcount)


def prune_guests(database: Database) -> None:
    """Delete guests' oldest saves and unranked runs, past the limit. Their scores stay."""

    def work(db: Connection) -> None:
        for table, which in (("saves", "1"), ("runs", "status != 'ranked'")):
            old = f"SELECT rowid FROM {table} WHERE owner GLOB '{GUEST_PREFIX}*' AND {which}"
            old += f" ORDER BY rowid DESC LIMIT -1 OFFSET {KEPT_FOR_GUESTS}"
            db.execute(f"DELETE FROM {table} WHERE rowid IN ({old})")

    database.write(work)
