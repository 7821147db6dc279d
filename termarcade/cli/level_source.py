"""The level files of the command line: read at the start, and again for each restart."""

from argparse import Namespace
from dataclasses import replace

from termarcade.cabinet.level_source import Revision
from termarcade.cli.levels import require_playable
from termarcade.engine.state import Options
from termarcade.engine.variants import DELUXE
from termarcade.levels.files import LevelFiles, LevelSet
from termarcade.levels.problems import Problem


class NamedLevels:
    """A `LevelSource`. It knows its runs by their campaign's title, or their files' names."""

    def __init__(self, arguments: Namespace) -> None:
        self._files = LevelFiles(arguments.levels)
        self._mode = DELUXE if arguments.stage else arguments.mode  # None leaves it to the files
        self._stage = arguments.stage or 0
        self._names: set[tuple[str, ...]] = set()  # more than one, once a title has been edited

    def load(self, options: Options) -> Options:
        """Give the options with these levels. Print their problems, and fail if any is an error."""
        return self._with(require_playable(self._read()), options)

    def supplies(self, options: Options) -> bool:
        """Say whether a run is of these files. A save that was loaded may be of others."""
        return options.level_names in self._names

    def revise(self, options: Options) -> Revision:
        """Give the options with the levels as they are now, or the errors in them."""
        levels = self._read()
        revised = self._with(levels, options)
        if not levels.playable:
            return Revision(None, [str(p) for p in levels.problems if p.severity == "error"])
        return Revision(revised, warnings=list(map(str, levels.problems)))

    def _read(self) -> LevelSet:
        levels = self._files.read()
        problems = levels.problems_in(self._mode or levels.mode)
        if levels.playable and (count := len(levels.readings)) < self._stage:
            message = f"these levels have no stage {self._stage}; the last is {count}"
            problems.append(Problem(levels.sources[-1].name, 0, "error", message))
        return levels._replace(problems=levels.problems + problems)

    def _with(self, levels: LevelSet, options: Options) -> Options:
        options = replace(options, levels=levels.sources, campaign=levels.title)
        if levels.problems_in(options.mode):  # otherwise a loaded run keeps its own mode
            options = replace(options, mode=self._mode or levels.mode)
        self._names.add(options.level_names)
        return options
