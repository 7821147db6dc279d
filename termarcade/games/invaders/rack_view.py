"""How the invaders look: marching, winding up to fire, and struck."""

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.invaders import art, tuning
from termarcade.games.invaders.rack import Rank
from termarcade.games.invaders.state import Invaders

WHITE_HOT_TICKS = 10  # before a gunner fires
CHARGE_DROP = 3  # pixels below the gunner's centre
DENT_TICKS = 6  # for which an invader that lives through a hit is lit

_RankPicture = tuple[int, int, int, int, tuple[int, ...]]  # type, whole lives, x, y, lives


def draw_rack(state: Invaders, canvas: Canvas) -> None:
    """Draw every invader, as one item."""
    rack = state.rack
    ranks = tuple([(r.enemy.type, r.enemy.lives, r.x, r.y, tuple(r.lives)) for r in rack.ranks])
    canvas.group(_paint_rack, ranks, canvas.animated, mark="threat", phase=rack.steps % 2)


def draw_gunner(state: Invaders, canvas: Canvas) -> None:
    """Heat the invader that is about to fire to the colours of its bomb: orange, then white."""
    if gunner := state.gunner:
        rank, ready = state.rack.ranks[gunner.row], gunner.warning <= WHITE_HOT_TICKS
        x, ink = rank.column_x(gunner.column), art.INKS["white" if ready else "glow"]
        sprite = _standing(state, canvas, rank, gunner.column)
        canvas.sprite(art.glowing(sprite, ink), x, rank.y, mark="threat")
        canvas.sprite(art.CHARGE[ready], x, rank.y + CHARGE_DROP, mark="spark")


def draw_dents(state: Invaders, canvas: Canvas) -> None:
    """Light each invader that has just lived through a hit."""
    if canvas.calm:
        return
    for event in state.events:
        fresh = event.name == "dent" and canvas.now - event.tick < DENT_TICKS
        if fresh and (struck := state.rack.struck(event.x, event.y)):
            rank, column = struck
            sprite = silhouette(_standing(state, canvas, rank, column), art.INKS["brass"])
            canvas.sprite(sprite, rank.column_x(column), rank.y, mark="spark")


def _standing(state: Invaders, canvas: Canvas, rank: Rank, column: int) -> Sprite:
    """Give the sprite that the rack shows at a place."""
    frame = state.rack.steps % 2 if canvas.animated else 0
    return _invader(rank.enemy.type, rank.enemy.lives, rank.lives[column], frame, canvas.animated)


def _invader(kind: int, whole: int, lives: int, frame: int, rich: bool) -> Sprite:
    """Give an invader, coarse on a thin link: a step of the whole rack would hold that up."""
    sprite = art.invader(kind, whole, lives, frame)
    return sprite if rich else art.coarse(sprite)


def _paint_rack(canvas: Canvas, ranks: tuple[_RankPicture, ...], rich: bool, frame: int) -> None:
    for kind, whole, x, y, columns in ranks:
        for column, lives in enumerate(columns):
            if lives:
                sprite = _invader(kind, whole, lives, frame, rich)
                canvas.sprite(sprite, x + column * tuning.COLUMN_PITCH, y)
