"""Rows as dots, and the legend of their clusters."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..scenes.palette import cluster_colour
from .sheet import INK, MUTED, Entry, symbol, wrapped

#: More shapes than this become an image within an SVG or PDF, which would otherwise open slowly.
MOST_VECTOR_SHAPES = 3000
#: The opacity of the rows outside a selection.
FAINT = 0.15
#: Dots are this many points across, at least and at most.
DOT_POINTS = 1.0, 4.5
#: A dot's width as a share of the distance between evenly spread dots.
DOT_SPACING = 0.4
#: A rim would hide the colour of a smaller dot.
SMALLEST_RIMMED = 2.2
RIM_DARKNESS = 0.6
#: Markers of centres and prototypes, and the paths that led to them.
CENTRE: dict[str, Any] = {"ls": "", "ms": 7, "mec": INK, "mew": 1.1, "zorder": 4}
TRAIL: dict[str, Any] = {"color": MUTED, "ls": "--", "lw": 0.9, "zorder": 3}


def draw_dots(plot: Axes, xy: np.ndarray, rgb: np.ndarray, opacity: Any = 1.0) -> None:
    """``rgb`` runs to 255. The dots shrink as they get more, and faint ones lie underneath."""
    opacity = np.broadcast_to(opacity, len(xy))
    # Shuffled, or the last cluster of a sorted table would cover the others.
    order = np.random.default_rng(0).permutation(len(xy))
    order = order[np.argsort(opacity[order], kind="stable")]
    fill = np.column_stack([rgb / 255, opacity])[order]
    area = plot.bbox.width * plot.bbox.height * (72 / plot.figure.dpi) ** 2
    across = np.clip(DOT_SPACING * np.sqrt(area / max(len(xy), 1)), *DOT_POINTS)
    plot.scatter(
        xy[order, 0],
        xy[order, 1],
        s=across**2,
        facecolors=fill,
        edgecolors=fill * [*[RIM_DARKNESS] * 3, 1],
        linewidths=0.3 * (across >= SMALLEST_RIMMED),
        rasterized=len(xy) > MOST_VECTOR_SHAPES,
        zorder=2.5,
    )


def emphasis(selection: np.ndarray, rows: int) -> np.ndarray:
    """Each row's opacity: faint outside the selection, if there is one."""
    opacity = np.full(rows, FAINT if len(selection) else 1.0)
    opacity[selection] = 1
    return opacity


def label_plane(plot: Axes, picture: Mapping[str, Any], inches: float) -> None:
    """Title the axes of a `Plane.picture` on a plot about this large."""
    across, up = (wrapped(title, inches, 2) for title in picture["titles"])
    plot.set(xlabel=across, ylabel=up)
    if picture["equal"]:
        plot.set_aspect("equal", adjustable="datalim")


def sized(colour: str, name: str, size: int) -> Entry:
    return symbol(colour), f"{wrapped(name)} ({size:,})"


def cluster_entries(labels: np.ndarray, names: Mapping[int, str]) -> list[Entry]:
    """Colour, name and size of each named cluster, with outliers last."""
    return [
        sized(cluster_colour(label), names[label], int(np.count_nonzero(labels == label)))
        for label in sorted(names, key=lambda label: (label < 0, label))
    ]


def numbered(clusters: Iterable[int]) -> dict[int, str]:
    """Names for clusters that users cannot rename."""
    return {label: "Noise" if label < 0 else f"Cluster {label}" for label in clusters}
