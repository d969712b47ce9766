"""A tree in its clusters' colours, with the cut."""

import numpy as np
from matplotlib.collections import LineCollection

from ..scenes.palette import cluster_colour
from .screen import Screen
from .sheet import FONT_POINTS, INK, Sheet

#: The share of the sheet's width that is left for the leaves.
LEAVES_SHARE = 0.8
#: In points; smaller names cannot be read in print, so only some leaves are named then.
SMALLEST_FONT = 4.5


def draw_dendrogram(sheet: Sheet, screen: Screen, cut: int, leaf_title: str) -> None:
    tree = screen.drawn("dendrogram")["_cuts"]
    (plot,) = sheet.plots(max(2.2, 0.45 * sheet.width))
    ends = np.column_stack([tree["branches"][end] for end in ("x0", "y0", "x1", "y1")])
    # Below -1, a branch joins several clusters.
    colours = [INK if label < -1 else cluster_colour(label) for label in tree["clusters"][cut - 1]]
    plot.add_collection(
        LineCollection(list(ends.reshape(-1, 2, 2)), colors=colours, capstyle="round")
    )

    height = screen.snapshot.used["cut_height"] ** tree["power"]
    plot.axhline(height, color=INK, linestyle="--", linewidth=0.8)
    plot.annotate(
        f"k = {tree['counts'][cut - 1]}",
        (1, height),
        (3, 0),
        xycoords=plot.get_yaxis_transform(),
        textcoords="offset points",
        va="center",
    )

    leaves, names = zip(*tree["tick_labels"]["leaf_axis"], strict=True)
    room = 72 * LEAVES_SHARE * sheet.width / len(leaves)
    font = np.clip(room, SMALLEST_FONT, FONT_POINTS - 1)
    every = int(np.ceil(font / room))
    upright = 0.75 * font * max(map(len, names)) < room
    plot.set_xticks(leaves[::every], names[::every], fontsize=font, rotation=0 if upright else 90)
    plot.tick_params("x", length=0)
    plot.set_yticks(*zip(*tree["tick_labels"]["height_axis"], strict=True))
    plot.set(
        xlim=(-0.8, len(leaves) - 0.2),
        ylim=(0, tree["properties"]["height_range"]["end"]),
        xlabel=leaf_title,
        ylabel=tree["properties"]["height_axis"]["axis_label"],
    )
