"""The writing on a deluxe field: a stage's opening, the boss's bar, the tally, the offer."""

from collections.abc import Mapping

from termarcade.engine.clock import TICKS_PER_SECOND, as_time, ticks
from termarcade.engine.deluxe import bosses
from termarcade.engine.deluxe.course import Course, D
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.deluxe.tables import BossPlan, Upgrade
from termarcade.engine.deluxe.upgrades import CHOICE_TICKS
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.goals import MEDAL_INKS, Medal, StageGoal
from termarcade.engine.graphics.canvas import LARGE_CAPTION_COLUMNS, Canvas
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREY, HIGHLIGHT, SILVER, WHITE, Ink
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.state import Difficulty

MIDDLE = WIDTH / 2
LINE = 4  # pixels from one line to the next: a row of the smallest window
THIN_TEXT_COLUMNS = 64  # of the field, from which a line is under 2.5 pixels tall
TALLY_LINE_TICKS = ticks(0.35)  # from one line's coming to the next
TALLY_COLUMNS = (20, 41, 60)
COUNTDOWN_TICKS = ticks(10)  # left, from which the offer shows its clock
CARD_TOP, CARD_PITCH, CARD_HEIGHT = 5, 12, 10
CARD_LEFT, CARD_MIDDLE, ICON_X = 13, 45.5, 7  # the icon is beside its card, clear of the border
CARD_LINE, LARGE_CARD_LINE = 2, 2.75  # pixels from one of a card's three lines to the next
BAR_LEFT, BAR_WIDTH = 36, 40
BAR_FILL_TICKS = ticks(1)
STRIPE_PITCH = 6  # pixels
STRIPE_TICKS = ticks(0.1)  # for each pixel that they slide
ROUTE_PITCH = 6  # pixels from one stage's mark to the next
COUNT_TICKS = ticks(0.6)  # in which the bonus counts up
PANEL = Ink(233, 0, 0, " ")
CARD = Ink(235, 0, 0, " ")
LIT_CARD = Ink(17, 4, 4, " ")
EDGE = Ink(240, 8, 6, "-")
LIT_EDGE = Ink(220, 11, 3, "=")
HEALTH = Ink(197, 9, 1, "#")
LOST_HEALTH = Ink(237, 8, 4, ".")
PRICE = Ink(210, 9, 1)


def draw_signs(course: Course[D], state: D, canvas: Canvas) -> None:
    """Draw what lies under the action: the boss's bar."""
    if state.phase == "play" and (boss := state.boss):
        _draw_bar(boss, course.bosses[boss.kind], canvas)
        if not _has_thin_text(canvas):
            _draw_name(course.bosses[boss.kind], canvas)


def draw_panels(course: Course[D], state: D, canvas: Canvas, icons: Mapping[str, Sprite]) -> None:
    """Draw what lies over the action."""
    if state.phase == "opening":
        _draw_opening(course, state, canvas)
    elif state.phase == "tally":
        _draw_tally(course, state, canvas)
    elif state.phase == "choice":
        _draw_offer(course, state, canvas, icons)
    elif state.phase == "play" and state.boss and state.boss.age < bosses.ARRIVAL_TICKS:
        _draw_alarm(course.bosses[state.boss.kind].title, state.boss.age, canvas)
    if state.phase == "play" and state.boss and _has_thin_text(canvas):
        _draw_name(course.bosses[state.boss.kind], canvas)


def _has_thin_text(canvas: Canvas) -> bool:
    """Say whether a line of text is too thin to hide a threat, and so may lie over the action."""
    return THIN_TEXT_COLUMNS <= canvas.line_length < LARGE_CAPTION_COLUMNS


def _draw_name(plan: BossPlan, canvas: Canvas) -> None:
    canvas.caption(BAR_LEFT / 2, 1, f" {plan.title} ", WHITE, BLACK)


def _draw_alarm(title: str, age: int, canvas: Canvas) -> None:
    """Name a boss under a band of hazard stripes."""
    slid = age // STRIPE_TICKS if canvas.scenery and not canvas.calm else 0
    canvas.group(_paint_stripes, phase=slid % STRIPE_PITCH)
    canvas.caption(MIDDLE, 9, " WARNING ", BLACK, HEALTH, spaced=True)
    canvas.caption(MIDDLE, 9 + LINE, f" {title} ", WHITE, BLACK, spaced=True)


def _paint_stripes(canvas: Canvas, slid: int) -> None:
    for x in range(slid - STRIPE_PITCH, WIDTH, STRIPE_PITCH):
        canvas.box(x, 8, STRIPE_PITCH / 2, 1, HEALTH)
        canvas.box(x + 1, 9, STRIPE_PITCH / 2, 1, HEALTH)


def _draw_bar(boss: Boss, plan: BossPlan, canvas: Canvas) -> None:
    """Draw a boss's health, which fills as it arrives. It is thin, to hide little of the field."""
    full, height = bosses.full_health(plan), 2 if canvas.look.textual else 1
    part = min(boss.health / full, boss.age / BAR_FILL_TICKS)
    canvas.box(BAR_LEFT, 0, BAR_WIDTH, height, LOST_HEALTH)
    ink = WHITE if boss.flash and not canvas.calm else HEALTH
    canvas.box(BAR_LEFT, 0, max(1, round(BAR_WIDTH * part)), height, ink)
    left = 0
    for phase in reversed(plan.phases[1:]):
        left += phase.health
        canvas.box(BAR_LEFT + round(BAR_WIDTH * left / full), 0, 1, height, BLACK)


def _draw_opening(course: Course[D], state: D, canvas: Canvas) -> None:
    stage, rounds = course.stage(state), (state.stage - 1) // len(course.stages(state))
    number = f"STAGE {course.stage_index(state) + 1}"
    _draw_frame(canvas, (-1, 2, WIDTH + 2, 14), PANEL, LIT_EDGE)
    canvas.caption(MIDDLE, 5, f"ROUND {rounds + 1}, {number}" if rounds else number, GREY, PANEL)
    canvas.caption(MIDDLE, 5 + LINE, stage.name, GOLD, PANEL, spaced=True)
    canvas.caption(MIDDLE, 5 + 2 * LINE, stage.motto, WHITE, PANEL)
    _draw_route(canvas, 16, course.stage_index(state), len(course.stages(state)))


def _draw_route(canvas: Canvas, top: float, done: int, stages: int) -> None:
    """Hang a tab under a panel, with a mark for each stage: gold if done, and white if next."""
    left = MIDDLE - stages * ROUTE_PITCH / 2
    canvas.box(left - 1, top, stages * ROUTE_PITCH + 2, 4, PANEL)
    for number in range(stages):
        ink = GOLD if number < done else WHITE if number == done else EDGE
        canvas.box(left + number * ROUTE_PITCH + 1, top + 1, ROUTE_PITCH - 2, 2, ink)


def _draw_tally(course: Course[D], state: D, canvas: Canvas) -> None:
    tally, bonus = state.tally, course.bonus(state)
    lines = (
        ("TIME", as_time(tally.ticks), bonus.speed),
        ("BEST CHAIN", str(tally.best_chain), bonus.chain),
        ("HITS TAKEN", str(tally.hits_taken), bonus.unhurt),
    )[0 if course.stage(state).par else 1 :]
    _draw_frame(canvas, (6, 6, WIDTH - 12, 30), PANEL, LIT_EDGE)
    canvas.box(6, 6, WIDTH - 12, 6, HIGHLIGHT)
    canvas.caption(MIDDLE, 9, "STAGE CLEAR", BLACK, HIGHLIGHT, spaced=True)
    _draw_route(canvas, 36, course.stage_index(state) + 1, len(course.stages(state)))
    shown = state.phase_ticks // TALLY_LINE_TICKS
    for number, (label, figure, points) in enumerate(lines[:shown]):
        cells = (label, GREY), (figure, WHITE), (f"+{points}", CYAN if points else GREY)
        for x, (text, ink) in zip(TALLY_COLUMNS, cells, strict=True):
            canvas.caption(x, 17 + number * LINE, text, ink, PANEL)
    if shown > len(lines):
        counted = min(COUNT_TICKS, state.phase_ticks - (len(lines) + 1) * TALLY_LINE_TICKS)
        total = sum(bonus) * counted // COUNT_TICKS
        canvas.caption(MIDDLE, 29, f"BONUS {total}", GOLD, PANEL, spaced=True)
    if shown > len(lines) + 1 and (points := course.cleared(state).get(state.stage, 0)):
        _draw_medal(canvas, course.medals[state.stage - 1], points, state.difficulty)


def _draw_medal(canvas: Canvas, goal: StageGoal, points: int, difficulty: Difficulty) -> None:
    """Name the stage's medal, and say how far off the next one was."""
    medal = goal.medal(points, difficulty)
    text = f"{medal.name} MEDAL"
    if medal < Medal.GOLD and (short := goal.points_for(Medal(medal + 1)) - points) > 0:
        text = f"{medal.name}: {short} MORE FOR {Medal(medal + 1).name}"
    canvas.caption(MIDDLE, 33, text, MEDAL_INKS[medal], PANEL)


def _draw_offer(course: Course[D], state: D, canvas: Canvas, icons: Mapping[str, Sprite]) -> None:
    left = CHOICE_TICKS - state.phase_ticks
    clock = f" ({-(-left // TICKS_PER_SECOND)})" if left <= COUNTDOWN_TICKS else ""
    canvas.box(0, 0, WIDTH, HEIGHT, BLACK)
    canvas.caption(MIDDLE, 2, f"CHOOSE AN UPGRADE{clock}", GOLD, BLACK)
    for number, name in enumerate(state.offer.names):
        top, lit = CARD_TOP + number * CARD_PITCH + 1, number == state.offer.cursor
        _draw_card(canvas, course.upgrade(name), top, lit)
        if name in icons:
            canvas.sprite(icons[name], ICON_X, top + CARD_HEIGHT / 2)
    canvas.caption(MIDDLE, HEIGHT - 1, "Up and Down choose, Fire takes", GREY, BLACK)


def _draw_card(canvas: Canvas, upgrade: Upgrade, top: float, lit: bool) -> None:
    paper = LIT_CARD if lit else CARD
    place = CARD_LEFT, top, WIDTH - 2 - CARD_LEFT, CARD_HEIGHT
    if canvas.line_length < WIDTH:  # where the writing would cut through a border
        canvas.box(*place, paper)
    else:
        _draw_frame(canvas, place, paper, LIT_EDGE if lit else EDGE)
    pointed = lit and canvas.line_length < LARGE_CAPTION_COLUMNS  # large letters have no > or <
    texts = f"> {upgrade.title} <" if pointed else upgrade.title, upgrade.effect, upgrade.price
    inks = (GOLD, WHITE, PRICE) if lit else (SILVER, GREY, PRICE)
    for (x, y), text, ink in zip(_card_places(canvas, upgrade), texts, inks, strict=True):
        if text:
            canvas.caption(x, top + y, text, ink, paper)


def _card_places(canvas: Canvas, upgrade: Upgrade) -> list[tuple[float, float]]:
    """Place a card's title, effect and price. With room for only two lines, two share the first."""
    if canvas.line_length < WIDTH:
        return [(29 if upgrade.price else CARD_MIDDLE, 3), (CARD_MIDDLE, 3 + LINE), (62, 3)]
    line = LARGE_CARD_LINE if canvas.line_length >= LARGE_CAPTION_COLUMNS else CARD_LINE
    return [(CARD_MIDDLE, CARD_HEIGHT / 2 + line * number) for number in (-1, 0, 1)]


def _draw_frame(
    canvas: Canvas, place: tuple[float, float, float, float], paper: Ink, edge: Ink
) -> None:
    x, y, width, height = place
    thickness = 0.5 if canvas.fine else 1
    canvas.box(x, y, width, height, edge)
    canvas.box(x + thickness, y + thickness, width - 2 * thickness, height - 2 * thickness, paper)


def card_at(y: float) -> int:
    """Give the number of the card nearest to a height on the field."""
    return max(0, int((y - CARD_TOP) // CARD_PITCH))
