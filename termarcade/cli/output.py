"""Writing a file that the user named."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from termarcade.cli.failure import FAILED, Failure


def write_file(name: str, parts: Iterable[bytes]) -> None:
    """Write all of it, or leave what was there."""
    path = Path(name)
    try:
        special = path.exists() and not path.is_file()  # such as /dev/stdout
        draft = path if special else path.with_name(f"{path.name}.{os.getpid()}.new")
        try:
            with draft.open("wb") as file:
                file.writelines(parts)
            if not special:
                draft.replace(path)
        finally:
            with suppress(OSError):
                if not special:
                    draft.unlink()
    except OSError as error:
        raise Failure(f"cannot write {name}: {error.strerror}", FAILED) from None
