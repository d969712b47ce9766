"""The top of a tree, and beside it the gaps between its merge heights."""

import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..common.cut_tree import CutTree
from .style import new_figure

if TYPE_CHECKING:
    from bokeh.models import LayoutDOM

HEADROOM = 1.15
GAPS_SHOWN, GAPS_MARKED = 12, 3
# A gap is marked only if it is at least this share of the largest.
STANDS_OUT = 0.2
SCALES = {1.0: "", 0.5: ", √ scale", 0.25: ", ∜ scale"}
# So many letters fit along the axis of a low panel.
AXIS_LETTERS = 18


def cut_levels(tree: CutTree) -> NDArray[np.float64]:
    """Heights such that a cut between ``levels[k]`` and ``levels[k - 1]`` gives k clusters."""
    top = tree.heights.max(initial=0) or 1.0
    return np.concatenate([[top * HEADROOM ** (1 / height_power(tree))], tree.heights, [0]])


def height_power(tree: CutTree) -> float:
    """The mildest power of the heights that keeps the lower merges off the floor."""
    heights = tree.heights[tree.heights > 0]
    typical = np.median(heights) / heights[0] if len(heights) else 1
    return next((power for power in SCALES if typical**power > 0.05), min(SCALES))


@dataclass(frozen=True, eq=False)
class Branches:
    """The line segments of a dendrogram.

    Attributes
    ----------
    segments : dict
        ``x0``, ``y0``, ``x1`` and ``y1``, with heights as drawn.
    clusters : ndarray of shape (K, segments)
        Each segment's cluster in the cut into 1 to K clusters; -1 where it joins several.
    leaves : list of int
        The labels of the finest cut, from left to right.
    main_leaves : ndarray of shape (segments,)
        The leaf that is reached from each segment by always taking the larger branch.
    merges : ndarray of shape (K - 1, 3)
        The left end, right end and height of each merge's bar, from the top down.
    """

    segments: dict[str, NDArray[np.float64]]
    clusters: NDArray[np.int16]
    leaves: list[int]
    main_leaves: NDArray[np.intp]
    merges: NDArray[np.float64]


def lay_out(tree: CutTree) -> Branches:
    finest = len(tree.labels)
    heights = tree.heights ** height_power(tree)
    leaves = [0]
    for split, parent in enumerate(tree.parents):
        leaves.insert(leaves.index(parent) + 1, split + 1)
    x, y = np.argsort(leaves).astype(float), np.zeros(finest)
    # A segment is one cluster's up to the cut into `whole` clusters, and after that a mixture.
    whole = np.full(finest, finest)
    lines, merges = [], np.empty((finest - 1, 3))
    for split in reversed(range(finest - 1)):
        parent, height = tree.parents[split], heights[split]
        middle = (x[parent] + x[split + 1]) / 2
        merges[split] = x[parent], x[split + 1], height
        for part in (parent, split + 1):
            lines.append((x[part], y[part], x[part], height, part, whole[part]))
            lines.append((x[part], height, middle, height, part, split + 1))
        x[parent], y[parent], whole[parent] = middle, height, split + 1
    lines.append((x[0], y[0], x[0], cut_levels(tree)[0] ** height_power(tree), 0, 1))

    *ends, leaf, last_whole = np.array(lines).T
    clusters = np.tile(leaf.astype(np.int16), (finest, 1))
    for split in reversed(range(finest - 1)):
        finer = clusters[split + 1]
        clusters[split] = np.where(finer == split + 1, tree.parents[split], finer)
    clusters[np.arange(1, finest + 1)[:, None] > last_whole] = -1
    segments = dict(zip(("x0", "y0", "x1", "y1"), ends, strict=True))
    return Branches(segments, clusters, leaves, leaf.astype(np.intp), merges)


def dendrogram_figure(leaf_title: str = "rows in each branch") -> "LayoutDOM":
    """An empty tree and its gaps, to be filled by :func:`dendrogram_changes`.

    Building a figure is slow, and some trees change with every move of a slider.
    """
    from bokeh.models import ColumnDataSource, FixedTicker, Label, Range1d, Row, Span

    def source(name: str, *columns: str) -> ColumnDataSource:
        return ColumnDataSource({column: [] for column in columns}, name=name)

    heights = Range1d(name="height_range")
    plot = new_figure(
        leaf_title,
        "merge height",
        name="tree",
        x_range=Range1d(name="leaf_range"),
        y_range=heights,
        min_border_bottom=36,
        min_border_left=50,
    )
    ends = "x0", "y0", "x1", "y1"
    branches = source("branches", *ends, "colour")
    plot.segment(*ends, source=branches, color="colour", line_width=2, line_cap="round")
    plot.segment(*ends, source=source("pointed", *ends), line_width=5, tags=["ink"])
    plot.xaxis[0].update(major_label_text_font_size="9px", major_tick_out=0, major_label_standoff=2)

    gaps = new_figure(
        "largest gaps, by k",
        name="gap_plot",
        x_range=Range1d(name="gap_range"),
        y_range=heights,
        sizing_mode="stretch_height",
        width=135,
        min_border_left=12,
    )
    gaps.yaxis.visible = gaps.ygrid.visible = False
    for name, tag, alpha in (("gaps", "muted", 0.45), ("marked_gaps", "accent", 1)):
        bars = source(name, "k", "top", "bottom", "text")
        gaps.vbar("k", 0.7, "top", "bottom", source=bars, alpha=alpha, tags=[tag])
    text = {"x_offset": 7, "text_baseline": "top", "text_font_size": "10.5px", "tags": ["accent"]}
    gaps.text("k", "top", "text", source=bars, **text)

    for name, axis in (("leaf", plot.xaxis), ("height", plot.yaxis), ("gap", gaps.xaxis)):
        axis[0].update(name=f"{name}_axis", ticker=FixedTicker(name=f"{name}_ticks"))
    for name, target in (("cut", plot), ("cut_heights", gaps)):
        line = Span(name=name, tags=["ink"], location=0, line_dash="dashed", line_width=1.5)
        target.add_layout(line)
    plot.add_layout(
        Label(
            name="cut_label",
            tags=["ink"],
            x=0,
            y=0,
            text_baseline="middle",
            padding=(4, 2),
            border_radius=8,
            border_line_color="grey",
            background_fill_color="white",
            background_fill_alpha=0.8,
            text="",
            text_align="right",
            text_font_size="10.5px",
            text_font_style="bold",
        )
    )
    return Row(children=[plot, gaps], sizing_mode="stretch_both")


def dendrogram_changes(
    tree: CutTree,
    leaves: list[int],
    leaf_names: ArrayLike | None = None,
    height_name: str = "merge height",
    best: int = 0,
) -> dict[str, Any]:
    """What the figure needs for this tree, apart from its branches and cut.

    ``properties`` go to the models of those names, and ``tick_labels`` to the axes.
    ``leaf_names``, by label, replace the branches' row counts. The gap of the ``best`` count is
    marked, or else the largest gaps.
    """
    power, finest = height_power(tree), len(tree.labels)
    levels = cut_levels(tree) ** power
    if leaf_names is None:
        sizes = np.bincount(tree.labels[-1][tree.group_of_row] + 1, minlength=finest + 1)[1:]
        leaf_names = [f"{size / 1000:.0f}k" if size > 9999 else str(size) for size in sizes]
    names = np.asarray(leaf_names, str)[leaves].tolist()
    ticks = _height_ticks(levels[0], power)
    if len(tree.group_of_row) == finest:
        # The tree is whole, so the band down to the floor is a gap too.
        levels = np.append(levels, 0)
    marked = np.array([best] * (1 < best < finest), int) if best else largest_gaps(levels)
    counts = np.arange(2, min(max(GAPS_SHOWN, *marked, 0) + 1, len(levels) - 1))

    def bars(shown: NDArray[np.intp]) -> dict[str, Any]:
        text = [f"k={count}" for count in shown]
        return {
            "data": {"k": shown, "top": levels[shown - 1], "bottom": levels[shown], "text": text}
        }

    # Room beside a small tree, so that the cut's label hides no branch.
    right = 1.4 * finest - 0.6 if finest <= 12 else finest - 0.2
    properties = {
        "leaf_range": {"start": -0.8, "end": right},
        "cut_label": {"x": right},
        "height_range": {"start": 0, "end": levels[0] * 1.04},
        "gap_range": {"start": 0.8, "end": max(1.45 * counts.max(initial=2) + 1, 9)},
        "leaf_ticks": {"ticks": list(range(len(names)))},
        "height_ticks": {"ticks": [tick**power for tick in ticks]},
        "gap_ticks": {"ticks": counts[:: len(counts) // 4 + 1].tolist()},
        "leaf_axis": {"major_label_orientation": "vertical" if finest > 12 else "horizontal"},
        "height_axis": {"axis_label": textwrap.fill(height_name + SCALES[power], AXIS_LETTERS)},
        "gap_axis": {"axis_label": "gaps, by k" if best else "largest gaps, by k"},
        "gaps": bars(counts),
        "marked_gaps": bars(marked),
    }
    tick_labels = {
        "leaf_axis": list(enumerate(names)),
        "height_axis": [(tick**power, f"{tick:g}") for tick in ticks],
    }
    return {"properties": properties, "tick_labels": tick_labels}


def largest_gaps(levels: NDArray[np.float64]) -> NDArray[np.intp]:
    """The cluster counts whose bands between merges stand out, widest first."""
    widths = -np.diff(levels[1:-1])
    order = np.argsort(-widths, kind="stable")[:GAPS_MARKED]
    return order[widths[order] > widths.max(initial=0) * STANDS_OUT] + 2


def _height_ticks(top: float, power: float) -> list[float]:
    """Round heights, about evenly spread once they are raised to ``power``."""
    if power < 1:
        levels = np.linspace(0, top, 6)[:-1]
        return sorted({float(f"{level ** (1 / power):.1g}") for level in levels})
    unit = 10 ** np.floor(np.log10(top / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if top / (unit * times) <= 6)
    return np.arange(0, top, step).tolist()
