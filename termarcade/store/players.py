"""The names that keys own on a server, and each one's settings."""

from collections.abc import Sequence
from sqlite3 import Connection

from termarcade.store.database import Database, StoreError
from termarcade.store.progress import read_progress, write_gains
from termarcade.store.values import check_values, problem_in

OWNER_PREFIX = "name:"  # of the owner of what a key's player stores
GUEST_PREFIX = "guest:"  # of a guest's
SEAT_MARK = "\t"  # before a number that tells apart guests who use one name at once
KEPT_FOR_GUESTS = 500  # saves, and runs on no board, of all guests together
GUESTS_WITH_PROGRESS = 5000  # names
_ANY_SEAT = "substr(owner, 1, instr(owner || char(9), char(9)) - 1)"


def owned_names(database: Database) -> dict[str, list[str]]:
    """Give the fingerprints of each owned name's keys. With none, nobody may use the name."""
    query = """SELECT 'player ' || rowid, name, fingerprint FROM players
        UNION ALL SELECT 'key ' || rowid, name, fingerprint FROM more_keys"""
    owned: dict[str, list[str]] = {}
    for row, name, fingerprint in database.read(lambda db: db.execute(query).fetchall()):
        if problem := problem_in({"name": name, "fingerprint": fingerprint}.items()):
            database.report_bad_row(row, problem)
        if not problem_in([("name", name)]):
            owned.setdefault(name, []).extend([fingerprint] if fingerprint and not problem else [])
    return owned


def set_keys(database: Database, name: str, fingerprints: Sequence[str]) -> None:
    """Give a name to these keys, and to no other."""
    for fingerprint in fingerprints:
        check_values(name=name, fingerprint=fingerprint)
    first, *more = fingerprints or [""]
    upsert = """INSERT INTO players VALUES (?, ?, '')
        ON CONFLICT (name) DO UPDATE SET fingerprint = excluded.fingerprint"""

    def work(db: Connection) -> None:
        db.execute(upsert, (name, first))
        db.execute("DELETE FROM more_keys WHERE name = ?", (name,))
        db.executemany("INSERT INTO more_keys VALUES (?, ?)", [(name, key) for key in more])

    database.write(work)


def rename(database: Database, old: str, new: str, shown: str) -> int:
    """Move all that a name has to another, and count its runs, which then go by `shown`.

    Where both names have a save of one game, the old name's stays where it is.
    """
    check_values(name=new, shown=shown)

    def work(db: Connection) -> int:
        for table in ("players", "more_keys"):
            db.execute(f"UPDATE {table} SET name = ? WHERE name = ?", (new, old))
        runs = 0
        for prefix in (OWNER_PREFIX, GUEST_PREFIX):
            owners = {"old": prefix + old, "new": prefix + new, "shown": shown}
            db.execute("UPDATE OR IGNORE saves SET owner = :new WHERE owner = :old", owners)
            _move_progress(db, prefix + old, prefix + new)
            change = f"UPDATE runs SET owner = :new, name = :shown WHERE {_ANY_SEAT} = :old"
            runs += db.execute(change, owners).rowcount
        return runs

    return database.write(work)


def _move_progress(db: Connection, old: str, new: str) -> None:
    progress, _bad_rows = read_progress(db, old)
    write_gains(db, new, progress.as_gains())
    db.execute("DELETE FROM progress WHERE owner = ?", (old,))


def name_of(owner: str) -> str:
    """Give the folded name in a server's owner."""
    return owner.partition(":")[2].partition(SEAT_MARK)[0]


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
    """Delete guests' oldest saves, unranked runs and progress, past the limit. Scores stay."""
    guests = f"SELECT owner FROM progress WHERE owner GLOB '{GUEST_PREFIX}*' GROUP BY owner"
    old_guests = f"{guests} ORDER BY max(rowid) DESC LIMIT -1 OFFSET {GUESTS_WITH_PROGRESS}"

    def work(db: Connection) -> None:
        for table, which in (("saves", "1"), ("runs", "status != 'ranked'")):
            old = f"SELECT rowid FROM {table} WHERE owner GLOB '{GUEST_PREFIX}*' AND {which}"
            old += f" ORDER BY rowid DESC LIMIT -1 OFFSET {KEPT_FOR_GUESTS}"
            db.execute(f"DELETE FROM {table} WHERE rowid IN ({old})")
        db.execute(f"DELETE FROM progress WHERE owner IN ({old_guests})")

    database.write(work)
