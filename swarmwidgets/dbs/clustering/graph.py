"""The Delaunay graph of the rows' positions on the map."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import Delaunay

from ..torus import torus_offsets


def surrounded(embedding: NDArray, shape: NDArray, toroidal: bool) -> tuple[NDArray, NDArray]:
    """The positions, followed by their copies in a margin round the torus, and the row of each."""
    n = len(embedding)
    # Grid points are cocircular, which leaves their triangulation undefined.
    points = embedding + np.random.default_rng(0).uniform(-1e-5, 1e-5, (n, 2)) * shape.max()
    if not toroidal:
        return points, np.arange(n)
    margin = shape * min(1.0, 8 / np.sqrt(n))
    shifts = np.array([(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]) * shape
    tiled = (points + shifts[:, None]).reshape(-1, 2)
    kept = np.flatnonzero(((tiled > -margin) & (tiled < shape + margin)).all(axis=1))
    return tiled[kept], kept % n


def delaunay_edges(
    embedding: NDArray, grid_shape: tuple[int, int], toroidal: bool = True
) -> NDArray[np.intp]:
    """Edges (m, 2) of the Delaunay graph of the positions, on the torus or in the plane."""
    n = len(embedding)
    if n < 4:
        return np.column_stack(np.triu_indices(n, 1))
    points, rows = surrounded(embedding, np.asarray(grid_shape, np.float64), toroidal)
    mesh = Delaunay(points)
    # Points too close to tell apart are left out of the triangles; tie them to the nearest corner.
    first = np.append(mesh.simplices, mesh.coplanar[:, 0])
    second = np.append(np.roll(mesh.simplices, 1, axis=1), mesh.coplanar[:, 2])
    inner = (first < n) | (second < n)
    return unique_edges(rows[first[inner]], rows[second[inner]], n)


def unique_edges(first: NDArray, second: NDArray, n: int) -> NDArray[np.intp]:
    """Each undirected edge once, lower row first, without loops."""
    low, high = np.minimum(first, second).astype(np.int64), np.maximum(first, second)
    keys = np.sort((low * n + high)[low != high])
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return np.column_stack(np.divmod(keys, n))


def touching(
    positions: NDArray,
    neighbours: NDArray,
    grid_shape: tuple[int, int],
    toroidal: bool,
    reach: float,
) -> NDArray[np.intp]:
    """The Delaunay edges, and those of the pairs of ``neighbours`` that lie within ``reach``.

    Within its last reach the swarm leaves the order of the bots to chance.
    """
    start, end = positions[neighbours.T]
    steps = torus_offsets(start, end, grid_shape) if toroidal else end - start
    near = neighbours[np.hypot(*steps.T) < reach]
    edges = np.concatenate([delaunay_edges(positions, grid_shape, toroidal), near])
    return unique_edges(edges[:, 0], edges[:, 1], len(positions))
