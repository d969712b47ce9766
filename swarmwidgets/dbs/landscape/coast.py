"""The cheapest cut that opens a torus into a disc.

Such a cut is three paths between two junctions. On the tiling they run from one junction to
three neighbouring copies of the other, and the disc is a hexagon with each path on two opposite
sides. Walking is cheap on ridges and dear in valleys, and since every step costs something the
hexagon stays compact.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

#: Nodes along the side of a square with the map's area.
NODES = 48
#: What a step costs on the highest ridge; the deepest valley adds 1.
RIDGE_COST = 0.25
#: What a step through a cluster adds.
CLUSTER_COST = 6.0
#: The search covers this many tiles each way, with the first junction in the middle one.
TILES = 3


def trace_coast(
    heights: NDArray[np.float64],
    size: NDArray[np.float64],
    points: NDArray[np.float64],
    labels: NDArray[np.int64] | None,
) -> NDArray[np.float64]:
    """The hexagon's outline, in the units of ``size`` and centred within the 2 x 2 tiling."""
    shape = np.maximum(np.round(NODES * size / np.sqrt(size.prod())), 4).astype(int)
    cost = _step_cost(heights, size, points, labels, shape)
    graph = _tiled_graph(cost)
    searched: dict[tuple[int, ...], tuple[float, NDArray[np.int64], NDArray[np.int32]]] = {}
    # Given one junction, a search finds the best other one. Swap them until nothing changes.
    for junction in _starts(cost):
        while junction not in searched:
            _, ends, _ = searched[junction] = _best_paths(graph, shape, junction)
            junction = tuple(ends[0] % shape)
    _, ends, previous = min(searched.values(), key=lambda found: found[0])

    a, b, c = (_path(previous, end, shape * TILES) for end in ends)
    outline = a
    for side in (b[::-1], c, a[::-1], b, c[::-1]):
        outline = np.vstack([outline, side[1:] - side[0] + outline[-1]])
    outline = (outline[:-1] + 0.5) / shape
    middle = (outline.min(axis=0) + outline.max(axis=0)) / 2
    return (outline - np.floor(middle - 0.5)) * size


def _step_cost(
    heights: NDArray[np.float64],
    size: NDArray[np.float64],
    points: NDArray[np.float64],
    labels: NDArray[np.int64] | None,
    shape: NDArray[np.int64],
) -> NDArray[np.float64]:
    level = ndimage.zoom(heights, shape / heights.shape, order=1, mode="grid-wrap", grid_mode=True)
    low, high = np.percentile(level, [1, 99])
    level = np.clip((level - low) / ((high - low) or 1), 0, 1)
    cost = RIDGE_COST + (1 - level) ** 2
    if labels is None or (labels < 0).all():
        return cost

    members = np.flatnonzero(labels >= 0)
    members = members[:: 1 + len(members) // 20_000]
    # The second modulo folds a rounded-up 1.0 back to 0.
    tree = KDTree(points[members] / size % 1 * shape % shape, boxsize=shape)
    nodes = np.indices(tuple(shape)).reshape(2, -1).T + 0.5
    owners = [
        labels[members[tree.query(nodes + corner)[1]]]
        for corner in ((-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5))
    ]
    within_cluster = np.ptp(owners, axis=0) == 0
    return cost + CLUSTER_COST * within_cluster.reshape(shape)


def _tiled_graph(cost: NDArray[np.float64]) -> sparse.csr_array:
    """Every node of the tiling joined to its eight neighbours."""
    cost = np.tile(cost, (TILES, TILES))
    index = np.arange(cost.size, dtype=np.int32).reshape(cost.shape)
    pairs = [
        (index[:-1], index[1:], 1.0),
        (index[:, :-1], index[:, 1:], 1.0),
        (index[:-1, :-1], index[1:, 1:], np.sqrt(2)),
        (index[:-1, 1:], index[1:, :-1], np.sqrt(2)),
    ]
    tails = np.concatenate([tail.ravel() for tail, _, _ in pairs])
    heads = np.concatenate([head.ravel() for _, head, _ in pairs])
    lengths = np.concatenate([np.full(tail.size, length) for tail, _, length in pairs])
    weights = lengths * (cost.flat[tails] + cost.flat[heads]) / 2
    graph = sparse.csr_array((weights, (tails, heads)), shape=(cost.size, cost.size))
    return graph + graph.T


def _starts(cost: NDArray[np.float64]) -> list[tuple[int, ...]]:
    """The heart of the cheapest region in each ninth of the map."""
    rows, columns = np.indices(cost.shape)
    ninth = 3 * (3 * rows // cost.shape[0]) + 3 * columns // cost.shape[1]
    return ndimage.minimum_position(ndimage.gaussian_filter(cost, 1, mode="wrap"), ninth, range(9))


def _best_paths(
    graph: sparse.csr_array, shape: NDArray[np.int64], junction: tuple[int, ...]
) -> tuple[float, NDArray[np.int64], NDArray[np.int32]]:
    """The cheapest three paths from ``junction``: their cost, their ends and the search tree."""
    source = np.ravel_multi_index(tuple(shape + junction), tuple(shape * TILES))
    distance, previous = dijkstra(graph, indices=source, return_predecessors=True)
    distance = distance.reshape(shape * TILES)
    # Any three corners of a tile make a hexagon.
    corners = np.array([(0, 0), (0, 1), (1, 1), (1, 0)]) * shape
    rows, columns = shape * (TILES - 1)
    to_corner = np.array([distance[r : r + rows, c : c + columns] for r, c in corners])
    total = to_corner.sum(axis=0) - to_corner
    left_out, *node = np.unravel_index(total.argmin(), total.shape)
    return total.min(), np.delete(corners, left_out, axis=0) + node, previous


def _path(
    previous: NDArray[np.int32], end: NDArray[np.int64], shape: NDArray[np.int64]
) -> NDArray[np.int64]:
    nodes = [int(end[0] * shape[1] + end[1])]
    while previous[nodes[-1]] >= 0:
        nodes.append(previous[nodes[-1]])
    return np.column_stack(np.unravel_index(nodes[::-1], tuple(shape)))
