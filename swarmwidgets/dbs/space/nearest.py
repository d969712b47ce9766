"""Euclidean distances and exact nearest neighbours, as compiled loops."""

import numpy as np

from ...common.kernels import kernel

Neighbours = tuple[np.ndarray, np.ndarray]

# Everything in fastmath but the promise that no value is infinite.
FAST = {"reassoc", "contract", "nsz", "arcp", "nnan"}


@kernel(fastmath=FAST)
def paired_distances(
    a: np.ndarray, b: np.ndarray, i: np.ndarray, j: np.ndarray, out: np.ndarray
) -> None:
    """Write the distance from ``a[i[p]]`` to ``b[j[p]]`` into ``out[p]``."""
    for p in range(len(out)):
        u, v = a[i[p]], b[j[p]]
        total = np.float32(0)
        for axis in range(len(u)):
            gap = u[axis] - v[axis]
            total += gap * gap
        out[p] = np.sqrt(total)


@kernel()
def _cross_distances(a: np.ndarray, b_columns: np.ndarray, out: np.ndarray) -> None:
    """Write the distance from each row of ``a`` to each column of ``b_columns`` into ``out``."""
    for i in range(len(a)):
        row = out[i]
        for j in range(len(row)):
            row[j] = 0
        for axis in range(len(b_columns)):
            value, others = a[i, axis], b_columns[axis]
            for j in range(len(row)):
                gap = others[j] - value
                row[j] += gap * gap
        for j in range(len(row)):
            row[j] = np.sqrt(row[j])


def all_distances(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Distance from every float32 row of ``a`` to every row of ``b``."""
    out = np.empty((len(a), len(b)), np.float32)
    _cross_distances(np.ascontiguousarray(a), np.ascontiguousarray(b.T), out)
    return out


@kernel()
def keep_nearest(indices: np.ndarray, distances: np.ndarray, other: int, distance: float) -> None:
    """Insert ``other`` into a sorted list, and drop the list's last entry."""
    slot = len(indices) - 1
    while slot > 0 and distances[slot - 1] > distance:
        distances[slot], indices[slot] = distances[slot - 1], indices[slot - 1]
        slot -= 1
    distances[slot], indices[slot] = distance, other


@kernel()
def _select(block: np.ndarray, own: int, indices: np.ndarray, distances: np.ndarray) -> None:
    for i in range(len(block)):
        row, own_indices, own_distances = block[i], indices[i], distances[i]
        worst = own_distances[-1]
        for j in range(len(row)):
            if row[j] < worst and j != own + i:
                keep_nearest(own_indices, own_distances, j, row[j])
                worst = own_distances[-1]


def smallest_per_row(block: np.ndarray, k: int, own: int) -> Neighbours:
    """Columns and values of each row's ``k`` smallest entries; ties go to the first column.

    Row ``i`` skips column ``own + i``, which is itself.
    """
    indices = np.zeros((len(block), k), np.int32)
    distances = np.full((len(block), k), np.inf, np.float32)
    if k:
        _select(np.ascontiguousarray(block), own, indices, distances)
    return indices, distances
