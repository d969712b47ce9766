"""The pictures of the parallel-universes dashboard, at the end of the training."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..scenes.fuzzy import planes
from ..scenes.palette import cluster_colour, cluster_rgb
from .marks import (
    CENTRE,
    FAINT,
    TRAIL,
    cluster_entries,
    draw_dots,
    emphasis,
    label_plane,
    numbered,
)
from .screen import Screen
from .sheet import ACCENT, INK, Sheet, symbol, wrapped

#: A narrower plot has more labels than picture.
NARROWEST_PLOT_INCHES = 2
NOISE_OPACITY = 0.6
JOINT = "Joint-space FCM"


def parallel_universes(sheet: Sheet, screen: Screen) -> None:
    film = screen.snapshot.film
    labels, titles = film["labels"], [*film["names"], JOINT]
    rows = math.ceil(len(titles) / (sheet.width // NARROWEST_PLOT_INCHES))
    columns = math.ceil(len(titles) / rows)
    side = sheet.width / columns
    plots = sheet.plots(rows * (min(side, 2.6) + 0.1), columns, rows)
    for spare in plots[len(titles) :]:
        spare.remove()
    selected = emphasis(screen.view("selection"), len(labels))
    twice = np.unique(film["others"][:, 0] if screen.view("show_overlap") else np.empty(0, int))
    shown = [*film["universes"], None]
    for plot, plane, title, universe in zip(
        plots, planes(screen.snapshot.prepared), titles, shown, strict=False
    ):
        picture = plane.picture(plane.default_axes)
        clusters, opacity = film["joint"], np.ones(len(labels))
        if universe is not None:
            clusters, opacity = _seen_from(universe, labels, screen.view("show_overlap"))
            _draw_prototypes(plot, universe)
        draw_dots(plot, picture["xy"], cluster_rgb(clusters), opacity * selected)
        if universe is not None and universe["path"] is not None and len(twice):
            ringed = picture["xy"][twice[universe["overlap"][twice]]]
            plot.scatter(
                ringed[:, 0],
                ringed[:, 1],
                14,
                "none",
                edgecolors=INK,
                linewidths=0.4,
                rasterized=True,
            )
        label_plane(plot, picture, side - 0.3)
        plot.set_title(wrapped(title, 0.7 * side, 2))
    key = [(symbol("white", **CENTRE), "Prototype")] * bool((labels >= 0).any())
    key += [(symbol(INK, mfc="none", mew=0.6), f"Overlap ({len(twice):,})")] * bool(len(twice))
    sheet.legend(cluster_entries(labels, numbered(np.unique(labels))) + key, "Parallel universes")
    sheet.legend(cluster_entries(film["joint"], numbered(np.unique(film["joint"]))), JOINT)


def training(sheet: Sheet, screen: Screen) -> None:
    film = screen.snapshot.film
    if not film["iterations"]:
        raise ValueError("No universe has clusters, so nothing was trained.")
    (plot,) = sheet.plots(max(2, 0.4 * sheet.width))
    plot.plot(film["iterations"], film["objective"], color=ACCENT, marker="o", markersize=3)
    plot.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    plot.set(xlabel="iteration", ylabel="objective J", ylim=(0, 1.1 * max(film["objective"]) or 1))


def _seen_from(
    universe: dict[str, Any], labels: np.ndarray, by_overlap: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Each object's nearest cluster in one universe, and how strongly it shows there."""
    if universe["path"] is None:
        return np.full(len(labels), -1), np.full(len(labels), NOISE_OPACITY)
    share = universe["overlap"] if by_overlap else universe["presence"][-1] / 255
    is_settled = (labels < 0) | np.isin(labels, universe["clusters"])
    return (
        np.where(is_settled, labels, universe["clusters"][universe["nearest"][-1]]),
        np.where(labels < 0, NOISE_OPACITY, np.interp(share * share, [0, 1], [FAINT, 1])),
    )


def _draw_prototypes(plot: Axes, universe: dict[str, Any]) -> None:
    for own, cluster in enumerate(universe["clusters"]):
        path = universe["path"][:, own]
        plot.plot(*path.T, **TRAIL)
        plot.plot(*path[-1], marker="o", color=cluster_colour(cluster), **CENTRE)


PANELS = {"parallel universes": parallel_universes, "training": training}
