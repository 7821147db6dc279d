"""The lines that sum up a run."""

from collections.abc import Mapping

from termarcade.cabinet.widgets.text import Line
from termarcade.engine.clock import as_time
from termarcade.engine.figures import Figures
from termarcade.engine.goals import MEDAL_INKS, Medal
from termarcade.engine.graphics.ink import GOLD, GREY, WHITE
from termarcade.engine.graphics.text import Span

WIDE = 56  # columns, from which the labels are whole words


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


def medal_line(medals: Mapping[int, Medal], new: set[int], width: int) -> Line:
    """List a run's medals by stage, and mark those that better the player's last."""
    line = [Span("Medals", GREY)] if width >= WIDE else []
    for number, medal in medals.items():
        name = medal.name.lower() if width >= WIDE else medal.name[0]
        line.append(Span(f"  {number} {name}{'!' if number in new else ''}", MEDAL_INKS[medal]))
    return line
