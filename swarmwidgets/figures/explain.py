"""The swarm dashboard's profiles, heatmap and silhouettes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap

from ..analysis.profiles import feature_profile
from ..scenes.palette import cluster_colour
from .marks import cluster_entries, sized
from .screen import Screen
from .sheet import ACCENT, INK, MUTED, Sheet, stroke, wrapped

#: The height of a feature's two boxes, which two lines of its name also fit.
FEATURE_INCHES = 0.32
LINE_INCHES = 0.125
#: Of the clusters' colours along the heatmap, as a share of its side.
STRIP = 0.025


def profiles(sheet: Sheet, screen: Screen) -> None:
    snapshot, panel = screen.snapshot, screen.panel("profiles")
    group = panel._compared(snapshot)
    members = panel._members(snapshot, group)
    profile = feature_profile(snapshot.prepared, members)
    if profile is None or not profile.titles:
        raise ValueError("A profile needs a group and other rows to compare it with.")
    name = snapshot.names.get(group, "Selected rows")
    colour = cluster_colour(group) if group in snapshot.names else ACCENT
    places = np.arange(len(profile.titles))
    (plot,) = sheet.plots(0.75 + FEATURE_INCHES * len(places))
    is_number = np.isnan(profile.shares[0])
    for side, fill, shift in zip(profile.percentiles, (colour, MUTED), (-0.17, 0.17), strict=True):
        low, lower, median, upper, high = side.T
        plot.hlines(places + shift, low, high, fill, linewidth=0.8)
        plot.barh(places + shift, upper - lower, 0.28, lower, color=fill)
        middles = places[is_number] + shift
        plot.vlines(median[is_number], middles - 0.14, middles + 0.14, INK, linewidth=1.2)
    plot.set_yticks(places, [wrapped(title, 0.3 * sheet.width, 2) for title in profile.titles])
    scale = "rank in the table (%)" + "\nor share of the rows" * (not is_number.all())
    plot.set(xlim=(-1, 101), ylim=(len(places) - 0.5, -0.5), xlabel=scale)
    pairs = ([wrapped(text, 0.2 * sheet.width, 1) for text in pair] for pair in profile.texts)
    heading = "median" if is_number.all() else "median or share"
    _write_beside(plot, places, ["\n".join(pair) for pair in pairs], heading)
    entries = [sized(colour, name, members.sum()), sized(MUTED, "The rest", (~members).sum())]
    sample = f"From a sample of {profile.sampled:,} rows." if profile.sampled else ""
    sheet.legend(entries, sample)


def heatmap(sheet: Sheet, screen: Screen) -> None:
    drawn = screen.drawn("heatmap", slowly=True)
    scene = drawn["_view"]
    (plot,) = sheet.plots(sheet.width - 0.7)
    shades = ListedColormap(scene["colours"])
    plot.imshow(
        scene["shades"], shades, vmin=0, vmax=255, extent=(0, 1, 1, 0), interpolation="none"
    )
    _draw_strips(plot, scene["clusters"])
    plot.set(xlim=(-1.3 * STRIP, 1), ylim=(1, -1.3 * STRIP))
    plot.set_axis_off()
    sheet.ramp(plot, scene["colours"], ["0", f"≥ {scene['farthest']:.3g}"], "Distance")
    sheet.legend(cluster_entries(screen.snapshot.labels, screen.snapshot.names), drawn["note"])


def silhouettes(sheet: Sheet, screen: Screen) -> None:
    snapshot, drawn = screen.snapshot, screen.drawn("silhouettes", slowly=True)
    if (scene := drawn["_view"]) is None:
        raise ValueError(drawn["note"])
    clusters = scene["clusters"]
    names = [wrapped(snapshot.names[label], 0.3 * sheet.width, 2) for label in clusters["label"]]
    middles = (clusters["start"] + clusters["end"]) / 2
    # High enough for no name to touch the next.
    reach = LINE_INCHES / 2 * np.array([1 + name.count("\n") for name in names])
    needed = ((reach[:-1] + reach[1:]) / np.diff(middles)).max()
    (plot,) = sheet.plots(0.5 + max(0.5 * sheet.width, needed))
    for label, outline in zip(clusters["label"], scene["outlines"], strict=True):
        plot.fill(*outline.T, color=cluster_colour(label), linewidth=0)
    plot.axvline(0, color=INK, linewidth=0.6)
    plot.axvline(scene["mean"], color=INK, linestyle="--", linewidth=0.8)
    plot.set_yticks(middles, names)
    _write_beside(plot, middles, [f"{mean:.2f}" for mean in clusters["mean"]], "cluster's mean")
    plot.set(xlim=(min(0, scene["values"].min()) - 0.02, 1), ylim=(1, 0), xlabel="silhouette")
    shown, clustered = len(scene["rows"]), np.count_nonzero(snapshot.labels >= 0)
    sample = f", from a sample of {shown:,} rows" if shown < clustered else ""
    sheet.legend([(stroke(INK, "--"), f"mean {scene['mean']:.2f}{sample}")])


def _write_beside(plot: Axes, places: np.ndarray, texts: list[str], heading: str) -> None:
    """A column of text to the right of a plot whose rows are named on its left."""
    column = plot.secondary_yaxis("right")
    column.set_ticks(places, texts)
    column.set_ylabel(heading)
    for axes, edge in ((plot, "left"), (column, "right")):
        axes.tick_params("y", length=0)
        axes.spines[edge].set_visible(False)


def _draw_strips(plot: Axes, clusters: Mapping[str, Any]) -> None:
    starts, lengths = clusters["start"], clusters["end"] - clusters["start"]
    style: dict[str, Any] = {"align": "edge", "color": list(map(cluster_colour, clusters["label"]))}
    plot.bar(starts, STRIP, lengths, -1.3 * STRIP, **style)
    plot.barh(starts, STRIP, lengths, -1.3 * STRIP, **style)
