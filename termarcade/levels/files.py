"""Reading the level files and folders that a command names, as often as they are wanted."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from termarcade.engine.state import MAX_LEVELS, LevelText
from termarcade.engine.variants import DELUXE
from termarcade.levels.campaign import read_bytes, read_campaign
from termarcade.levels.campaign_file import MAX_TITLE
from termarcade.levels.problems import Problem, Problems, quote
from termarcade.levels.reader import WRONG_VERSION, Reading, read_level


class LevelSet(NamedTuple):
    """Levels in the order of play, and every problem with them."""

    title: str  # of the campaign; empty if only files were named
    readings: list[Reading]
    problems: list[Problem]

    @property
    def playable(self) -> bool:
        """Whether no problem is an error."""
        return all(problem.severity != "error" for problem in self.problems)

    @property
    def sources(self) -> tuple[LevelText, ...]:
        """The levels as a run holds them."""
        return tuple(reading.source for reading in self.readings)

    @property
    def mode(self) -> str:
        """The mode that plays them, unless another is asked for."""
        return DELUXE if any(reading.version == 2 for reading in self.readings) else "standard"

    def problems_in(self, mode: str) -> list[Problem]:
        """Give an error if they are sound, but of a version that a mode does not play."""
        if not self.playable or (mode == DELUXE) == (self.mode == DELUXE):
            return []
        first = self.readings[0]
        return [Problem(first.source.name, 0, "error", WRONG_VERSION[first.version])]


def _mixed_versions(readings: Sequence[Reading]) -> list[Problem]:
    names = {each.version: each.source.name for each in reversed(readings) if each.level}
    if len(names) < 2:
        return []
    message = f"this is version 2, but {quote(names[1])} is version 1; a run is of one version"
    return [Problem(names[2], 0, "error", message)]


class LevelFiles:
    """Some paths, each of a level file or of a campaign's folder."""

    def __init__(self, paths: Sequence[str]) -> None:
        self._paths = paths
        self._piped: dict[str, bytes] = {}  # a second read of a pipe would find nothing, or wait

    def read(self) -> LevelSet:
        """Read them all as they are now. A folder's levels take its place in the order."""
        parts = [self._read_path(path) for path in self._paths]
        names = [part.title or Path(part.sources[0].name).stem for part in parts]
        title = "+".join(names)[:MAX_TITLE] if any(part.title for part in parts) else ""
        readings = [reading for part in parts for reading in part.readings]
        problems = list(dict.fromkeys(problem for part in parts for problem in part.problems))
        if len(readings) > MAX_LEVELS:
            message = f"{len(readings)} level files were named; the limit is {MAX_LEVELS}"
            problems.append(Problem(self._paths[-1], 0, "error", message))
        return LevelSet(title, readings, problems + _mixed_versions(readings))

    def _read_path(self, path: str) -> LevelSet:
        if not os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` can raise)
            reading = self._read_file(path)
            return LevelSet("", [reading], reading.problems.in_order)
        campaign = read_campaign(Path(path))
        readings = [self._read_file(str(file)) for file in campaign.paths]
        in_levels = [problem for reading in readings for problem in reading.problems.in_order]
        return LevelSet(campaign.title, readings, campaign.problems + in_levels)

    def _read_file(self, path: str) -> Reading:
        try:
            data = self._piped[path] if path in self._piped else read_bytes(Path(path))
            if Path(path).is_fifo() or Path(path).is_char_device():
                self._piped[path] = data
        except OSError as error:
            problems = Problems(path)
            problems.error(0, f"cannot read this level file: {error.strerror}")
            return Reading(LevelText(path, ""), None, problems)
        return read_level(path, data)
