"""Eigenvalues in descending order, with the largest gap and the chosen count marked."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ..data.features import dense_values
from ..data.prepare import Prepared
from .palette import NOISE_COLOUR, cluster_colour
from .plane import Plane
from .style import new_figure

if TYPE_CHECKING:
    from bokeh.models import LayoutDOM
    from bokeh.plotting import figure


def eigengap_figure(titles: Sequence[str], scatter: bool = False) -> "LayoutDOM":
    """One empty plot per title, side by side, and optionally one for the clustered points.

    Plot ``i`` is named ``plot{i}``. Its models ``x{i}``, ``y{i}``, ``kept{i}``, ``rest{i}``,
    ``gap{i}``, ``label{i}`` and ``cut{i}`` are filled in afterwards, as is ``points``.
    """
    from bokeh.layouts import row

    plots = [_spectrum_plot(index, title) for index, title in enumerate(titles)]
    return row(*plots, *([_scatter_plot()] if scatter else []), sizing_mode="stretch_both")


def flat_view(prepared: Prepared, rows: np.ndarray) -> tuple[np.ndarray, list[str]]:
    """Two coordinates for each of ``rows``, and their names: the table's own, if it has so few."""
    values, names = dense_values(prepared)[rows], prepared.columns
    if len(names) > 2 or any(prepared.kinds[name] == "category" for name in names):
        plane = Plane(values, prepared.features)
        picture = plane.picture(plane.default_axes)
        return picture["xy"], picture["titles"]
    shown = prepared.original(names, rows)
    if np.isnan(shown).any():
        filled = prepared.to_table_units(values).apply(pd.to_numeric, errors="coerce")
        shown = np.where(np.isnan(shown), filled.to_numpy(float), shown)
    return np.column_stack([shown, rows])[:, :2], [*names, "Row"][:2]


def scatter_changes(xy: Any, names: Sequence[str], labels: Any) -> dict[str, Any]:
    """The properties, by model name, that put these points into the figure."""
    # Bokeh reads text between dollar signs or TeX brackets as mathematics.
    across, up = (name.replace("$", "$\u200b").replace("\\", "\\\u200b") for name in names)
    colours = list(map(cluster_colour, labels))
    return {
        "points": {"data": {"x": xy[:, 0], "y": xy[:, 1], "colour": colours}},
        "across": {"axis_label": across},
        "up": {"axis_label": up},
    }


def _spectrum_plot(index: int, title: str) -> "figure":
    from bokeh.models import ColumnDataSource, Range1d
    from bokeh.models.annotations import Label, Span

    def source(name: str, *columns: str) -> ColumnDataSource:
        return ColumnDataSource({column: [] for column in columns}, name=f"{name}{index}")

    plot: Any = new_figure(
        "Rank k",
        "" if index else "Eigenvalue λₖ",
        name=f"plot{index}",
        title=title or None,
        x_range=Range1d(start=0, end=10, name=f"x{index}"),
        y_range=Range1d(start=-0.05, end=1.1, name=f"y{index}"),
    )
    if title:
        plot.title.update(text_font_size="12px")
    plot.xaxis.ticker.min_interval = 1
    gap = source("gap", "left", "right", "top", "bottom")
    plot.quad(source=gap, fill_alpha=0.13, line_color=None).tags = ["accent"]
    for name, tag in (("rest", "muted"), ("kept", "accent")):
        dots = source(name, "x", "y", "size")
        plot.scatter("x", "y", size="size", source=dots, line_color=None).tags = [tag]
    cut = Span(dimension="height", line_dash="dashed", line_width=1.5, name=f"cut{index}")
    label = Label(x=0, y=0, text_font_size="10.5px", text_baseline="middle", name=f"label{index}")
    for annotation in (cut, label):
        annotation.tags = ["ink"]
        plot.add_layout(annotation)
    return plot


def _scatter_plot() -> "figure":
    from bokeh.models import ColumnDataSource

    plot = new_figure(" ", " ", match_aspect=True)
    plot.xaxis[0].name, plot.yaxis[0].name = "across", "up"
    plot.ygrid.visible = False
    points = ColumnDataSource({"x": [], "y": [], "colour": []}, name="points")
    plot.scatter(
        "x",
        "y",
        source=points,
        size=5,
        fill_color="colour",
        line_color=NOISE_COLOUR,
        line_width=0.3,
    )
    return plot
