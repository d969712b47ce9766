"""The lowest passes between minima: by flooding a grid, or from straight paths above 2-D."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import cdist

from ..common.kernels import kernel
from ..common.union_find import find_root
from .archive import Archive
from .descent import norm
from .objective import Objective, Point, slopeless
from .settle import Settler
from .verify import ACCURACY, RETURN_RADIUS, measure_hessian

GRID_REACH = 3
"""A saddle may lie this many cells from where the grid's lakes met."""
CLIMBING_STEPS = 20
PATH_POINTS = 31
NEIGHBOURS = 6
"""Above 2-D, paths are tried from each minimum to this many of the nearest."""


class Pass(NamedTuple):
    """The highest point on a way between two minima, in the objective's units."""

    height: float
    first: int
    second: int
    place: np.ndarray
    is_saddle: bool


def grid_passes(objective: Objective, grid: np.ndarray, places: np.ndarray) -> Iterator[Pass]:
    """``grid`` has the values on the unit line or square, with the first coordinate fastest."""
    size, d = grid.shape[-1], grid.ndim
    around = np.floor(places * (size - 1))[:, None] + np.array(list(product((0, 1), repeat=d)))
    cells = (around.clip(0, size - 1) @ size ** np.arange(d)).astype(int)
    homes = cells[np.arange(len(cells)), grid.ravel()[cells].argmin(axis=1)]
    order = np.argsort(grid.ravel(), kind="stable")[: np.count_nonzero(grid < np.inf)]
    meetings = _flood(order, homes, size, grid.size).tolist()
    shared = [
        (a, b, homes[a]) for a, b in combinations(range(len(homes)), 2) if homes[a] == homes[b]
    ]
    for first, second, cell in [*meetings, *shared]:
        u = np.array([cell % size, cell // size][:d]) / (size - 1)
        saddle = climb(objective, u, GRID_REACH / size)
        top = saddle[0] if saddle else slopeless(u, grid.flat[cell])
        yield Pass(top.f, first, second, top.u, bool(saddle))


@kernel()
def _flood(order: np.ndarray, homes: np.ndarray, width: int, cells: int) -> np.ndarray:
    """Wet the cells in ``order``; list two minima and a cell wherever lakes with minima meet."""
    lake, basin = np.full(cells, -1), np.full(cells, -1)
    rank, owner = np.full(cells, cells), np.full(cells, -1)
    for minimum in range(len(homes) - 1, -1, -1):
        basin[homes[minimum]] = owner[homes[minimum]] = minimum
    meetings, count = np.empty((len(homes), 3), np.int64), 0
    for turn, cell in enumerate(order):
        lake[cell], rank[cell], lowest = cell, turn, cell
        # The six neighbours that share a triangle of the surface with this cell.
        steps = ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, -1))
        for joining in (False, True):
            for across, up in steps:
                other = cell + across + up * width
                if not (0 <= cell % width + across < width and 0 <= other < cells):
                    continue
                if not joining and rank[other] < rank[lowest]:
                    lowest = other
                if not joining or lake[other] < 0:
                    continue
                here, there = find_root(lake, cell), find_root(lake, other)
                if here != there and owner[here] >= 0 and owner[there] >= 0:
                    meetings[count, 0] = basin[cell] if basin[cell] >= 0 else owner[here]
                    meetings[count, 1] = basin[other] if basin[other] >= 0 else owner[there]
                    meetings[count, 2], count = cell, count + 1
                lake[here], owner[there] = there, max(owner[here], owner[there])
            if not joining and basin[cell] < 0:
                basin[cell], lake[cell] = basin[lowest], lowest
    return meetings[:count]


def path_passes(objective: Objective, places: np.ndarray, values: np.ndarray) -> Iterator[Pass]:
    """The tops of straight paths, and the saddles near them whose two sides drain to minima."""
    distances = cdist(places, places)
    tried = distances <= np.sort(distances, axis=1)[:, [min(NEIGHBOURS, len(places) - 1)]]
    tried |= minimum_spanning_tree(distances).toarray() > 0
    settler = Settler(Archive(objective, np.random.default_rng(0)))
    for u, value in zip(places, values, strict=True):
        settler.archive.add(slopeless(u, value), 10 * ACCURACY)
    rows = {
        id(minimum): int(cdist([minimum.point.u], places).argmin())
        for minimum in settler.archive.minima
    }
    shares = np.linspace(0, 1, PATH_POINTS)[:, None]
    for first, second in np.argwhere(np.triu(tried | tried.T, 1)).tolist():
        path, heights = objective.visit(places[first] + shares * (places[second] - places[first]))
        # A path that a constraint has torn apart is no way at all.
        longest = np.linalg.norm(np.diff(path, axis=0), axis=1).max()
        if heights.max() == np.inf or longest > distances[first, second] / 4:
            continue
        top, reach = path[heights.argmax()], distances[first, second] / 2
        if found := climb(objective, top, reach):
            saddle, way = found
            sides = (saddle.u + RETURN_RADIUS * np.array([way, -way])).clip(0, 1)
            ends = [rows.get(id(settler.settle(side, reach)), -1) for side in sides]
            if min(ends) >= 0:
                yield Pass(saddle.f, ends[0], ends[1], saddle.u, True)
            if sorted(ends) == [first, second]:
                continue
        yield Pass(float(heights.max()), first, second, top, False)


def climb(objective: Objective, u: np.ndarray, reach: float) -> tuple[Point, np.ndarray] | None:
    """The saddle within ``reach`` of ``u`` and the way over it, if there is a smooth one.

    Newton's steps go up along the axis that curves down most, and down along the others.
    """
    if objective.is_noisy:
        return None
    point = objective.at(u)
    for _ in range(CLIMBING_STEPS):
        free, hessian = measure_hessian(objective, point)
        if point.f == np.inf or not (free.any() and np.isfinite(hessian).all()):
            break
        strengths, axes = np.linalg.eigh((hessian + hessian.T) / 2)
        signed = np.maximum(abs(strengths), 1e-12) * np.where(np.arange(len(axes)), 1, -1)
        step, way = np.zeros((2, len(u)))
        step[free], way[free] = -axes @ (point.g[free] @ axes / signed), axes[:, 0]
        if norm(step) < ACCURACY / 10:
            is_pass = np.count_nonzero(strengths < 0) == 1
            return (point, way) if is_pass and not objective.on_border(point.u[None])[0] else None
        point = objective.at((point.u + step * min(1, reach / 3 / norm(step))).clip(0, 1))
        if norm(point.u - u) > reach:
            break
    return None
