"""The scene that follows a win."""

from termarcade.engine.game import Finale

FINALE = Finale(lambda canvas: canvas.clear(), 600, ("TODO",))
