"""The pictures of the minima dashboard. A stage that plays is drawn at its end."""

from typing import Any

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap

from ..data.frames import counted
from ..scenes.palette import cluster_colour
from ..scenes.relief import BANDS
from ..spectral.affinity import affinity_matrix
from .marks import MOST_VECTOR_SHAPES
from .screen import Screen
from .sheet import INK, Entry, Sheet, stroke, symbol
from .spectrum import draw_spectra

TRAILS = {"modified": "#0072B2", "standard": "#D55E00"}
KEPT, LOST, STAR, WALL = "#009E73", "#D55E00", "#F0C828", "#F0A5C3"
BORDER = "#8E44AD"
#: What `scenes.minima.compact` makes of 1.
FULL = np.iinfo(np.uint16).max
#: Where the screen looks for a particle if none is chosen.
FIRST_PARTICLE = 0.57, 0.52
#: A particle with less affinity than this is no neighbour.
NEIGHBOURLY = 0.01
#: Of a gradient's arrow, as a share of the box.
ARROW = 0.022


class Ground:
    """The function as a map or a curve, on which places in the unit cube are marked."""

    def __init__(self, sheet: Sheet, screen: Screen) -> None:
        self.pictures = arrays = screen.arrays
        ground = arrays["ground"]
        heights, low, high = ground["heights"], ground["low"], ground["high"]
        self.axes = list(ground["axes"])
        self.limits = arrays["limits"][self.axes]
        names = [arrays["variables"][axis][1] for axis in self.axes]
        self._grid = [np.linspace(start, end, len(heights)) for start, end in self.limits]
        self._curve = low + heights * (high - low) if heights.ndim == 1 else None
        if self._curve is not None:
            (self.plot,) = sheet.plots(max(2, 0.5 * sheet.width))
            self.plot.plot(self._grid[0], self._curve, color=ground["colours"][0], zorder=0)
            self.plot.set(xlabel=names[0], ylabel="f", xlim=self.limits[0])
            for line in ground["borders"]:
                self.plot.axvline(np.interp(line[0], (0, 1), self.limits[0]), color=BORDER, lw=1)
            return
        # The search works in the unit square, so the box is drawn square whatever its units.
        (self.plot,) = sheet.plots(sheet.width - 0.75, subplot_kw={"box_aspect": 1})
        tints = LinearSegmentedColormap.from_list("", ground["colours"])
        levels = np.linspace(0, 1, BANDS + 1)
        bands = self.plot.contourf(*self._grid, heights, levels, cmap=tints, zorder=0)
        bands.set(edgecolor=(INK, 0.15), linewidth=0.25, antialiased=True)
        self.plot.set(xlabel=names[0], ylabel=names[1], xlim=self.limits[0], ylim=self.limits[1])
        for line in ground["borders"]:
            xy = self.limits[:, 0] + line.reshape(-1, 2) * np.ptp(self.limits, axis=1)
            self.plot.plot(*xy.T, color=BORDER, linewidth=1.5, zorder=1)
        self.plot.spines[:].set_visible(True)
        title = "f" if len(arrays["variables"]) == 2 else "f, sliced at the lowest point"
        sheet.ramp(
            self.plot,
            ground["colours"],
            [f"{low:.3g}", f"{'≥ ' * ground['is_cut_off']}{high:.3g}"],
            title,
        )

    def place(self, compact: np.ndarray) -> np.ndarray:
        """Two coordinates in place of the last dimension."""
        xy = self.limits[:, 0] + compact[..., self.axes] / FULL * np.ptp(self.limits, axis=1)
        if self._curve is None:
            return xy
        return np.concatenate([xy, np.interp(xy, self._grid[0], self._curve)], axis=-1)

    def mark(self, compact: np.ndarray, colour: Any, size: Any, **style: Any) -> None:
        """Markers that are ``size`` points across, and whole even on a wall."""
        x, y = self.place(compact).T
        many = len(x) > MOST_VECTOR_SHAPES
        style = {"edgecolors": INK, "linewidths": 0, "zorder": 3, "rasterized": many, **style}
        self.plot.scatter(x, y, np.square(size), facecolors=colour, clip_on=False, **style)

    def flood(self, level: float) -> None:
        ground = self.pictures["ground"]
        style: dict[str, Any] = {"alpha": 0.55, "zorder": 0.5}
        if self._curve is not None:
            wet = self._curve < level
            self.plot.fill_between(
                self._grid[0],
                self._curve,
                level,
                wet,
                interpolate=True,
                color=ground["water"],
                lw=0,
                **style,
            )
        elif height := np.interp(level, ground["ladder"], np.linspace(0, 1, len(ground["ladder"]))):
            self.plot.contourf(
                *self._grid, ground["heights"], [-1, height], colors=ground["water"], **style
            )

    def trace(self, paths: Any, colour: str, opacity: float) -> None:
        lines = [self.place(path) for path in paths]
        many = sum(map(len, lines)) > MOST_VECTOR_SHAPES
        self.plot.add_collection(
            LineCollection(lines, colors=colour, alpha=opacity, linewidths=0.6, rasterized=many)
        )


def function_map(sheet: Sheet, screen: Screen) -> None:
    sheet.legend(STAGES[screen.snapshot.settings.stage](Ground(sheet, screen), screen))


def eigenvalues(sheet: Sheet, screen: Screen) -> None:
    draw_spectra(sheet, screen, screen.snapshot.n_clusters, screen.panel("eigengap").plot_titles)


def _particles(ground: Ground, places: np.ndarray, name: str = "particle") -> list[Entry]:
    ground.mark(places, INK, 2.5)
    return [(symbol(INK, ms=3), name)]


def _scatter(ground: Ground, _screen: Screen) -> list[Entry]:
    return _particles(ground, ground.pictures["modified"]["positions"][0])


def _swarm(ground: Ground, screen: Screen) -> list[Entry]:
    kind = screen.snapshot.settings.swarm
    positions = ground.pictures[kind]["positions"]
    # The standard swarm leaps across the box, so its whole trails would cover the map.
    trails = positions if kind == "modified" else positions[-2:]
    ground.trace(trails.swapaxes(0, 1), TRAILS[kind], 0.35)
    return [*_particles(ground, positions[-1]), (stroke(TRAILS[kind]), "trail")]


def _gradients(ground: Ground, screen: Screen) -> list[Entry]:
    film, sigma = ground.pictures["modified"], screen.snapshot.used["sigma"]
    step = min(screen.view("early_step"), len(film["gradients"]) - 1)
    places, slopes = film["positions"][step], np.nan_to_num(film["gradients"][step]).astype(float)
    unit, chosen = places / FULL, screen.view("particle")
    if not 0 <= chosen < len(places):
        offsets = unit[:, ground.axes] - FIRST_PARTICLE[: len(ground.axes)]
        chosen = np.linalg.norm(offsets, axis=1).argmin()
    is_near = affinity_matrix(unit, sigma)[chosen] > NEIGHBOURLY
    is_near[chosen] = False
    is_kept = affinity_matrix(unit, sigma, slopes)[chosen] > 0
    colours = np.where(is_near, np.where(is_kept, KEPT, LOST), INK).tolist()
    lengths = np.linalg.norm(slopes[:, ground.axes], axis=1, keepdims=True)
    tips = np.clip(unit - ARROW * slopes / np.where(lengths > 0, lengths, 1), 0, 1)
    starts, ends = ground.place(places), ground.place(tips * FULL)
    in_data: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "scale": 1}
    ground.plot.quiver(*starts.T, *(ends - starts).T, color=colours, width=0.002, **in_data)
    ground.mark(places, colours, np.where(is_near, 3.5, 1.8))
    ground.mark(places[[chosen]], "none", 9, linewidths=1.2)
    ring = symbol(INK, mfc="none"), "chosen particle"
    return [ring, (symbol(KEPT), "keeps affinity"), (symbol(LOST), "loses it")]


def _clusters(ground: Ground, screen: Screen) -> list[Entry]:
    places = ground.pictures["modified"]["positions"][screen.snapshot.used["step"]]
    labels = ground.pictures["growth"]["labels"]
    ground.mark(places, list(map(cluster_colour, labels[-1])), 5.5)
    return [(symbol(cluster_colour(0)), f"particles, in {counted(len(labels), 'cluster')}")]


def _centres(ground: Ground, screen: Screen) -> list[Entry]:
    growth = ground.pictures["growth"]
    ground.mark(growth["centres"][-len(growth["labels"]) :], "none", 10, linewidths=0.9, zorder=4)
    return [*_clusters(ground, screen), (symbol(INK, mfc="none", ms=8), "centre")]


def _stars(ground: Ground, found: dict[str, Any]) -> list[Entry]:
    """The lowest minimum, which comes first, gets the largest star."""
    walls = found["walls"]
    sizes = np.where(np.arange(len(walls)) == 0, 15, 9)
    colours = np.where(walls, WALL, STAR).tolist()
    ground.mark(found["places"], colours, sizes, marker="*", linewidths=0.5, zorder=4)
    kinds = (STAR, "minimum", (~walls).sum()), (WALL, "minimum on a wall", walls.sum())
    return [
        (symbol(colour, "*", ms=9, mec=INK, mew=0.5), f"{name} ({count:,})")
        for colour, name, count in kinds
        if count
    ]


def _minima(ground: Ground, screen: Screen) -> list[Entry]:
    found, chosen = ground.pictures["minima"], screen.view("minimum")
    if 0 <= chosen < len(found["places"]):
        ground.mark(found["places"][[chosen]], "none", 18, linewidths=1.2)
    return _stars(ground, found)


def _economical(ground: Ground, _screen: Screen) -> list[Entry]:
    replay = ground.pictures["replay"]
    points, descents, ends = replay["points"], replay["descents"], replay["ends"]
    moves = np.split(points, ends[:-1])
    ground.trace([moves[move] for move in np.flatnonzero(descents)], LOST, 1)
    samples = _particles(ground, points[np.repeat(~descents, np.diff(ends, prepend=0))], "sample")
    return [*samples, (stroke(LOST), "descent"), *_stars(ground, replay["minima"])]


def _water_level(screen: Screen) -> float:
    level = screen.view("water_level")
    return screen.arrays["tree"]["level"] if level is None else level


def _barriers(ground: Ground, screen: Screen) -> list[Entry]:
    tree, level = ground.pictures["tree"], _water_level(screen)
    lakes = screen.snapshot.tree.lakes(level).tolist()
    ground.flood(level)
    ground.mark(
        tree["passes"][tree["heights"][tree["count"] :] <= level],
        INK,
        4,
        marker="x",
        linewidths=0.8,
        edgecolors=None,
    )
    places = ground.pictures["replay"]["minima"]["places"][: len(lakes)]
    ground.mark(
        places, list(map(cluster_colour, lakes)), 6, edgecolors="white", linewidths=0.8, zorder=4
    )
    return [
        (symbol(ground.pictures["ground"]["water"], "s"), f"water, up to f = {level:.4g}"),
        (symbol(cluster_colour(0)), "minimum, coloured by lake"),
        (symbol(INK, "x", mew=0.8), "flooded pass"),
    ]


def barrier_tree(sheet: Sheet, screen: Screen) -> None:
    if screen.snapshot.settings.stage != "barriers":
        raise ValueError('The barrier tree is drawn at its own stage: set stage = "barriers".')
    tree, level = screen.arrays["tree"], _water_level(screen)
    across, heights, parents = tree["across"], tree["heights"], tree["parents"]
    top = max(level, heights.max(initial=level)) + 0.05 * np.ptp([*heights, level])
    lakes = screen.snapshot.tree.lakes(level)[tree["lowest"]]
    (plot,) = sheet.plots(max(2, 0.6 * sheet.width))
    for x, y, parent, lake in zip(across, heights, parents, lakes, strict=True):
        end = (across[parent], heights[parent]) if parent >= 0 else (x, top)
        plot.plot([x, x, end[0]], [y, end[1], end[1]], color=cluster_colour(-1), lw=1)
        if y <= level:
            wet = min(end[1], level)
            plot.plot(
                [x, x, end[0] if end[1] <= level else x],
                [y, wet, wet],
                color=cluster_colour(lake),
                lw=1.3,
            )
    plot.axhline(level, color=screen.arrays["ground"]["water"], lw=1, ls="--")
    plot.set(xlabel="Minima", ylabel="f", xticks=[], xlim=(0, 1))


STAGES = {
    "scatter": _scatter,
    "swarm": _swarm,
    "gradients": _gradients,
    "affinity": _clusters,
    "eigenvalues": _clusters,
    "centres": _centres,
    "minima": _minima,
    "economical": _economical,
    "barriers": _barriers,
}
PANELS = {"map": function_map, "eigenvalues": eigenvalues, "barriers": barrier_tree}
