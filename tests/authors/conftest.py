"""A new game's package, and the command line run on it."""

import pytest

from termarcade.authoring import check
from termarcade.cli import main


class Author:
    """Works in a folder where `games new hunt` has been run."""

    def __init__(self, folder, capsys, monkeypatch):
        self._capsys, self._monkeypatch = capsys, monkeypatch
        self.folder, self.source = folder / "hunt", folder / "hunt" / "hunt" / "__init__.py"
        self.status, self.said = self.run("games", "new", "hunt")

    def run(self, *arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(self._capsys.readouterr())

    def plant(self, after, code):
        """Add a line below another, as deeply indented."""
        lines = self.source.read_text().splitlines()
        number = self.line_of(after)
        indent = lines[number - 1].removesuffix(lines[number - 1].lstrip())
        lines.insert(number, indent + code)
        self.source.write_text("\n".join(lines) + "\n")

    def replace(self, old, new):
        assert old in self.source.read_text()
        self.source.write_text(self.source.read_text().replace(old, new, 1))

    def line_of(self, text):
        source = self.source.read_text()
        return source[: source.index(text)].count("\n") + 1

    def install(self):
        (info := self.folder / "hunt-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: hunt\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[termarcade.games]\nhunt = hunt:GAME\n")
        self._monkeypatch.syspath_prepend(self.folder)
        self._monkeypatch.setenv("PYTHONPATH", str(self.folder))

    def faults(self, target="hunt", *, other_processes=False):
        """Check the game, and give each fault's text by its line."""
        if not other_processes:
            self._monkeypatch.setattr(check, "_repeat_elsewhere", lambda _job: None)
        self.status, self.said = self.run("games", "check", target, "--seconds", "2")
        found = [part.split(": ", 1) for part in self.said.split("hunt/__init__.py:")[1:]]
        assert len(found) == len(dict(found))
        return {int(line): text for line, text in found}

    def expect(self, expected, **how):
        """Require just these faults: words of the message, by some text on its line."""
        found = self.faults(**how)
        assert self.status == 1 and found.keys() == set(map(self.line_of, expected)), self.said
        for text, words in expected.items():
            assert words in found[self.line_of(text)], self.said


@pytest.fixture
def author(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Author(tmp_path, capsys, monkeypatch)
