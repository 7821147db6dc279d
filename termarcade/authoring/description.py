"""Checking what can be told with no play: a game's description, its sounds and its sheets."""

import inspect
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from termarcade.audio import game_sounds, library, wav
from termarcade.authoring.faults import Fault
from termarcade.authoring.subject import Subject
from termarcade.engine import blame
from termarcade.engine.blame import Place
from termarcade.engine.game_check import description_mistakes
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sheet import Sheet
from termarcade.engine.graphics.sheet_mistakes import doubtful_inks
from termarcade.engine.state import State
from termarcade.games import BUILT_IN
from termarcade.games.entries import GAME_ID

_TABLE = "See the table in docs/writing-a-game.md."
_ARCADES_FIELDS = ("events", "dice")
_BY_MODE = ("taglines", "briefs", "casts", "mode_rules", "mode_controls")
_AUDIO_SUFFIXES = frozenset({".wav", ".mp3", ".ogg", ".flac", ".aiff", ".m4a", ".opus"})


def description_faults(subject: Subject, entry_name: str) -> Iterator[Fault]:
    """Find what is wrong with the members of the `Game`. Each fault's kind is its member."""
    mistakes = {error.members[0]: str(error) for error in description_mistakes(subject.game)}
    mistakes |= dict(_id_mistakes(subject, entry_name))
    if "modes" not in mistakes:
        mistakes = dict(_mode_mistakes(subject)) | mistakes
    state: object = subject.game.state
    if not (isinstance(state, type) and issubclass(state, State)):
        mistakes["state"] = "its state must be a class that extends termarcade.State"
    elif inspect.get_annotations(state) and "__dataclass_fields__" not in vars(state):
        what, remedy = f"{state.__name__} is not a dataclass", "Put @dataclass above it."
        yield Fault("state", subject.place_of_function("state"), what, remedy)
    else:
        yield from _taken_fields(state)
    if "effects" not in mistakes:
        yield from _bad_spark_inks(subject)
    for member, what in mistakes.items():
        yield Fault(member, subject.place_of_member(member), what, _TABLE)


def _taken_fields(state: type) -> Iterator[Fault]:
    for name in _ARCADES_FIELDS:
        if place := blame.place_of_field(state, name):
            what = f"the field {name!r} is termarcade.State's own"
            yield Fault("state", place, what, "Give yours another name.")


def _bad_spark_inks(subject: Subject) -> Iterator[Fault]:
    for name, effect in subject.game.effects.items():
        inks: object = effect.inks
        listed = isinstance(inks, tuple | list) and inks and all(isinstance(i, Ink) for i in inks)
        if effect.sparks and not listed:
            place = blame.place_of_keyword(subject.files(), "Effect", ["inks"])
            what = f"the inks of the effect {name!r} must be a tuple of inks"
            yield Fault("inks", place, what, "Write one alone as `(ink,)`.")


def _id_mistakes(subject: Subject, entry_name: str) -> Iterator[tuple[str, str]]:
    game_id: object = subject.game.id
    if not (isinstance(game_id, str) and GAME_ID.fullmatch(game_id)):
        yield "id", "its id must be up to 24 of a-z, 0-9, _ and -, and begin with a letter"
    elif entry_name and game_id != entry_name:
        yield "id", f"its id is {game_id!r}, but its entry point is named {entry_name!r}"
    elif game_id in BUILT_IN and not subject.module.__name__.startswith("termarcade."):
        yield "id", f"the id {game_id!r} is taken by a built-in game"


def _mode_mistakes(subject: Subject) -> Iterator[tuple[str, str]]:
    modes = subject.game.modes
    if isinstance(modes, str) or "standard" not in modes:
        yield "modes", 'its modes must be a tuple that has "standard" in it'
        return
    for member in _BY_MODE:
        table = getattr(subject.game, member)
        for mode in table.keys() - modes if isinstance(table, dict) else ():
            yield member, f"its {member} name the mode {mode!r}, which is not among its modes"


class Sounds:
    """The sounds that a game can ask for, and the `faults` of the files that it brings."""

    def __init__(self, subject: Subject) -> None:
        self.faults: list[Fault] = []
        self._subject = subject
        self._known = set(library.names())
        if subject.game.id not in BUILT_IN:
            self._add_its_own()

    def unknown(self, name: str, member: str) -> Iterator[Fault]:
        """Give a fault if a member of the `Game` names a sound that does not exist."""
        if name and name not in self._known:
            place = self._subject.place_of_text(name) or self._subject.place_of_member(member)
            what = f"there is no sound named {name!r}"
            yield Fault(f"sound {name}", place, what, self._remedy(name, self._known))

    def _remedy(self, name: str, known: Collection[str]) -> str:
        prefix, stem = game_sounds.prefix_of(self._subject.game.id), name.removesuffix(".wav")
        if stem.startswith(prefix):
            known = [other for other in known if other.startswith(prefix)]
        near = [prefix + stem] if prefix + stem in known else get_close_matches(stem, known, n=1)
        own = f"A game's own are the files sounds/{prefix}NAME.wav, beside its module."
        return f"Did you mean {near[0]!r}? {own}" if near else own

    def _add_its_own(self) -> None:
        game_id, module = self._subject.game.id, self._subject.module
        for path in game_sounds.files_of(module.__name__):
            # The folder beside a lone module may be shared, so only its own names are judged.
            mine = module.__package__ or path.name.startswith(game_sounds.prefix_of(game_id))
            if not mine or path.suffix.lower() not in _AUDIO_SUFFIXES:
                continue
            try:
                game_sounds.check(path, game_id)
                if path.stem in library.names():
                    raise wav.BadSound("a bundled sound has that name; choose another")
            except wav.BadSound as error:
                what = f"this sound cannot be played: {error}"
                self.faults.append(Fault("sound file", Place(str(path), 0), what))
            self._known.add(path.stem)  # even if it is bad, so that it is reported only once


class Sheets:
    """Notes each `Sheet` that a game makes, so make this before the game is imported."""

    def __init__(self) -> None:
        self._made: list[tuple[str, Place]] = []
        read = Sheet.__init__

        def noted(sheet: Sheet, text: str) -> None:
            frame = inspect.currentframe()
            if frame and (caller := frame.f_back):
                self._made.append((text, Place(caller.f_code.co_filename, caller.f_lineno)))
            read(sheet, text)

        Sheet.__init__ = noted  # type: ignore[method-assign, assignment]

    def warnings(self) -> Iterator[Fault]:
        """Warn of each doubtful ink. Release 0.1.0 allowed them, so they load."""
        for text, maker in self._made:
            for line, what, remedy in doubtful_inks(text) if blame.is_authors(maker.file) else ():
                yield Fault(
                    what, blame.place_in_text(text, line, maker), what, remedy, warning=True
                )
