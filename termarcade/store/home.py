"""Where data and settings live."""

import os
from pathlib import Path

NOWHERE = Path(os.devnull)  # for a user with no home: every write under it fails, and says so
_APP = "termarcade"


def data_folder() -> Path:
    """Give the folder of the store."""
    return _folder(config=False)


def store_path() -> Path:
    """Give the database's file."""
    return data_folder() / "arcade.db"


def config_path() -> Path:
    """Give the settings file."""
    return _folder(config=True) / "config.toml"


def _folder(*, config: bool) -> Path:
    if home := os.environ.get("TERMARCADE_HOME"):
        return Path(home)
    import platformdirs

    find = platformdirs.user_config_path if config else platformdirs.user_data_path
    try:
        return find(_APP, appauthor=False)
    except RuntimeError:  # HOME is unset and the user has no account, as in some containers
        return NOWHERE
