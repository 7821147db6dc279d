"""What the checker finds, and the file in which its processes pass that on."""

import json
from pathlib import Path
from typing import NamedTuple

from termarcade.engine.blame import Place


class Fault(NamedTuple):
    """Something wrong with a game. A `warning` does not fail the check."""

    kind: str  # with the place, this tells one fault from another
    place: Place | None
    what: str
    remedy: str = ""
    when: str = ""  # the run and the tick at which it was first seen
    warning: bool = False


class Report:
    """Keeps each fault once, and on disk at once, as the game may yet hang the process."""

    def __init__(self, path: Path) -> None:
        self.when = ""
        self._path = path
        self._seen = {(fault.kind, fault.place) for fault in self.faults()}

    def has(self, kind: str, place: Place | None) -> bool:
        """Say whether a fault is known already."""
        return (kind, place) in self._seen

    def add(self, fault: Fault) -> None:
        """Note a fault, unless it is known."""
        if not self.has(fault.kind, fault.place):
            self._seen.add((fault.kind, fault.place))
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps(fault._replace(when=self.when)), file=file)

    def faults(self) -> list[Fault]:
        """Give all that any process has noted."""
        lines = self._path.read_text(encoding="utf-8").splitlines() if self._path.exists() else []
        rows = map(json.loads, lines)
        return [Fault(kind, place and Place(*place), *rest) for kind, place, *rest in rows]
