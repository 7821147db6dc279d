from termarcade.engine.deluxe.assembly import Presentation

PRESENTATION = Presentation(
    goal="",
    cast=(),
    draw_ground=lambda s, c: 0,
    draw_actors=lambda s, c: 0,
    status=lambda s: [],
    effects={},
    boss_music="",
)
