"""How a run of deluxe Duskwing looks."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GREY, WHITE
from termarcade.engine.graphics.sprite import silhouette
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.scroller.deluxe import lanes
from termarcade.games.scroller.deluxe.look import art, hulls, player, rock, shots, skies, warnings
from termarcade.games.scroller.deluxe.look.effects import EFFECTS
from termarcade.games.scroller.deluxe.look.finale import FINALE
from termarcade.games.scroller.deluxe.rules.course import COURSE
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe

STONES = {3: rock.BASALT, 4: rock.STEEL}  # by the stage's place, from 0
GAUGE_CELLS = 4
LANE_MARKS_X = (0, WIDTH - 2)  # at both edges, so that a far enemy's lane can be read
# By event: the radius of its fireball in pixels, and how many times faster than usual it burns.
FIREBALLS = {"kill": (3, 2), "big-kill": (7, 1), "wreck": (9, 1)}


def _ground(state: DuskDeluxe, canvas: Canvas) -> None:
    stage = COURSE.stage_index(state)
    if not hulls.hides_sky(state):
        skies.draw(canvas, stage, state.flown)
    if state.boss and state.phase != "tally":
        hulls.draw(state, state.boss, canvas)
    canvas.group(_paint_lanes, mark="decor")
    for foe in state.foes:
        if foe.kind == "dart":  # a formation swings across the lanes, and so passes behind rock
            _draw_foe(state, foe, canvas)
    rock.draw(canvas, state.crags, STONES.get(stage, rock.SANDSTONE))


def _paint_lanes(canvas: Canvas) -> None:
    for lane in range(lanes.COUNT):
        for x in LANE_MARKS_X:
            canvas.box(x, lanes.middle(lane) - 0.5, 2, 1, art.INKS["lane"])


def _actors(state: DuskDeluxe, canvas: Canvas) -> None:
    shots.draw_landings(state, canvas)
    if state.hearts:
        player.draw_aura(state, canvas)
    _draw_fireballs(state, canvas)
    for bolt in state.bolts:
        canvas.sprite(art.SHEET["bolt"][0], bolt.x, bolt.y, mark="spark")
    player.draw_lance(state, canvas)
    for pickup in state.pickups:
        canvas.sprite(art.SHEET[pickup.kind][0], pickup.x, pickup.y)
    for foe in state.foes:
        if foe.kind != "dart":
            _draw_foe(state, foe, canvas)
    for attack in state.attacks:
        warnings.draw(attack, canvas)
    if state.hearts:
        player.draw_ship(state, canvas)
    shots.draw(state, canvas)


def _draw_fireballs(state: DuskDeluxe, canvas: Canvas) -> None:
    for event in state.events:
        if event.name in FIREBALLS:
            radius, haste = FIREBALLS[event.name]
            age = (canvas.now - event.tick) * haste
            spectacle.draw_fireball(canvas, (event.x, event.y), radius, age)


def _draw_foe(state: DuskDeluxe, foe: Foe, canvas: Canvas) -> None:
    if foe.shut:
        return
    prized = foe.squad and any(squad.number == foe.squad for squad in state.squads)
    frames = art.SHEET["squad-dart"] if prized else art.FOES[foe.kind]
    sprite = canvas.cycle(frames, 3 if foe.part else art.FLICKER, foe.number)
    if foe.flash and not canvas.calm:
        sprite = silhouette(sprite, WHITE)
    canvas.sprite(sprite, foe.x, foe.y, mark="threat")


def _status(state: DuskDeluxe) -> list[Span]:
    ink = CYAN if state.lances else GREY
    held = ("►" * state.lances).ljust(state.most_lances)
    return [Span(f"LANCE {held} ", ink), *gauge(state.lance_share, GAUGE_CELLS, CYAN)]


PRESENTATION: Presentation[DuskDeluxe] = Presentation(
    goal=(
        "The gun fires by itself, and a tap is one lane. Fly in the lane next to shots "
        "to charge the lance, then sweep it through them."
    ),
    cast=art.CAST,
    draw_ground=_ground,
    draw_actors=_actors,
    status=_status,
    effects=EFFECTS,
    boss_music="scroller-boss-music",
    finale=FINALE,
    ghost=lambda state: (state.ship.x, state.ship.y),
    icons=art.ICONS,
)
