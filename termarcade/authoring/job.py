"""What a checking process is asked to do, and the files through which it answers."""

from pathlib import Path
from typing import NamedTuple

from termarcade.authoring.bench import Trail
from termarcade.authoring.targets import Target


class Played(NamedTuple):
    """Runs for another process to play, with fingerprints as their marks."""

    trails: list[Trail]
    tamed: bool = False  # whether `random` and the clock were held still
    suspect: bool = False  # whether the game's source makes a set, or does the like


class Job(NamedTuple):
    """Check a game for so many `ticks` a run; or else only repeat what was `played`."""

    target: Target
    folder: Path
    hang_seconds: float
    ticks: int = 0
    played: Played | None = None

    @property
    def report(self) -> Path:
        """The file of faults."""
        return self.folder / "faults"

    @property
    def dump(self) -> Path:
        """Where the stack is written if the game hangs or crashes."""
        return self.folder / "dump"

    @property
    def result(self) -> Path:
        """A pickle of `Played`, which is written only if the job comes to its end."""
        return self.folder / "result"
