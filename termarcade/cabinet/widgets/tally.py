"""The lines that sum up a run."""

from termarcade.cabinet.widgets.text import Line
from termarcade.engine.clock import as_time
from termarcade.engine.figures import Figures
from termarcade.engine.graphics.ink import GOLD, GREEN, GREY, SILVER, WHITE
from termarcade.engine.graphics.text import Span, gauge

WIDE = 56  # columns, from which the labels are whole words
WAY_CELLS = 20


def tally_lines(
    stage: int, ticks: int, figures: Figures | None, grade: str, width: int
) -> list[Line]:
    """Give a row of labels and a row of figures, less any that the game does not tell."""
    wide = width >= WIDE
    columns = {"STAGE": str(stage), "TIME": as_time(ticks)}
    if figures:
        accuracy = "-" if figures.accuracy is None else f"{figures.accuracy:.0%}"
        columns["ACCURACY" if wide else "HITS"] = accuracy
        columns["BEST CHAIN" if wide else "CHAIN"] = str(figures.best_chain)
    if grade:
        columns["GRADE"] = grade
    labels, values = [], []
    for label, value in columns.items():
        cells = max(len(label), len(value)) + (4 if wide else 2)
        labels.append(Span(label.center(cells), GREY))
        values.append(Span(value.center(cells), GOLD if label == "GRADE" else WHITE))
    return [labels, values]


def way_line(stage: str, way: float, width: int, *, is_furthest: bool) -> Line:
    """Show how far into its last stage a run came."""
    cells = WAY_CELLS if width >= WIDE else WAY_CELLS // 3
    line = [Span(f"{stage} ", SILVER), *gauge(way, cells, GREEN), Span(f" {int(way * 100)}%")]
    best = " furthest yet!" if width >= WIDE else " best!"
    return [*line, Span(best, GOLD)] if is_furthest else line
