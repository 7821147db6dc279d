"""The fortresses, drawn against the right of the field in the letters of `grid`.

`C` is the core, `:` a row that it patrols, `P` a pickup and `g` a tile with a grub in it.
A drawing of six rows is the top half, and is mirrored about its last.
"""

from typing import NamedTuple

from termarcade.games.yars.deluxe import grid

CORE, PATROL, PRIZE, GRUB = "C", ":", "P", "g"


class FortPlan(NamedTuple):
    """A fortress: its core's health, the attacks that the core repeats, and its drawing."""

    health: int
    temper: tuple[str, ...]
    drawing: str

    def cells(self, flipped: bool = False) -> str:
        """Give a letter for every cell of the grid."""
        rows = self.drawing.split()
        if len(rows) < grid.ROWS:
            rows += rows[-2::-1]
        return "".join(row.rjust(grid.COLUMNS, grid.EMPTY) for row in rows[:: -1 if flipped else 1])


def _plan(health: int, temper: str, drawing: str) -> FortPlan:
    return FortPlan(health, tuple(temper.split()), drawing)


FORTS = {
    # Stage 1. Honey lies in the fly's own row, so that the first bites arm the cannon.
    "gate": _plan(8, "swirl", """
        .........
        .....####
        ...###h##
        ..####...
        .####....
        .#h#...C.
    """),
    "watchtowers": _plan(14, "swirl", """
        ..###....
        .#hT#####
        .#####P##
        ...###...
        ..####.:.
        ..#h##.C.
    """),
    "anvil": _plan(14, "swirl fan", """
        .....####
        ...##h#T#
        .####P###
        #####A...
        .#h##A...
        ..T##A.C.
        .####A...
        ####hA...
        .########
        ...##h#T#
        .....####
    """),
    "crescent": _plan(14, "fan swirl", """
        ....####T#
        ..###h####
        .####A....
        ####A...:.
        #h#.....:.
        #T#P....C.
    """),
    # Stage 2. Powder opens what the gun cannot.
    "fuse": _plan(17, "swirl fan", """
        ...##T####
        .*#*#*#h##
        .####A*AA#
        ..h#AA....
        .###A*..:.
        ###hAA..C.
        .###AA..:.
        ..##AA....
        .#P#AAAAA#
        .######h##
        ...##T####
    """),
    "quarry": _plan(17, "fan swirl", """
        ......#####
        ##..T##h###
        #h..##*A...
        ##..###A.:.
        ....#P#A.:.
        *#..##*A.C.
    """),
    "magazine": _plan(17, "swirl fan", """
        ..##..##..
        .#*h##*T##
        .#######P#
        ..#*#AA...
        .###h#A.:.
        .T##*#A.C.
    """),
    "deep-keep": _plan(27, "fan swirl ring", """
        ..T###*###T
        .###h##AA##
        ##*###A....
        #####*A..:.
        .h#P##A..:.
        .##T#hA..C.
    """),
    # Stage 3. Mirrors turn shots back, and vines close the way again.
    "prism": _plan(20, "swirl fan", """
        .....M####
        ...M###hT#
        ..M##h####
        .M####....
        M##P##..:.
        .#h##M..C.
    """),
    "hedge": _plan(20, "ring swirl", """
        .RR.RRT###
        .RR.RRh#P#
        .Rh.RR####
        .RR.RR....
        .RR.RR..:.
        .RT.RM..C.
        .RR.RR..:.
        .RR.RR..:.
        .hR.RR....
        .RR.RR####
        .RR.RRT#h#
    """),
    "greenhouse": _plan(20, "fan swirl ring", """
        ..MMMMMMM.
        .#RRhRRT##
        ##RPRRM...
        #hRRRRM.:.
        .TRRR#..:.
        ..RhR#..C.
    """),
    # Stage 4. Roofs give cover from the beams.
    "foundry": _plan(24, "swirl fan", """
        ...........
        AAAAAT#####
        .###h##*...
        .###P#A..:.
        ##h###A..:.
        #T###*A..C.
    """),
    "stairs": _plan(24, "wall swirl", """
        .......T##.
        ......##h#.
        .....###...
        ....T##A.:.
        ...##h#A.:.
        ..####*A.C.
        .T##P##M.:.
        ###h###M...
        ##*########
        #####h##T##
        .AAAAAAAAA.
    """),
    "pistons": _plan(24, "fan ring swirl", """
        ...........
        AT###h#####
        .....##A...
        ##h##*#A.:.
        ....P##A.:.
        AT###h#M.C.
    """),
    "furnace": _plan(30, "mortar fan swirl wall", """
        ...AAT#*##T
        .A###h##RR#
        ###*##RA...
        #h####RM.:.
        .T#P#hRA.:.
        ..####RA.C.
    """),
    # Stage 5. Grubs hunt whoever eats.
    "nursery": _plan(27, "fan swirl ring", """
        ..##.##g##.
        .#h##h###T#
        ##T####A...
        .###P#RA.:.
        ##h###RM.:.
        .####g#A.C.
    """),
    "comb": _plan(27, "wall swirl fan", """
        .##.##.T#.#
        #Eh#g##E###
        .##T##.RA..
        ####E##A.:.
        .##.P#*A.:.
        #Th#E#RM.C.
    """),
    "larder": _plan(27, "rows mortar swirl", """
        ...T##*####
        ..##hh##g##
        .M##P##AA..
        ###*###A.:.
        #h#E#hRA.C.
        T####RRM.:.
        #h#E#hRA.:.
        ###*###A...
        .M##h##AA..
        ..##hP##g##
        ...T##*####
    """),
    # The walls of bosses, which bring their own cores.
    "twins": _plan(0, "", """
        ..RR#A....
        .RRhR.....
        .RRRR.....
        .RRRR.....
        ..RR#A....
        ...hTP....
    """),
    "serpent": _plan(0, "", ". . . . . ."),
    "mother": _plan(0, "", ". . . . . ."),
}  # fmt: skip
