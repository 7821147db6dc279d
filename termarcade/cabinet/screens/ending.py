"""The end of a run: the verdict, the rank, the tally, and what to try next."""

from collections.abc import Callable
from functools import partial
from types import MappingProxyType

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.goals.career import Career
from termarcade.cabinet.goals.daily_news import share_line
from termarcade.cabinet.goals.grading import grade_of, medals_of, next_goal
from termarcade.cabinet.live_run import LiveRun
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.routes import Go, RaceBest, Route
from termarcade.cabinet.screens.run_screen import RunScreen
from termarcade.cabinet.widgets.fireworks import PARTY_TICKS, draw_fireworks
from termarcade.cabinet.widgets.flow import Block, fitting, flow, text_block
from termarcade.cabinet.widgets.hints import Hint, hint, hints_for, write_hints
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.medals import medals_block
from termarcade.cabinet.widgets.tally import tally_lines, way_line
from termarcade.cabinet.widgets.text import Heading, Line, hud, panel, wrapped
from termarcade.engine.goals import Medal
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, ORANGE, RED, SILVER, WHITE
from termarcade.engine.graphics.text import Span
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

BOX_WIDTH = 64  # pixels
SHARING_WIDTH = 80  # the same, with a line to share
PROUD_GRADES = ("C", "B", "A", "S")  # which take the place of a loss in the big letters
_VERDICTS = {"won": ("You win!", (WHITE, CYAN, GREEN)), "lost": ("Game Over", (GOLD, ORANGE, RED))}


class Ending(RunScreen):
    """The run is won or lost. Fire does nothing here, as it may still be held."""

    own_keys = MappingProxyType({"n": Action.NAME, "b": Action.RACE})

    def __init__(
        self,
        live: LiveRun,
        settings: Settings,
        notices: Notices,
        career: Career,
        on_share: Callable[[str], None],
        *,
        can_name: bool,
    ) -> None:
        super().__init__(live, settings, notices)
        self._career = career
        self._on_share = on_share
        self._names_allowed = can_name
        self._party = 0  # ticks of fireworks so far
        live.recount()

    @property
    def moving(self) -> bool:
        """Only the fireworks move."""
        return self._won and self._party < PARTY_TICKS

    @property
    def _won(self) -> bool:
        return bool(self.live.run.state.outcome == "won")

    @property
    def _can_name(self) -> bool:
        return self._names_allowed and self.live.rank is not None

    def sound(self, cues: Cues) -> None:
        """Play the jingle of a new best, or else of the verdict."""
        jingle = "best" if self.live.rank == 1 else self.live.run.state.outcome
        cues.play(f"arcade-{jingle}", bell=True)

    def tick(self, now: float) -> None:
        """Move the fireworks on."""
        self._party += 1

    def leave(self) -> None:
        """Have a daily run's line printed at the end, where it is easy to copy."""
        if self.live.run.options.daily:
            self._on_share(self._share_line())

    def handle(self, command: Command) -> Route | None:
        """Name the score, race the best, or do as any screen of a run would."""
        if command is Action.RACE:
            return RaceBest(self.live.run.game, self.live.run.options)
        return Go.NAMING if command is Action.NAME and self._can_name else super().handle(command)

    def draw(self, surface: Surface) -> None:
        """Draw the run, and as much of the box as there is room for."""
        run, layout = self.live.run, surface.layout
        super().draw(surface)
        if self.moving:
            draw_fireworks(surface.field, self._party)
        pixels = SHARING_WIDTH if run.options.daily else BOX_WIDTH
        width = min(layout.columns, max(pixels, int(BOX_WIDTH * layout.scale)))
        blocks = fitting(self._blocks(surface, width - 2), len(layout.body) - 2)
        airy = sum(block.height + 1 for block in blocks) + 3
        height = min(len(layout.body), airy)
        top = layout.body.start + (len(layout.body) - height) // 2
        panel(surface, top, width, height, _VERDICTS[run.state.outcome][1][-1])
        flow(blocks, range(top + 1, top + height - 1))

    def heading(self) -> Heading:
        """Give the score, and the verdict in plain letters."""
        run = self.live.run
        verdict, inks = _VERDICTS[run.state.outcome]
        return hud(run)[:2], [Span(verdict, inks[-1])]

    def hints(self) -> list[Hint]:
        """Give the other things that can be done from here."""
        return hints_for(self._settings, Action.LOAD, Action.SETTINGS, Action.HELP)

    def _blocks(self, surface: Surface, width: int) -> list[Block]:
        run, progress = self.live.run, self._career.progress
        verdict, inks = _VERDICTS[run.state.outcome]
        result = [Span("Your score: ", GREY), Span(str(run.state.score))]
        facts = run.stage(), run.state.tick, self.live.tracker.figures
        goal = f"Next: {next_goal(run, self.live.best, progress)}"
        share = self._share_line() if run.options.daily else ""
        grade = grade_of(run, self.live.best)
        proud = not self._won and grade in PROUD_GRADES
        banner = partial(draw_lettering, surface, f"Grade {grade}" if proud else verdict, inks=inks)
        return [
            Block(lettering_height(surface), 1, banner),
            text_block(surface, [result, *self._standing(), *self._race()], 7),
            text_block(surface, tally_lines(*facts, grade, width), 5),
            self._medals_block(surface),
            text_block(surface, [*self._feats(width), *self._way(width)], 3),
            text_block(surface, wrapped(goal, width, CYAN), 4),
            text_block(surface, wrapped(share, width, SILVER), 4),
            Block(1, 6, lambda rows: self._draw_ways_on(surface, rows.start)),
        ]

    def _draw_ways_on(self, surface: Surface, row: int) -> None:
        settings, narrow = self._settings, surface.layout.columns < BOX_WIDTH
        ways = [
            hint(settings, Action.RESTART),
            Hint("B", "race" if narrow else "race a ghost", Action.RACE),
        ]
        ways += [Hint("N", "name it", Action.NAME)] if self._can_name else []
        ways += [hint(settings, Action.SCORES), hint(settings, Action.QUIT, self.way_out)]
        self.buttons = write_hints(surface, row, [*ways[:2], ways[-1]] if narrow else ways)

    def _standing(self) -> list[Line]:
        if (rank := self.live.rank) is None:
            return []
        words = Span("NEW BEST!", GOLD) if rank == 1 else Span(f"Rank {rank}")
        return [[words, Span(" for ", GREY), Span(self.live.name)]]

    def _race(self) -> list[Line]:
        """Compare the score with a recorded rival's last, or with the bot's at this moment."""
        if not (ghost := self.live.ghost):
            return []
        name, playback = ghost.rival
        theirs = playback.recording.score if playback else ghost.now.score
        lead = self.live.run.state.score - theirs
        if lead > 0:
            return [[Span(f"{lead} ahead of {name}", GREEN)]]
        return [[Span(f"{-lead} behind {name}" if lead else f"Level with {name}", ORANGE)]]

    def _medals_block(self, surface: Surface) -> Block:
        earned, goals = medals_of(self.live.run), self.live.run.variant.goals
        stages = range(1, len(goals.stages) + 1) if goals and earned else ()
        medals = [earned.get(number, Medal.NONE) for number in stages]
        return medals_block(surface, medals, self.live.tracker.new_medals, 2)

    def _feats(self, width: int) -> list[Line]:
        feats = self.live.tracker.new_feats
        news = f"{feats[0].title}: {feats[0].task}" if len(feats) == 1 else ""
        news = news or ", ".join(feat.title for feat in feats)
        return wrapped(f"Feat! {news}", width, GOLD) if feats else []

    def _way(self, width: int) -> list[Line]:
        run, is_furthest = self.live.run, self.live.tracker.is_furthest
        if self._won or not (goals := run.variant.goals):
            return []
        return [
            way_line(f"Stage {run.stage()}", goals.way(run.state), width, is_furthest=is_furthest)
        ]

    def _share_line(self) -> str:
        run = self.live.run
        return share_line(run, grade_of(run, self.live.best), self._career.progress)
