"""A player's settings, and changes to them that last."""

from collections.abc import Callable
from typing import Any

from termarcade.store.client import StoreClient
from termarcade.store.settings import DEFAULT_NAME, Settings
from termarcade.store.store import Store

SaveSetting = Callable[[Store, str, Any], None]


class Preferences:
    """`save` writes one setting to wherever the host keeps them. It runs on the store's thread."""

    def __init__(self, settings: Settings, store: StoreClient, save: SaveSetting) -> None:
        self.settings = settings
        # Whether runs may go to a server. A host sets it if the default name was chosen.
        self.has_name = settings.name != DEFAULT_NAME
        self._store = store
        self._save = save

    def change(self, name: str, value: Any) -> None:
        """Change a setting, now and for next time."""
        setattr(self.settings, name, value)
        self._store.write("settings", name, lambda store: self._save(store, name, value))
