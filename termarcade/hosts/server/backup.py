"""One file that holds all of a server's data."""

import os
import tarfile
import tempfile
from pathlib import Path

from termarcade.hosts.server import files
from termarcade.store.database import Database
from termarcade.store.home import data_folder, store_path


def write_backup(target: Path) -> None:
    """Write a tar file that only its owner can read, or leave what was there.

    Raise `OSError` or `StoreError`.
    """
    with tempfile.TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as scratch:
        copy, draft = Path(scratch, store_path().name), Path(scratch, "draft.tar")
        Database(store_path()).copy_to(copy)
        config = [path for path in [data_folder() / files.CONFIG] if path.exists()]
        with draft.open("wb") as file:
            with tarfile.open(fileobj=file, mode="w", dereference=True) as archive:
                for path in (copy, data_folder() / files.HOST_KEY, *config):
                    archive.add(path, path.name)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(0o600)
        draft.replace(target)
