"""How events look and sound: the table of effects, and the pictures that it cannot give."""

from functools import cache

from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import LARGE_CAPTION_COLUMNS, Canvas
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, ORANGE, SILVER, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, glyphs_of, painted
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.engine.state import Event
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art
from termarcade.games.alive.deluxe.rules.hazards import WARNED
from termarcade.games.alive.deluxe.state import AliveDeluxe

VERDICT_TICKS = 20
VERDICT_Y = tiles.CATCH_Y + 4  # beside his head, where nothing is still to land
VERDICT_GAP = 6  # pixels from his middle
LARGE_LETTER_WIDTH = 2  # pixels
LEAVE_PAYOUTS = 5  # from which a hold in the first venue says to leave
BURST_TICKS = 4  # for each of its frames
BEAM_TICKS = 8
SHOCKWAVE_FRAMES = 3
_VERDICTS = {
    "perfect": ("PERFECT", art.GOLD),
    "flourish": ("FLOURISH", art.GIFT),
    "good": ("GOOD", art.NOTE),
    "catch": ("NO POSE", SILVER),
    "fumble": ("POSE FOR IT", SILVER),
    "early": ("EARLY", ORANGE),
    "late": ("LATE", ORANGE),
    "smooth": ("SMOOTH", art.GIFT),
    "misstep": ("HERE", art.INKS["rival"]),
    "jackpot": ("JACKPOT", art.GOLD),
}
_FIREBALLS = {"bomb": 12, "smash": 4, "take-ring": 6}  # radii in pixels
_SPLASH = (art.INKS["pale"], art.DANGER, art.INKS["danger-dim"])
_SOUNDS = (
    *("step", "pose", "slide", "fumble", "unmask", "fever-over", "shockwave", "take-camera"),
    *("skate", "laser", "whistle", "swell", "spotlight", "take-bomb", "take-ring", "bomb"),
    *("glints", "misstep"),
    *(f"key-{tile}" for tile in range(tiles.COUNT)),
    *(f"{kind}-warning" for kind in WARNED),
)
_PICKUPS = {
    "heart": "+1 HEART",
    "star": "",
    "magnet": "MAGNET",
    "midas": "MIDAS",
    "shades": "SHADES",
}

EFFECTS = {
    **{name: Effect(f"alive-{name}") for name in _SOUNDS},
    **{
        f"take-{kind}": Effect(f"alive-take-{kind}", 8, (WHITE, art.GIFT), 9, 0.4, words, BLACK)
        for kind, words in _PICKUPS.items()
    },
    **{
        kind: Effect(f"alive-{kind}", 6, _SPLASH, 5, 0.25)
        for kind in ("skull", "tomato", "ball", "mask", "bolt", "drone")
    },
    **{kind: Effect(f"alive-{kind}", 14, _SPLASH, 13, 0.3) for kind in ("speaker", "fist")},
    **{
        f"hold-{number}": Effect(f"alive-hold-{number}", shows_points=False)
        for number in range(1, tuning.PAYOUTS)
    },
    "jackpot": Effect("alive-jackpot", 20, (WHITE, art.GOLD), 18, 0.4, shows_points=False),
    **dict.fromkeys(("getaway", "double"), Effect()),  # for the feats
    "camera": Effect("alive-camera", 12, (WHITE,), 10, 0.3),
    # The tile's own key sounds for these.
    "take-echo": Effect(),
    "take-glint": Effect(),
    "perfect": Effect("alive-perfect", shows_points=False),
    "flourish": Effect("alive-smooth", shows_points=False),
    "good": Effect(shows_points=False),
    "catch": Effect("alive-catch", shows_points=False),
    "early": Effect("alive-stumble"),
    "late": Effect("alive-stumble"),
    "smooth": Effect("alive-smooth", 6, (WHITE, art.GIFT), shows_points=False),
    "take-record": Effect("alive-take-record", 10, (WHITE, art.GOLD), 12),
    "smash": Effect("alive-smash", shows_points=False),
    "fever": Effect("alive-fever", 24, (WHITE, art.GOLD), 30, 0.9, "FEVER!", BLACK),
    "shades-break": Effect("alive-shades-break", 10, (WHITE, art.GIFT), 9),
    "boss-hit": Effect("alive-boss-hit", 5, (WHITE, art.NOTE), 7, 0.25),
    "weak-hit": Effect("alive-weak-hit", 12, (WHITE, art.GOLD), 12, 0.3),
}


def draw_behind(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the answers that must not hide a thing in the air."""
    for event in state.events if canvas.animated else ():
        age = canvas.now - event.tick
        if event.name in ("perfect", "good", "flourish"):
            _draw_burst(canvas, event, age)
        elif event.name in _FIREBALLS:
            spectacle.draw_fireball(canvas, (event.x, event.y), _FIREBALLS[event.name], 2 * age)
        elif event.name == "shockwave" and age < SHOCKWAVE_FRAMES * BURST_TICKS:
            _draw_shockwave(canvas, event, age)
        elif event.name in ("boss-hit", "weak-hit") and age < BEAM_TICKS:
            _draw_beam(state, canvas, event)


def draw_verdict(state: AliveDeluxe, canvas: Canvas) -> None:
    """Write beside the dancer's head what came of his last move, or what his hold has paid."""
    hold = state.dancer.hold
    event = next((each for each in reversed(state.events) if each.name in _VERDICTS), None)
    if hold and hold.payouts >= LEAVE_PAYOUTS and state.stage == 1:
        _write_beside(canvas, state.dancer.x, " STEP OFF! ", WHITE, art.DANGER)
    elif hold and hold.payouts > 1:
        _write_beside(canvas, state.dancer.x, f"HOLD +{hold.points}", BLACK, art.GOLD)
    elif event and canvas.now - event.tick < VERDICT_TICKS:
        words, ink = _VERDICTS[event.name]
        points = f" +{event.points}" if event.points and canvas.line_length >= WIDTH else ""
        _write_beside(canvas, event.x, words + points, ink, BLACK)


def _write_beside(canvas: Canvas, x: float, words: str, ink: Ink, paper: Ink) -> None:
    is_large = canvas.line_length >= LARGE_CAPTION_COLUMNS
    half = len(words) * (LARGE_LETTER_WIDTH if is_large else WIDTH / canvas.line_length) / 2
    canvas.caption(
        x + tiles.inward(tiles.under(x)) * (VERDICT_GAP + half), VERDICT_Y, words, ink, paper
    )


def _draw_burst(canvas: Canvas, event: Event, age: int) -> None:
    bursts = art.frames("burst")
    if age < BURST_TICKS * len(bursts):
        burst = silhouette(bursts[age // BURST_TICKS], _VERDICTS[event.name][1])
        canvas.sprite(burst, event.x, event.y)


@cache
def _shockwave(frame: int, fine: bool) -> Sprite:
    """Give a dome that swells from the floor as far as fever smashes. It is open overhead."""
    reach = int((tuning.FEVER_TILES + 0.5) * tiles.PITCH)
    radius = reach * (frame + 3) / (SHOCKWAVE_FRAMES + 2)

    def paint(dome: Painting) -> None:
        for inset, ink in ((0, WHITE), (0.8, art.GOLD), (1.6, None)):
            dome.paint(dome.disc(0, reach / 2, radius - inset), ink)
        dome.paint(dome.box(-tiles.PITCH / 2, -reach, tiles.PITCH, 2 * reach), None)

    picture = painted(paint, (2 * reach, reach), fine)
    return Sprite(picture.pixels, glyphs_of(picture.pixels, art.GOLD), fine=picture.fine)


def _draw_shockwave(canvas: Canvas, event: Event, age: int) -> None:
    dome = _shockwave(age // BURST_TICKS, canvas.fine)
    canvas.sprite(dome, event.x, tiles.FLOOR_Y - dome.height / 2, mark="spark")


def _draw_beam(state: AliveDeluxe, canvas: Canvas, event: Event) -> None:
    weak, x = event.name == "weak-hit", state.dancer.x
    half, top = 2 if weak else 1, event.y + 7
    corners = (x - 0.5, tiles.CATCH_Y + 2), (event.x - half, top), (event.x + half, top)
    ink = art.GOLD if weak else art.NOTE
    canvas.polygon((*corners, (x + 0.5, tiles.CATCH_Y + 4)), ink, mark="spark")
