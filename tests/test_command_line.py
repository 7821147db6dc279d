"""Help, and mistyped commands."""

import pytest

from termarcade.cli.arguments import parse


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("levles", "levels"),
        ("levles check a.txt", "levels"),
        ("score --json", "scores"),
        ("asteriods", "--game asteroids"),
        ("help", "--help"),
    ],
)
def test_a_mistyped_command_gets_a_suggestion(typed, meant, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(typed.split())
    assert f"Did you mean `termarcade {meant}`?" in capsys.readouterr().err


def test_a_file_that_is_named_like_a_command_is_a_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "level1").touch()
    assert parse(["level1"]).levels == ["level1"]


def test_ssh_has_our_help_and_passes_on_all_else(capsys):
    with pytest.raises(SystemExit, match="0"):
        parse(["ssh", "--help"])
    assert "usage: termarcade ssh" in capsys.readouterr().out
    assert parse(["ssh", "-p", "1", "host", "--help"]).ssh_arguments == [
        "-p",
        "1",
        "host",
        "--help",
    ]
