"""What typing a name changes."""

from collections.abc import Callable

from termarcade.cabinet.session import Session
from termarcade.store import outbox
from termarcade.store.settings import DEFAULT_NAME


def keep_name(session: Session, rename: Callable[[str], None], name: str) -> None:
    """Name a run, those to come, and any that have waited for a name before being sent."""
    rename(name)
    if session.settings.server:
        session.store.write(
            "the name",
            "name of waiting runs",
            lambda store: outbox.rename(store.database, DEFAULT_NAME, name),
            lambda _: _send_waiting_runs(session),
        )
    session.preferences.change("name", name)


def rename_stored(session: Session, token: str, name: str) -> None:
    """Put another name on a run in the store."""
    session.store.write("the name", f"name {token}", lambda store: store.rename(token, name))


def _send_waiting_runs(session: Session) -> None:
    session.preferences.has_name = True  # only now, or they might go under the default name
    session.on_queued()
