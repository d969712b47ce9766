"""A figure of a fixed width that grows downwards to hold its legends."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.legend import Legend
from matplotlib.lines import Line2D

INK, MUTED, ACCENT, DANGER = "#22344a", "#8a94a3", "#1f66c1", "#c32d1e"
FONT_POINTS = 8
STYLE = {
    "font.size": FONT_POINTS,
    "axes.titlesize": FONT_POINTS + 1,
    "xtick.labelsize": FONT_POINTS - 1,
    "ytick.labelsize": FONT_POINTS - 1,
    "axes.linewidth": 0.6,
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "lines.linewidth": 1.2,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "legend.handlelength": 1.4,
    "legend.handletextpad": 0.4,
    "text.parse_math": False,
    # Text stays text, in the font type that publishers accept.
    "svg.fonttype": "none",
    "pdf.fonttype": 42,
    "svg.hashsalt": "swarmwidgets",
}
#: Of ordinary text at the sheet's font size, with a little to spare.
LETTERS_PER_INCH = 14
#: A name this wide still fits the narrowest sheet, with its size beside it.
NAME_INCHES = 2.1
MOST_LEGEND_COLUMNS = 6
#: Keeps the names of a colour bar's ends off the plot.
RAMP_GAP_INCHES = 0.25
#: A colour bar takes this share of the height, unless its title needs more.
RAMP_SHARE, SHORTEST_RAMP_INCHES = 0.6, 1.8

#: A legend's symbol and its text.
Entry = tuple[Line2D, str]


def wrapped(text: object, inches: float = NAME_INCHES, lines: int = 3) -> str:
    """A user's text broken to that width, without the control characters that SVG forbids."""
    printable = "".join(letter if letter.isprintable() else " " for letter in str(text))
    letters = max(4, int(inches * LETTERS_PER_INCH))
    parts = textwrap.wrap(printable, letters)
    return "\n".join(parts[:lines]) + "…" * (len(parts) > lines)


def symbol(colour: Any, marker: str = "o", **style: Any) -> Line2D:
    return Line2D([], [], **{"color": colour, "marker": marker, "ls": "", "ms": 6} | style)


def stroke(colour: str, linestyle: Any = "-") -> Line2D:
    return Line2D([], [], color=colour, linestyle=linestyle)


class Sheet:
    """Lengths are in inches."""

    def __init__(self, width: float, dpi: float) -> None:
        self.width = width
        self._layout = ConstrainedLayoutEngine()
        self.figure = Figure((width, width), dpi, layout=self._layout)
        self._legends: list[Legend] = []

    def plots(self, height: float, columns: int = 1, rows: int = 1, **options: Any) -> list[Axes]:
        """A grid of axes that is this high, legends aside."""
        self.figure.set_figheight(height)
        return list(self.figure.subplots(rows, columns, squeeze=False, **options).flat)

    def legend(self, entries: Sequence[Entry], title: str = "") -> None:
        """Add one under the plots, in the fewest rows that fit the width."""
        if not entries:
            return
        count, heading = len(entries), wrapped(title, self.width - 0.3)
        # Only those numbers of columns that fill their rows evenly.
        even = {
            math.ceil(count / rows)
            for rows in range(math.ceil(count / MOST_LEGEND_COLUMNS), count + 1)
        }
        for columns in sorted(even, reverse=True):
            legend = self._legend(entries, heading, columns, FONT_POINTS)
            if (excess := legend.get_window_extent().width / self.figure.bbox.width) <= 1:
                break
        else:
            # A name in wide letters, on a narrow sheet.
            legend = self._legend(entries, heading, 1, 0.9 * FONT_POINTS / excess)
        self._legends.append(legend)

    def ramp(self, plot: Axes, colours: Sequence[str], ends: Sequence[str], title: str) -> None:
        """Add a colour bar beside a plot. Only its ends are named, since most go by rank."""
        scale = ScalarMappable(Normalize(0, 1), LinearSegmentedColormap.from_list("", colours))
        pad, height = RAMP_GAP_INCHES / self.width, self.figure.get_figheight()
        share = min(1, max(RAMP_SHARE, SHORTEST_RAMP_INCHES / height))
        bar = self.figure.colorbar(scale, ax=plot, shrink=share, aspect=22, pad=pad, ticks=[])
        bar.set_label(wrapped(title, share * height, 2))
        low, high = (wrapped(end, 0.8) for end in ends)
        bar.ax.set_xlabel(low, fontsize="small")
        bar.ax.set_title(high, fontsize="small", pad=4)

    def finished(self) -> Figure:
        """The figure, lengthened by its legends."""
        figure, below = self.figure, 0.0
        for legend in reversed(self._legends):
            legend.set_bbox_to_anchor((self.width / 2, below), figure.dpi_scale_trans)
            legend.set_in_layout(False)
            figure.add_artist(legend)
            below += legend.get_window_extent().height / figure.dpi
        below += FONT_POINTS / 72 * bool(self._legends)
        height = figure.get_figheight() + below
        figure.set_figheight(height)
        self._layout.set(rect=(0, below / height, 1, 1 - below / height))
        return figure

    def _legend(self, entries: Sequence[Entry], title: str, columns: int, points: float) -> Legend:
        symbols, texts = zip(*entries, strict=True)
        style: dict[str, Any] = {
            "fontsize": points,
            "title_fontsize": points,
            "loc": "lower center",
        }
        # Named afterwards, because matplotlib skips a name that starts with an underscore.
        legend = Legend(
            self.figure, symbols, [""] * len(texts), ncols=columns, title=title, **style
        )
        for label, text in zip(legend.get_texts(), texts, strict=True):
            label.set_text(text)
        return legend
