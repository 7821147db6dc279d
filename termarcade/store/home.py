"""Where data and settings live."""

import os
from pathlib import Path

_APP = "termarcade"


def data_folder() -> Path:
    """Give the folder of the store."""
    if home := os.environ.get("TERMARCADE_HOME"):
        return Path(home)
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False)


def store_path() -> Path:
    """Give the database's file."""
    return data_folder() / "arcade.db"


def config_path() -> Path:
    """Give the settings file."""
    if os.environ.get("TERMARCADE_HOME"):
        return data_folder() / "config.toml"
    import platformdirs

    return platformdirs.user_config_path(_APP, appauthor=False) / "config.toml"
