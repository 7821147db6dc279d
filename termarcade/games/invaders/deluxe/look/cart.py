"""How the cart looks, with its aiming arc, its shots and the big ball."""

from functools import lru_cache

from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import Body, clamp, distance
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import GHOST, Pose, ghostly
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREY, WHITE, Ink
from termarcade.engine.graphics.shape import Point, turned
from termarcade.games.invaders import art as classic
from termarcade.games.invaders.deluxe import ballistics, bosses, ground, tuning
from termarcade.games.invaders.deluxe.ballistics import Launch, Waypoint
from termarcade.games.invaders.deluxe.look import art
from termarcade.games.invaders.deluxe.look.art import SHEET
from termarcade.games.invaders.deluxe.rules import driving, gunnery
from termarcade.games.invaders.deluxe.sight import Sight, Sighting
from termarcade.games.invaders.deluxe.state import LAST_STATION, MIDDLE_STATION, PitDeluxe

DOT_PITCH = 3  # pixels along the arc, at least
LEAN_DOT_STEP = 2  # on a thin link, one dot in this many is drawn
TILTS_FROM = (1.5, 3.5)  # of the ground's rise, from which the cart tilts a little, and a lot
RAMP_LIFT = 11  # pixels above a lip
RAMP_LABEL_LIFT = 3  # pixels
SLIP_WARNING = tuning.SLIP_TICKS // 2
TRAIL = (0.8, 1.2, 1.6, 2)  # ticks behind a shot: a streak, unlike the dots of the arc
# The big ball's tail, from the outside in: its ink, and its half width and length in pixels.
TAIL = ((art.BLOOD, 3.5, 16), (art.GLOW, 2.6, 11), (GOLD, 1.6, 7))
BARREL = ((-1, 0), (1, 0), (1, -4), (-1, -4))  # upright, from its pivot
TEXT_DEGREES = 12  # from which the barrel's letter leans
AIR_DEGREES = 80  # of the barrel from upright


def draw_arc(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw a shot's way: grey for a miss, white for a plain hit, and gold for a fresh trick."""
    if state.phase == "tally" or not state.hearts:
        return
    launch = ballistics.from_cart(state)
    hit = Sight(state).first_hit(launch)
    dots = _dots(launch)
    heights = state.pit.heights
    last = hit.at.age if hit else ballistics.LONGEST_FLIGHT
    ends = (dot.age >= last or dot.y > ground.surface(heights, dot.x) for dot in dots)
    count = next((number for number, ended in enumerate(ends) if ended), len(dots))
    canvas.group(_paint_dots, launch, count, not canvas.animated, _ink_of(state, hit))
    if hit and hit.stopped:
        canvas.text(hit.at.x, hit.at.y, "x", art.STEEL)


def _ink_of(state: PitDeluxe, hit: Sighting | None) -> Ink:
    if hit is None or hit.stopped:
        return GREY
    return GOLD if hit.at.tricks and not state.stale(state.cart.station) else WHITE


@lru_cache(maxsize=64)
def _dots(launch: Launch) -> tuple[Waypoint, ...]:
    dots: list[Waypoint] = []
    last = Body(launch.x, launch.y)
    for point in ballistics.path(launch):
        if distance(last, place := Body(point.x, point.y)) >= DOT_PITCH:
            dots.append(point)
            last = place
    return tuple(dots)


def _paint_dots(canvas: Canvas, launch: Launch, count: int, lean: bool, ink: Ink) -> None:
    for _, x, y, _ in _dots(launch)[: count : LEAN_DOT_STEP if lean else 1]:
        if y < 0:
            continue
        if canvas.look.textual:
            canvas.text(x, y, "*" if ink is GOLD else "." if ink is GREY else ":", ink)
        elif ink is GREY and not lean:
            canvas.dot(x, y, art.STEEL if canvas.fine else ink)
        else:
            canvas.box(x - 0.5, y - 0.5, 1, 1, ink)


def draw_cart(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw the cart or its wreck, and the signs that go with it."""
    cart = state.cart
    if not state.hearts:
        canvas.sprite(canvas.cycle(classic.WRECK, art.FLICKER), cart.x, cart.y - 1)
        return
    _draw_signs(state, canvas)
    if not spectacle.player_shown(state, canvas):
        return
    if not canvas.animated and not canvas.look.textual:
        _draw_lean_cart(state, canvas)
        return
    slipping = state.pit.floor == "ice" and cart.still > SLIP_WARNING and driving.slip_way(state)
    x = cart.x + (spectacle.shudder(cart.still, canvas) / 2 if slipping and not cart.air else 0)
    lean = ground.lean(state.pit.heights, cart.station)
    if cart.air:
        lean = AIR_DEGREES if cart.station <= MIDDLE_STATION else -AIR_DEGREES
    _draw_barrel(state, (x, cart.y - 1), lean, canvas)
    canvas.sprite(classic.BODY[_pose(state)], x, cart.y)
    if cart.helmet:
        canvas.sprite(SHEET["helmet-worn"][0], x, cart.y - 4)


def ghost(state: PitDeluxe) -> Pose:
    """Give the cart's x and y, and the number of its body's tilt."""
    return state.cart.x, state.cart.y, _pose(state)


def draw_ghost(canvas: Canvas, pose: Pose) -> None:
    """Draw a rival's cart. Its barrel is a stub that never leans, as it fires nothing here."""
    x, y, tilt = pose
    if not canvas.look.textual:
        canvas.box(x - 1, y - 4, 2, 3, GHOST)
    canvas.sprite(ghostly(classic.BODY[round(clamp(tilt, 0, len(classic.BODY) - 1))]), x, y)


def _draw_lean_cart(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw the cart for a thin link: level, at its station, and with no barrel but the arc."""
    cart = state.cart
    x, y = ground.station_x(cart.station), round(cart.y / 2) * 2
    if not cart.air:
        y = round(ground.surface(state.pit.heights, x)) - tuning.CART_LIFT
    canvas.sprite(classic.coarse(classic.BODY[len(TILTS_FROM)]), x, y)
    if cart.helmet:
        canvas.sprite(classic.coarse(SHEET["helmet-worn"][0]), x, y - 4)


def _draw_barrel(state: PitDeluxe, pivot: Point, lean: float, canvas: Canvas) -> None:
    """Draw the barrel, with the big ball in its mouth if that is loaded."""
    corners = tuple((pivot[0] + x, pivot[1] + y) for x, y in turned(BARREL, lean))
    (left, top), (right, bottom) = corners[2:]
    if canvas.look.textual:
        letter = "|" if abs(lean) < TEXT_DEGREES else "/" if lean > 0 else "\\"
        canvas.text((pivot[0] + left) / 2, pivot[1] - 2, letter, _barrel_ink(state))
    else:
        canvas.polygon(corners, _barrel_ink(state))
    if state.loaded:
        canvas.sprite(SHEET["heavy-shot"][0], (left + right) / 2, (top + bottom) / 2)


def _barrel_ink(state: PitDeluxe) -> Ink:
    if not gunnery.has_shot(state):
        return art.IRON
    return WHITE if gunnery.shot_kind(state) == "plain" else CYAN


def _pose(state: PitDeluxe) -> int:
    rise = 0 if state.cart.air else ground.rise(state.pit.heights, ground.station_at(state.cart.x))
    tilt = sum(abs(rise) > each for each in TILTS_FROM)
    return len(TILTS_FROM) + (tilt if rise > 0 else -tilt)


def _draw_signs(state: PitDeluxe, canvas: Canvas) -> None:
    cart, needed = state.cart, bosses.needs_flight(state.boss)
    for lip, way in ((0, -1), (LAST_STATION, 1)):
        if (needed or driving.can_launch(state, way)) and not cart.air:
            x = ground.station_x(lip)
            y = ground.surface(state.pit.heights, x) - RAMP_LIFT
            canvas.sprite(SHEET["ramp"][0], x, y)
            if needed or (state.stage == 1 and cart.station != lip):
                canvas.caption(x, y - RAMP_LABEL_LIFT, "FLY", art.STEEL, BLACK)


def draw_shots(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw the shots, which grow a trail once they are tricks, and the big ball."""
    for shot in state.shots:
        trick = bool(ballistics.tricks_of(shot)) and not shot.stale
        for behind in TRAIL if trick and not canvas.look.textual else ():
            x, y = shot.x - shot.vx * behind, shot.y - shot.vy * behind
            canvas.box(x - 0.5, y - 0.5, 1, 1, art.CREAM, mark="spark")
        heavy = shot.kind == "heavy"
        canvas.sprite(
            SHEET["heavy-shot"][0] if heavy else SHEET["shot"][trick], shot.x, max(0, shot.y)
        )
    if ball := state.ball:
        across, down = ball.vx / tuning.BALL_SPEED, ball.vy / tuning.BALL_SPEED
        for ink, half, length in TAIL if canvas.animated and not canvas.look.textual else ():
            sides = [(ball.x + down * side, ball.y - across * side) for side in (-half, half)]
            tip = ball.x - across * length, ball.y - down * length
            canvas.polygon((*sides, tip), ink, mark="spark")
        canvas.sprite(canvas.cycle(SHEET["ball"], art.FLICKER * 2), ball.x, ball.y)
