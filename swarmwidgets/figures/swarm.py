"""The swarm dashboard's maps and tree."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, TriMesh
from matplotlib.tri import Triangulation

from ..scenes.point_colours import point_palette
from ..scenes.relief import BANDS, Relief
from ..studies.swarm.terrain import terrain_of
from . import explain
from .dendrogram import draw_dendrogram
from .marks import cluster_entries, draw_dots, emphasis, sized
from .screen import Screen
from .sheet import INK, Sheet, symbol, wrapped

#: Towards the light, which on maps comes from the north-west.
LIGHT = np.array([-1, 1, 2**0.5]) / 2
#: How far a slope may darken or brighten its tint.
SHADING = 0.45
#: The width that a colour bar takes from the map.
RAMP_INCHES = 0.7
#: Leaves room for the title and ends of a colour bar.
LOWEST_INCHES = 2.5
#: A map's height over its width, at least and at most.
PROPORTIONS = 0.4, 1.2


def landscape(sheet: Sheet, screen: Screen) -> None:
    panel = screen.panel("landscape")
    scene = terrain_of(screen.snapshot, panel.stages.copy(), panel.layer, panel.tiled)
    legend, corners = scene.legend, scene.relief.surface.points[:, :2]
    low, high = corners.min(axis=0), corners.max(axis=0)
    plot = _map_plot(sheet, screen, high - low, ramps="ends" in legend)
    plot.set_axis_off()
    _draw_relief(plot, scene.relief, panel.height_factor)
    if "ends" in legend:
        sheet.ramp(plot, legend["colours"], legend["ends"], legend["title"])
    else:
        areas = zip(legend["colours"], legend["names"], strict=True)
        sheet.legend(
            [(symbol(fill, "s"), wrapped(name)) for fill, name in areas],
            f"Ground: {legend['title']}",
        )
    if panel.borders:
        lines = list(scene.borders(screen.snapshot.labels).ends[..., :2])
        plot.add_collection(
            LineCollection(lines, colors=INK, linewidths=0.7, capstyle="round", label="borders")
        )
    _draw_rows(sheet, plot, screen, scene.points.points[None, :, :2] + scene.copies[:, None])
    margin = 0.01 * scene.relief.extent
    across, up = np.transpose([low - margin, high + margin])
    plot.set(xlim=across, ylim=up)


def swarm(sheet: Sheet, screen: Screen) -> None:
    swarm_map = screen.snapshot.map
    rows, columns = swarm_map.grid_shape
    plot = _map_plot(sheet, screen, (columns, rows), ramps=0)
    _draw_rows(sheet, plot, screen, swarm_map.embedding[None, :, ::-1])
    plot.set(xlim=(-1, columns), ylim=(rows, -1), xlabel="map column", ylabel="map row")
    plot.spines[:].set_visible(True)


def dendrogram(sheet: Sheet, screen: Screen) -> None:
    snapshot = screen.snapshot
    draw_dendrogram(sheet, screen, snapshot.used["n_clusters"], "rows in each branch")
    sheet.legend(cluster_entries(snapshot.labels, snapshot.names))


def _map_plot(sheet: Sheet, screen: Screen, extent: Any, ramps: int) -> Axes:
    ramps += "ends" in (screen.snapshot.paint or {})
    height = (sheet.width - RAMP_INCHES * ramps) * np.clip(extent[1] / extent[0], *PROPORTIONS)
    (plot,) = sheet.plots(max(height, LOWEST_INCHES), subplot_kw={"aspect": "equal"})
    return plot


def _draw_relief(plot: Axes, relief: Relief, height_factor: float) -> None:
    surface = relief.raised(height_factor)
    xy, heights = np.array(surface.points[:, :2]), np.array(surface["height"])
    mesh = Triangulation(xy[:, 0], xy[:, 1], surface.regular_faces)
    # Level ground keeps the very tint of the colour bar.
    light = 1 + SHADING * (surface.point_normals @ LIGHT - LIGHT[2])
    shaded = np.clip(surface["rgb"] / 255 * light[:, None], 0, 1)
    plot.add_collection(TriMesh(mesh, facecolors=shaded, rasterized=True))
    levels = np.arange(1, BANDS + 1) / BANDS
    if (crossed := levels[(heights.min() < levels) & (levels < heights.max())]).size:
        plot.tricontour(mesh, heights, crossed, colors=INK, linewidths=0.25, alpha=0.35)
    coast = list(xy[relief.coast()])
    plot.add_collection(LineCollection(coast, colors=INK, linewidths=0.5, capstyle="round"))


def _draw_rows(sheet: Sheet, plot: Axes, screen: Screen, places: np.ndarray) -> None:
    """The rows in the colours on screen; ``places`` has the shape (copies, rows, 2)."""
    labels, paint = screen.snapshot.labels, screen.snapshot.paint
    codes, colours = point_palette(labels, paint)
    rows = np.tile(np.arange(len(labels)), len(places))
    opacity = emphasis(screen.view("selection"), len(labels))
    draw_dots(plot, places.reshape(-1, 2), colours[codes[rows]], opacity[rows])
    if paint is None:
        sheet.legend(cluster_entries(labels, screen.snapshot.names))
    elif "names" in paint:
        entries = map(sized, paint["colours"], paint["names"], np.bincount(codes))
        sheet.legend(list(entries), f"Dots: {paint['title']}")
    else:
        *ramp, grey = paint["colours"]
        sheet.ramp(plot, ramp, paint["ends"], f"Dots: {paint['title']}")
        if missing := int(np.count_nonzero(codes == len(ramp))):
            sheet.legend([sized(grey, "missing", missing)])


PANELS = {
    "landscape": landscape,
    "swarm": swarm,
    "dendrogram": dendrogram,
    "profiles": explain.profiles,
    "heatmap": explain.heatmap,
    "silhouettes": explain.silhouettes,
}
