"""The command for a missing extra fits the way that the arcade was installed."""

import json
import sys

import pytest

from termarcade import installation
from termarcade.cli import main, serve

GIT = {"url": "ssh://git@example.org/a", "vcs_info": {"vcs": "git", "requested_revision": "v1"}}
SOURCE = "'termarcade[serve] @ git+ssh://git@example.org/a@v1'"
RECEIPT = '[tool]\nrequirements = [{name = "termarcade"}, {name = "pong", specifier = "==2"}]'
PARTS = "python -m pip install 'asyncssh>=2'"


@pytest.mark.parametrize(
    ("origin", "files", "hint"),
    [
        (GIT, {}, f"python -m pip install {SOURCE}"),
        (GIT, {"pipx_metadata.json": ""}, "pipx inject venv 'asyncssh>=2'"),
        (GIT, {"uv-receipt.toml": RECEIPT}, f"uv tool install {SOURCE} --with pong==2"),
        (
            GIT,
            {"termarcade-1.dist-info/INSTALLER": "uv"},
            f"uv pip install --python python {SOURCE}",
        ),
        ({"url": "file:///", "dir_info": {"editable": True}}, {}, "install --editable '/[serve]'"),
        ({"url": "file:///gone.whl", "archive_info": {}}, {}, PARTS),
        ({**GIT, "url": "https://ada:secret@example.org/a"}, {}, PARTS),
        ({**GIT, "url": "https://secret@example.org/a"}, {}, PARTS),
        (None, {}, PARTS),
    ],
)
def test_serve_says_how_to_add_its_extra(origin, files, hint, tmp_path, monkeypatch, capsys):
    (info := tmp_path / "venv" / "termarcade-1.dist-info").mkdir(parents=True)
    needs = "Requires-Dist: blessed\nRequires-Dist: asyncssh>=2; extra == 'serve'\n"
    (info / "METADATA").write_text(f"Name: termarcade\nVersion: 1\n{needs}")
    if origin:
        (info / "direct_url.json").write_text(json.dumps(origin))
    for name, text in files.items():
        (info.parent / name).write_text(text)
    monkeypatch.syspath_prepend(info.parent)
    monkeypatch.setattr(sys, "prefix", str(info.parent))
    monkeypatch.setattr(sys, "executable", "python")
    for module in (serve, installation):
        monkeypatch.setattr(module, "find_spec", lambda _name: None)
    assert main(["serve"]) == 1 and capsys.readouterr().err.endswith(f" {hint}\n")


def test_the_systemd_unit_runs_this_installation(capsys):
    assert main(["serve", "--systemd-unit"]) == 0
    assert f'ExecStart="{sys.executable}" -P -m termarcade serve' in capsys.readouterr().out
