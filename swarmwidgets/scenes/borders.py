"""Lines on a landscape between the rows of different clusters."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..dbs.space.base import sample_rows

if TYPE_CHECKING:
    from ..dbs.swarm_map import SwarmMap

#: Borders run between at most this many rows; more would only add wiggles finer than a pixel.
MOST_ROWS = 3000
#: A border is cut into steps of this share of the map, so that it follows the ground.
STEP = 1 / 120


class Borders(NamedTuple):
    """Short steps: the two ``ends`` of each, and the labels on its two ``sides``."""

    ends: NDArray[np.float64]
    sides: NDArray[np.integer]


def borders_of(swarm_map: SwarmMap, labels: NDArray[np.integer], window: NDArray) -> Borders:
    """Where the nearest row changes its label, between the (row, column) corners of ``window``."""
    from scipy.spatial import Voronoi

    from ..dbs.clustering.graph import surrounded

    size = np.array(swarm_map.grid_shape, float)
    rows = sample_rows(len(labels), MOST_ROWS)
    points, origin = surrounded(swarm_map.embedding[rows], size, swarm_map.toroidal)
    # Four distant points close the outermost cells.
    diagram = Voronoi(np.concatenate([points, size * [(-2, -2), (-2, 3), (3, -2), (3, 3)]]))
    first, second = np.sort(diagram.ridge_points).T
    # A ridge across the torus's seam comes twice, once from either row.
    real = (first < len(rows)) & (second < len(points))
    real[real] = first[real] < origin[second[real]]
    sides = labels[rows[origin[diagram.ridge_points[real]]]]
    ends = diagram.vertices[np.array(diagram.ridge_vertices)[real]]
    parts = sides[:, 0] != sides[:, 1]
    ends, sides = _in_steps(Borders(ends[parts], sides[parts]), STEP * size.max())

    if swarm_map.toroidal:
        ends -= np.floor((ends[:, :1] - window[0]) / size) * size
        tiles = np.array(list(np.ndindex(*np.ceil((window[1] - window[0]) / size).astype(int))))
        ends = (ends + tiles[:, None, None] * size).reshape(-1, 2, 2)
        sides = np.tile(sides, (len(tiles), 1))
    inside = ((window[0] <= ends) & (ends <= window[1])).all(axis=(1, 2))
    return Borders(ends[inside], sides[inside])


def _in_steps(lines: Borders, step: float) -> Borders:
    start, way = lines.ends[:, 0], lines.ends[:, 1] - lines.ends[:, 0]
    counts = np.ceil(np.hypot(*way.T) / step).astype(np.intp)
    line = np.repeat(np.arange(len(counts)), counts)
    done = np.arange(len(line)) - (counts.cumsum() - counts)[line]
    shares = (done[:, None] + (0, 1)) / counts[line, None]
    return Borders(start[line, None] + shares[..., None] * way[line, None], lines.sides[line])
