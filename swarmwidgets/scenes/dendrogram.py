"""The top of a tree, and beside it the gaps between its merge heights."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..common.cut_tree import CutTree
from .style import new_figure

if TYPE_CHECKING:
    from bokeh.models import LayoutDOM
    from bokeh.plotting import figure

HEADROOM = 1.15
GAPS_SHOWN, GAPS_MARKED = 12, 3
MOST_LEAF_LABELS = 45
SCALES = {1.0: "", 0.5: " (square-root scale)", 0.25: " (fourth-root scale)"}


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
    """

    segments: dict[str, NDArray[np.float64]]
    clusters: NDArray[np.int16]
    leaves: list[int]


def lay_out(tree: CutTree) -> Branches:
    finest = len(tree.labels)
    heights = tree.heights ** height_power(tree)
    leaves = [0]
    for split, parent in enumerate(tree.parents):
        leaves.insert(leaves.index(parent) + 1, split + 1)
    x, y = np.argsort(leaves).astype(float), np.zeros(finest)
    # A segment is one cluster's up to the cut into `whole` clusters, and after that a mixture.
    whole = np.full(finest, finest)
    lines = []
    for split in reversed(range(finest - 1)):
        parent, height = tree.parents[split], heights[split]
        middle = (x[parent] + x[split + 1]) / 2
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
    return Branches(dict(zip(("x0", "y0", "x1", "y1"), ends, strict=True)), clusters, leaves)


def dendrogram_figure(
    tree: CutTree, leaf_names: ArrayLike | None = None, leaf_title: str = "rows in each branch"
) -> "LayoutDOM":
    """The tree and its gaps. ``leaf_names``, by label, replace the branches' row counts."""
    from bokeh.models import ColumnDataSource, Label, Row, Span

    branches, power = lay_out(tree), height_power(tree)
    levels, finest = cut_levels(tree) ** power, len(tree.labels)
    plot = new_figure(
        leaf_title,
        f"merge height{SCALES[power]}",
        name="tree",
        x_range=(-0.8, finest - 0.2),
        y_range=(0, levels[0] * 1.04),
        min_border_bottom=52,
    )
    colour = ["grey"] * branches.clusters.shape[1]
    source = ColumnDataSource({**branches.segments, "colour": colour}, name="branches")
    plot.segment(
        "x0", "y0", "x1", "y1", source=source, color="colour", line_width=2, line_cap="round"
    )
    if leaf_names is None:
        sizes = np.bincount(tree.labels[-1][tree.group_of_row] + 1, minlength=finest + 1)[1:]
        leaf_names = [f"{size / 1000:.0f}k" if size > 9999 else str(size) for size in sizes]
    names = np.asarray(leaf_names, str)[branches.leaves] if finest <= MOST_LEAF_LABELS else []
    _label_ticks(plot.xaxis[0], dict(enumerate(map(str, names))))
    plot.xaxis[0].update(major_label_orientation="vertical" if finest > 12 else "horizontal")
    plot.xaxis[0].update(major_label_text_font_size="9px", major_tick_out=0)
    ticks = {float(f"{level ** (1 / power):.1g}") for level in np.linspace(0, levels[0], 6)[:-1]}
    _label_ticks(plot.yaxis[0], {tick**power: f"{tick:g}" for tick in ticks})

    gaps = _gap_plot(levels, plot)
    for name, target in (("cut", plot), ("cut_heights", gaps)):
        line = Span(name=name, tags=["ink"], location=0, line_dash="dashed", line_width=1.5)
        target.add_layout(line)
    plot.add_layout(
        Label(
            name="cut_label",
            tags=["ink"],
            x=finest - 0.2,
            y=0,
            text_baseline="middle",
            padding=(3, 6),
            border_radius=8,
            border_line_color="grey",
            background_fill_color="white",
            text="",
            text_align="right",
            text_font_size="11.5px",
            text_font_style="bold",
        )
    )
    return Row(children=[plot, gaps], sizing_mode="stretch_both")


def largest_gaps(levels: NDArray[np.float64]) -> NDArray[np.intp]:
    """The cluster counts with the widest bands between merges, widest first."""
    widths = -np.diff(levels[1:-1])
    order = np.argsort(-widths, kind="stable")[:GAPS_MARKED]
    return order[widths[order] > 0] + 2


def _gap_plot(levels: NDArray[np.float64], beside: "figure") -> "figure":
    marked = largest_gaps(levels)
    counts = np.arange(2, min(max(GAPS_SHOWN, *marked, 0) + 1, len(levels) - 1))
    plot = new_figure(
        "largest gaps, by k",
        x_range=(0.8, counts.max(initial=2) + 1),
        y_range=beside.y_range,
        sizing_mode="stretch_height",
        width=135,
        min_border_left=12,
    )
    plot.yaxis.visible = plot.ygrid.visible = False
    for shown, tag, alpha in ((counts, "muted", 0.45), (marked, "accent", 1)):
        bottom, top = levels[shown], levels[shown - 1]
        plot.vbar(shown, 0.7, top, bottom, fill_alpha=alpha, line_alpha=alpha, tags=[tag])
    plot.text(
        marked,
        levels[marked - 1],
        [f"k={count}" for count in marked],
        x_offset=6,
        text_baseline="top",
        text_font_size="10.5px",
        tags=["accent"],
    )
    plot.xaxis.ticker = counts[:: len(counts) // 6 + 1].tolist()
    return plot


def _label_ticks(axis: object, labels: dict[float, str]) -> None:
    from bokeh.models import PlainText

    # Whole floats must be keyed as integers to be found again in the browser.
    texts = {int(at) if at % 1 == 0 else at: PlainText(text) for at, text in labels.items()}
    axis.update(ticker=list(texts), major_label_overrides=texts)  # type: ignore[attr-defined]
