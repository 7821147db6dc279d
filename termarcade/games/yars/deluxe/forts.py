"""The fortresses, drawn against the right of the field in the letters of `grid`.

`C` is the core, `:` a row that it patrols, `P` a pickup and `g` a tile with a grub in it.
A drawing of six rows is the top half, and is mirrored about its last. Outposts, on the left, are
richer than the wall, but far from the core and in the cannon's way.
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
    # Stage 1. Honey lies in the fly's own row, and one hot, medium shot wins.
    "gate": _plan(5, "swirl", """
        .........
        .....####
        ...###h##
        ..####...
        .####....
        #hh#...C.
    """),
    "watchtowers": _plan(14, "swirl", """
        .#h.......###....
        hP#......#hT#####
        .#.......#####P##
        ...........###...
        ..........####.:.
        ..........#h##.C.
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
        ...........####T#
        .hh......###h####
        #T#.....####A....
        .......####A...:.
        .......#h#.....:.
        .......#T#P....C.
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
        ............#####
        .#h#..##..T##h###
        #hP*#.#h..##*A...
        .###..##..###A.:.
        ..........#P#A.:.
        ......*#..##*A.C.
    """),
    "magazine": _plan(17, "swirl fan", """
        T#.......##..##..
        h*h#....#*h##*T##
        .#h.....#######P#
        .........#*#AA...
        ........###h#A.:.
        ........T##*#A.C.
    """),
    "deep-keep": _plan(24, "mortar swirl ring", """
        ........T###*###T
        hh#....###h##AA##
        .T#...##*###A....
        .A....#####*A..:.
        .A.....h#P##A..:.
        .A.....##T#hA..C.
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
        ........RR.RRT###
        .RhR....RR.RRh#P#
        RhPR....Rh.RR####
        .RR.....RR.RR....
        ........RR.RR..:.
        ........RT.RM..C.
        ........RR.RR..:.
        ........RR.RR..:.
        .RTR....hR.RR....
        RhhR....RR.RR####
        .RR.....RR.RRT#h#
    """),
    "greenhouse": _plan(20, "fan swirl ring", """
        .........MMMMMMM.
        .RRR....#RRhRRT##
        RhPhR..##RPRRM...
        .RhR...#hRRRRM.:.
        ........TRRR#..:.
        .........RhR#..C.
    """),
    # Stage 4. Roofs give cover from the beams.
    "foundry": _plan(24, "swirl fan", """
        .................
        ......AAAAAT#####
        AAAAA..###h##*...
        .hh#...###P#A..:.
        ......##h###A..:.
        ......#T###*A..C.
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
        .................
        ATAA..AT###h#####
        .hPh.......##A...
        ......##h##*#A.:.
        ..........P##A.:.
        ......AT###h#M.C.
    """),
    "furnace": _plan(27, "bars swirl mortar wall", """
        .........AAT#*##T
        .AAAA..A###h##RR#
        ..hTh.###*##RA...
        ......#h####RM.:.
        .......T#P#hRA.:.
        ........####RA.C.
    """),
    # Stage 5. Grubs hunt whoever eats.
    "nursery": _plan(27, "fan swirl ring", """
        .#h#....##.##g##.
        #hP#...#h##h###T#
        .#h...##T####A...
        .......###P#RA.:.
        ......##h###RM.:.
        .......####g#A.C.
    """),
    "comb": _plan(27, "wall swirl fan", """
        .hE....##.##.T#.#
        #hh#..#Eh####E###
        .......##T##.RA..
        .A....####E##A.:.
        .A.....##.P#*A.:.
        .A....#Th#E#RM.C.
    """),
    "larder": _plan(27, "rows mortar swirl", """
        ...T##*####
        ..##hh#####
        .M##P##AA..
        ###*###A.:.
        #h#h#hRA.C.
        T####RRM.:.
        #h#h#hRA.:.
        ###*###A...
        .M##h##AA..
        ..##hP#####
        ...T##*####
    """),
    # The walls of bosses, which bring their own cores.
    "twins": _plan(0, "", """
        .........RR#A....
        .hh.....RRhR.....
        .RR.....RRRR.....
        ........RRRR.....
        .........RR#A....
        ..........hTP....
    """),
    "serpent": _plan(0, "", ". . . . . ."),
    "mother": _plan(0, "", ". . . . . ."),
}  # fmt: skip
