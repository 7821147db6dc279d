"""Synthesise sounds/*.wav from the recipes in tools/synth/recipes/."""

import argparse
from pathlib import Path

from synth import cookbook, wavfile

SOUNDS = Path(__file__).resolve().parents[1] / "sounds"


def main() -> None:
    """Write the sounds of the games named on the command line, or of all."""
    known = cookbook.games()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of: {', '.join(known)}")
    parser.add_argument("--out", type=Path, default=SOUNDS, help="the folder to write to")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.games) - set(known)):
        parser.error(f"no recipes for: {', '.join(unknown)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for game in arguments.games or known:
        for name, recipe in cookbook.load(game).items():
            path = arguments.out / f"{name}.wav"
            wavfile.write(path, recipe.render())
            print(path)


if __name__ == "__main__":
    main()
