"""Where a run's levels came from, for a restart to read them again."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from termarcade.engine.state import Options


class Revision(NamedTuple):
    """The options of a run with its levels as they are now, unless they have errors."""

    options: Options | None
    errors: Sequence[str] = ()
    warnings: Sequence[str] = ()

    def news(self, before: Options) -> str:
        """Tell the player what a restart found, given the options of the run that it replaces."""
        now = self.options or before
        news = "Restarted" if now == before else "Restarted with the new levels"
        if now.mode != before.mode:
            news += f", in mode {now.mode}"
        if more := self.warnings[1:]:
            return f"{news}. {self.warnings[0]} (and {len(more)} more)"
        return ". ".join([news, *self.warnings])


class LevelSource(Protocol):
    """Level files on the player's own machine. A server's sessions have none."""

    def supplies(self, options: Options) -> bool:
        """Say, without reading, whether a run is of these files, in any of their versions."""

    def revise(self, options: Options) -> Revision:
        """Read the files again. This can be slow, so it is called on the store's thread."""
