"""A deluxe mode's medals and feats, and the way to practise a stage."""

from termarcade.cabinet.goals.career import Career, feats_are_open, medals_in, stage_reached
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.routes import ChooseRun, Route
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.flow import Block
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.medals import medals_block
from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.goals import MEDAL_INKS, Goals, Medal, StageGoal
from termarcade.engine.graphics.ink import DIM, GOLD, GREEN, GREY, SILVER, WHITE
from termarcade.engine.graphics.text import Span, fitted
from termarcade.engine.state import Options
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN, load_game
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface
from termarcade.store import progress
from termarcade.store.settings import Settings

_FEATS_HEADING = "FEATS             (x3 is three times, with no hit between)"
_NAME_WIDTH = 15  # columns


class Medals(Page):
    """One game at a time. Any stage that has been reached can be practised."""

    title = "Medals"

    def __init__(self, game: str, settings: Settings, career: Career, notices: Notices) -> None:
        self._game = game
        self._settings = settings
        self._career = career
        self._notices = notices

    @property
    def _goals(self) -> Goals:
        goals = load_game(self._game).variant(DELUXE).goals
        assert goals, "every built-in game has them"
        return goals

    @property
    def _medals(self) -> list[Medal]:
        return medals_in(self._career.progress, self._game, self._goals)

    def show(self) -> None:
        """Fetch the progress."""
        self._career.fetch()

    def banner(self, surface: Surface) -> Block:
        """Give the game's medals, in place of a big title."""
        return medals_block(surface, self._medals, set(), 0)

    def preamble(self) -> list[Line]:
        """Name the game and the columns."""
        game = [Span("◄ ", GOLD), Span(f"{BUILT_IN[self._game]} {DELUXE}"), Span(" ►", GOLD)]
        if self.narrow:
            return [game]
        header = f"{'STAGE':<{_NAME_WIDTH + 3}}MEDAL   {'YOUR BEST':>10}{'SILVER':>10}{'GOLD':>10}"
        return [game, [], [Span(header, GREY)]]

    def choices(self) -> list[Line]:
        """Give a line for each stage."""
        stages = enumerate(zip(self._goals.stages, self._medals, strict=True), 1)
        return [self._stage_line(number, goal, medal) for number, (goal, medal) in stages]

    def footnotes(self) -> list[Line]:
        """List the feats, and the totals."""
        is_open = feats_are_open(self._career.progress, self._game)
        heading = _FEATS_HEADING if is_open else "FEATS, once you have cleared stage 1"
        lines: list[Line] = [] if self.narrow and is_open else [[Span(heading, GREY)]]
        for feat in self._goals.feats:
            done = self._career.progress.get(self._game, progress.FEAT, feat.name)
            mark = Span("■", GREEN) if done else Span("·", GREY)
            title = [Span(fitted(f" {feat.title}", 17), WHITE if done else SILVER)]
            title = [] if self.narrow else title
            lines.append([mark, *title, Span(feat.task, GREEN if done else GREY)])
        return [*([] if self.narrow else [[]]), *lines, [], [Span(self._totals(), GREY)]]

    def choose(self) -> Route | None:
        """Practise the chosen stage."""
        if self.chosen >= stage_reached(self._medals):
            self._notices.note(f"Clear stage {self.chosen} first")
            return None
        options = Options(DELUXE, self._settings.difficulty, stage=self.chosen + 1)
        return ChooseRun(load_game(self._game), options)

    def handle(self, command: Command) -> Route | None:
        """Turn to another game, or do as any page would."""
        if command not in (Action.LEFT, Action.RIGHT):
            return super().handle(command)
        games = list(BUILT_IN)
        place = games.index(self._game) + (1 if command is Action.RIGHT else -1)
        self._game, self.chosen = games[place % len(games)], 0
        return None

    def heading(self) -> Heading:
        """Name the page, and say how medals are won."""
        return [Span("Medals and practice")], [Span("A clear is bronze. No gold on easy", GREY)]

    def hints(self) -> list[Hint]:
        """Give the keys."""
        practise = Hint("Enter", "practise", Action.CONFIRM)
        return [Hint("←→", "game", Action.RIGHT), CHOOSE, practise, BACK]

    def _stage_line(self, number: int, goal: StageGoal, medal: Medal) -> Line:
        if number > stage_reached(self._medals):
            return [Span(f"{number}  not reached yet", DIM)]
        best = self._career.progress.get(self._game, progress.POINTS, number)
        line = [
            Span(f"{number}  {fitted(goal.name, _NAME_WIDTH)}"),
            Span(f"{medal.name.lower() if medal else '-':<8}", MEDAL_INKS[medal]),
            Span(f"{best or '-':>10}", SILVER),
        ]
        if not self.narrow:
            return [*line, Span(f"{goal.silver:>10}{goal.gold:>10}", GREY)]
        target = goal.points_for(Medal(min(medal + 1, Medal.GOLD)))
        return [*line[:2], Span(f"{best // 1000}k of {target // 1000}k" if medal else "", SILVER)]

    def _totals(self) -> str:
        def count(name: str) -> int:
            return self._career.progress.get(self._game, name)

        totals = {
            "Runs": (progress.WINS, progress.RUNS),
            "Duels": (progress.DUEL_WINS, progress.DUELS),
            "Duels with bots": (progress.BOT_DUEL_WINS, progress.BOT_DUELS),
        }
        played = {what: (count(won), count(of)) for what, (won, of) in totals.items() if count(of)}
        return "   ".join(f"{what} won: {won}/{of}" for what, (won, of) in played.items())
