"""The offer of the WASD preset to a player who reaches for those keys."""

from termarcade.cabinet.notices import Notices
from termarcade.cabinet.preferences import Preferences
from termarcade.cabinet.screens.screen import Screen
from termarcade.input.actions import DIRECTIONS, Action, Command
from termarcade.store.settings import KEY_PRESETS

_TRIED_KEYS = ("w", "a", "d")  # S has a meaning already
_ACCEPT_KEY = "y"
_OFFER = "Press Y to steer with W A S D"
_NOT_SAVED = f"Not saved. {_OFFER}, or pause and press S to save"
_ACCEPTED = "W A S D steer now, and B saves. Settings can change them back"


class WasdOffer:
    """Stands from a press of W, A or D with the default keys, until a key that does steer."""

    def __init__(self, preferences: Preferences, notices: Notices) -> None:
        self._preferences = preferences
        self._notices = notices
        self._standing = False
        self._shown_in_play: set[bool] = set()  # it is shown once in play, and once outside

    def takes(self, key: str, command: Command, screen: Screen) -> bool:
        """Follow a key, and say whether it was for the offer, and so gives no command."""
        if command in DIRECTIONS or self._preferences.settings.keys != KEY_PRESETS["arrows"]:
            self._standing = False
        elif key in _TRIED_KEYS:
            self._offer(in_play=screen.steered)
            return True
        elif self._standing and key == _ACCEPT_KEY:
            self._preferences.change("keys", KEY_PRESETS["wasd"].copy())
            self._say(_ACCEPTED)
            screen.show()  # which takes up the new keys
            return True
        elif self._standing and command is Action.SAVE and screen.steered and screen.pausable:
            self._say(_NOT_SAVED)
            return True
        return False

    def _offer(self, *, in_play: bool) -> None:
        self._standing = True
        if in_play not in self._shown_in_play:
            self._shown_in_play.add(in_play)
            self._say(_OFFER)

    def _say(self, message: str) -> None:
        self._notices.clear()
        self._notices.advise(message)
