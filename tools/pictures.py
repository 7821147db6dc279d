"""Make the pictures in docs/ from a bot's play: `python -m tools.pictures`."""

from tools.booth import Booth


def main():
    """Write each picture."""
    booth = Booth("yars").start().autopilot()
    booth.wait_until(lambda: booth.state.enemy.form == "flying" and booth.state.enemy.x < 56)
    booth.png("docs/yars.png")


if __name__ == "__main__":
    main()
