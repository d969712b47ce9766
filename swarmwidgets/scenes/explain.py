"""Figures with the rows in cluster order from top to bottom: the heatmap and the silhouettes.

Both run from 0 at the top to 1 at the bottom, so that a new cut changes only their data. They
share the sources ``names`` (drawn as glyphs, which bokeh never reads as maths) and ``marks``.
"""

from itertools import pairwise
from typing import Any

import numpy as np

from ..analysis.distances import OrderedDistances, Silhouettes, run_edges
from .palette import cluster_colour
from .style import new_figure

# Blue for near and yellow for far, as in the paper, with lightness that only rises.
DISTANCE_COLOURS = ("#0b1d51", "#1f4e9c", "#7a68a6", "#d1706b", "#f6a94a", "#fdf3a7")

Patch = dict[str, dict[str, Any]]


def heatmap_figure() -> Any:
    """An empty heatmap; :func:`heatmap_data` fills it."""
    from bokeh.models import ColumnDataSource, LinearColorMapper
    from bokeh.palettes import interp_palette

    plot = _rows_figure("The same rows in the same order", (-0.4, 1.04), -0.035)
    plot.xaxis.update(major_label_text_font_size="0px", major_tick_out=0, axis_line_alpha=0)
    shades = LinearColorMapper(palette=interp_palette(DISTANCE_COLOURS, 256), low=0, high=255)
    image = ColumnDataSource({"image": [np.zeros((1, 1), np.uint8)]}, name="image")
    plot.image("image", 0, 0, 1, 1, source=image, color_mapper=shades, level="image")
    bands = ColumnDataSource({"start": [], "end": [], "colour": []}, name="bands")
    look: dict[str, Any] = {"source": bands, "fill_color": "colour", "line_color": None}
    plot.quad(left=-0.025, right=-0.006, top="start", bottom="end", **look)
    plot.quad(left="start", right="end", top=1.01, bottom=1.045, **look)
    plot.y_range.start = 1.05
    return plot


def heatmap_data(ordered: OrderedDistances) -> tuple[dict[str, Any], Patch]:
    """What the browser needs to draw and point at the heatmap, and the figure's new data."""
    count = len(ordered.rows)
    edges = run_edges(ordered.labels)
    clusters = ordered.labels[edges[:-1]]
    positive = ordered.distances[ordered.distances > 0]
    # A few far outliers must not squeeze everything else into one colour.
    farthest = float(np.quantile(positive[::7], 0.99)) if positive.size else 1.0
    bands = {"start": edges[:-1] / count, "end": edges[1:] / count}
    view = {
        "rows": ordered.rows,
        "middles": (np.arange(count) + 0.5) / count,
        "clusters": {"label": clusters, **bands},
        "shades": np.minimum(ordered.distances * (255 / farthest), 255).round().astype(np.uint8),
        "farthest": farthest,
        "colours": DISTANCE_COLOURS,
    }
    return view, {"bands": {"data": {**bands, "colour": list(map(cluster_colour, clusters))}}}


def silhouette_figure() -> Any:
    """An empty silhouette plot; :func:`silhouette_data` fills it."""
    from bokeh.models import ColumnDataSource, FixedTicker, Span

    plot = _rows_figure("Silhouette", (-1, 1.04), -0.5)
    plot.xaxis.ticker = FixedTicker(name="ticks")
    shapes = ColumnDataSource({"xs": [], "ys": [], "colour": []}, name="shapes")
    plot.patches("xs", "ys", source=shapes, color="colour", line_width=0.5, level="image")
    plot.add_layout(Span(location=0, dimension="height", tags=["muted"]))
    plot.add_layout(Span(name="mean", dimension="height", line_dash="dashed", tags=["ink"]))
    return plot


def silhouette_data(silhouettes: Silhouettes) -> tuple[dict[str, Any], Patch]:
    """What the browser needs to point at the silhouettes, and the figure's new data."""
    edges = run_edges(silhouettes.labels)
    clusters = silhouettes.labels[edges[:-1]]
    sizes = np.add.reduceat(silhouettes.weights, edges[:-1])
    # Small clusters get room for their names.
    slots = np.maximum(sizes / sizes.sum(), min(0.075, 0.7 / len(sizes)))
    slots /= slots.sum()
    ends = np.cumsum(slots)
    starts, gap = ends - slots, min(0.006, 0.1 / len(sizes))
    xs, ys, middles = [], [], []
    for (first, last), start, end in zip(pairwise(edges), starts, ends, strict=True):
        steps = np.linspace(start + gap, end - gap, last - first + 1)
        xs.append(np.concatenate([[0], np.repeat(silhouettes.values[first:last], 2), [0]]))
        ys.append(np.repeat(steps, 2))
        middles.append((steps[:-1] + steps[1:]) / 2)
    lowest = min(0.0, float(silhouettes.values.min()))
    means = list(silhouettes.cluster_means.values())
    view = {
        "rows": silhouettes.rows,
        "middles": np.concatenate(middles),
        "clusters": {"label": clusters, "start": starts, "end": ends, "mean": means},
        "values": silhouettes.values.astype(np.float32),
        "nearest": silhouettes.nearest,
    }
    return view, {
        "shapes": {"data": {"xs": xs, "ys": ys, "colour": list(map(cluster_colour, clusters))}},
        "mean": {"location": silhouettes.mean},
        "ticks": {"ticks": [tick / 4 for tick in range(int(4 * lowest), 5)]},
        "x_range": {"start": lowest - 0.5 * (1 - lowest)},
        "name_text": {"x": lowest - 0.02},
    }


def _rows_figure(x_label: str, x_range: tuple[float, float], names_at: float) -> Any:
    from bokeh.models import BoxAnnotation, ColumnDataSource, Span

    plot: Any = new_figure(
        x_label, "Rows, by cluster", x_range=x_range, y_range=(1, 0), name="plot"
    )
    plot.x_range.name = "x_range"
    plot.ygrid.visible = False
    plot.yaxis.update(major_label_text_font_size="0px", major_tick_out=0, axis_line_alpha=0)
    names = ColumnDataSource({"y": [], "text": []}, name="names")
    look: dict[str, Any] = {
        "text_align": "right",
        "text_baseline": "middle",
        "text_font_size": "11px",
    }
    plot.text(names_at, "y", "text", source=names, tags=["ink"], **look).glyph.name = "name_text"
    marks = ColumnDataSource({"y": []}, name="marks")
    plot.segment(1.01, "y", 1.04, "y", source=marks, line_width=1.5, tags=["accent"])
    plot.add_layout(Span(name="hover", dimension="width", visible=False, tags=["accent"]))
    plot.add_layout(BoxAnnotation(name="brush", visible=False, fill_alpha=0.25, tags=["accent"]))
    return plot
