"""A locale whose name has no encoding is asked for it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ASK = """
from termarcade.hosts.local.environment import player_environment
from termarcade.terminal.detect import best_look, guess_look
print(*(look(player_environment()).glyphs == "ascii" for look in (guess_look, best_look)))
"""


@pytest.mark.parametrize(("charmap", "ascii_only"), [("UTF-8", False), ("ISO-8859-1", True)])
def test_an_installed_locale_decides_before_the_first_frame(tmp_path, charmap, ascii_only):
    if not (shutil.which("localedef") and Path("/usr/share/i18n/locales/C").exists()):
        pytest.skip("needs glibc's locale sources")
    subprocess.run(["localedef", "-i", "C", "-f", charmap, tmp_path / "en_IN"], check=True)
    env = {name: value for name, value in os.environ.items() if not name.startswith("LC_")}
    env |= {"LOCPATH": str(tmp_path), "LANG": "en_IN", "TERM": "xterm"}
    said = subprocess.check_output([sys.executable, "-c", ASK], env=env, text=True)
    assert said.split() == [str(ascii_only)] * 2
