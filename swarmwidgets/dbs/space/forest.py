"""Approximate nearest neighbours in near-linear time.

Random projection trees give each row a first list, and rounds of neighbour descent improve it
with the neighbours' neighbours (Dong, Charikar and Li, 2011). A row's list is only ever written
by the task that owns the row, so the result does not depend on the number of threads.
"""

import numpy as np

from ...common.kernels import kernel
from ...common.threads import map_ranges, thread_map
from ..random_bits import scramble
from .nearest import FAST, Neighbours, keep_nearest

LEAF_ROWS = 256
TREES = 8
TREES_AT_ONCE = 2
ROUNDS = 2
SETTLED = 0.02
"""Share of new entries in the lists below which a stage of the search stops."""


@kernel(fastmath=FAST)
def _plant(points: np.ndarray, seed: int, leaf: int, order: np.ndarray, starts: np.ndarray) -> None:
    """Arrange ``order`` into leaves, and flag the start of each in ``starts``.

    A node splits at the median along the line between two of its rows, as far as a sample shows.
    """
    n, width = points.shape
    spare = np.empty(n, np.int32)
    heights = np.empty(n, np.float32)
    direction = np.empty(width, np.float32)
    pending = [(0, n)]
    draws = 0
    while pending:
        start, stop = pending.pop()
        size = stop - start
        if size <= leaf:
            starts[start] = True
            continue
        draws += 2
        a = points[order[start + scramble(seed, draws) % size]]
        b = points[order[start + scramble(seed, draws + 1) % size]]
        for axis in range(width):
            direction[axis] = a[axis] - b[axis]
        for place in range(start, stop):
            row, height = points[order[place]], np.float32(0)
            for axis in range(width):
                height += row[axis] * direction[axis]
            heights[place] = height
        pivot, imbalance = heights[start], 99
        for i in range(15):
            candidate, lower = heights[start + i * size // 15], 0
            for j in range(15):
                lower += heights[start + j * size // 15] < candidate
            if abs(lower - 7) < imbalance:
                pivot, imbalance = candidate, abs(lower - 7)
        middle, high = start, 0
        for place in range(start, stop):
            member, low = order[place], heights[place] < pivot
            order[middle] = spare[high] = member
            middle += low
            high += 1 - low
        for place in range(high):
            order[middle + place] = spare[place]
        # Ties and bad luck must not leave a leaf too small to fill a list.
        if min(middle - start, stop - middle) < leaf // 4:
            middle = start + size // 2
        pending.append((middle, stop))
        pending.append((start, middle))


@kernel()
def _offer(indices: np.ndarray, squares: np.ndarray, other: int, square: float) -> int:
    """Put ``other`` on a row's list unless it is there already. Returns 1 if it was new."""
    known = False
    for slot in range(len(indices)):
        known |= indices[slot] == other
    if known:
        return 0
    keep_nearest(indices, squares, other, square)
    return 1


@kernel(fastmath=FAST)
def _join_leaves(
    points: np.ndarray,
    order: np.ndarray,
    edges: np.ndarray,
    indices: np.ndarray,
    squares: np.ndarray,
) -> int:
    """Offer every row all the others in its leaf."""
    width, last, added = points.shape[1], indices.shape[1] - 1, 0
    for leaf in range(len(edges) - 1):
        members = order[edges[leaf] : edges[leaf + 1]]
        size = len(members)
        padded = (size + 31) // 32 * 32
        columns = np.zeros(((width + 3) // 4 * 4, padded), np.float32)
        totals = np.empty(padded, np.float32)
        close = np.empty(padded, np.int32)
        for j in range(size):
            for axis in range(width):
                columns[axis, j] = points[members[j], axis]
        for i in range(size):
            for j in range(padded):
                totals[j] = 0
            for axis in range(0, width, 4):
                p, q, r, s = columns[axis], columns[axis + 1], columns[axis + 2], columns[axis + 3]
                a, b, c, d = p[i], q[i], r[i], s[i]
                for j in range(padded):
                    e, f, g, h = p[j] - a, q[j] - b, r[j] - c, s[j] - d
                    totals[j] += e * e + f * f + g * g + h * h
            totals[i] = np.inf
            own_indices, own_squares = indices[members[i]], squares[members[i]]
            count, worst = 0, own_squares[last]
            for j in range(size):
                close[count] = j
                count += totals[j] < worst
            for j in close[:count]:
                if totals[j] < own_squares[last]:
                    added += _offer(own_indices, own_squares, members[j], totals[j])
    return added


@kernel()
def _add_reverse_links(links: np.ndarray, k: int) -> None:
    """After each row's ``k`` neighbours, list the rows that chose it, nearest ranks first."""
    filled = np.zeros(len(links), np.int32)
    for low, high in ((0, k // 3), (k // 3, k)):
        for row in range(len(links)):
            for rank in range(low, high):
                other = links[row, rank]
                if k + filled[other] < links.shape[1]:
                    links[other, k + filled[other]] = row
                    filled[other] += 1


@kernel(fastmath=FAST)
def _descend(
    points: np.ndarray,
    links: np.ndarray,
    start: int,
    stop: int,
    indices: np.ndarray,
    squares: np.ndarray,
) -> int:
    """Offer each row the rows that are two links away."""
    k, fan, added = indices.shape[1], links.shape[1], 0
    seen = np.full(4096, -1, np.int64)
    candidates = np.empty(fan * (fan + 1) + 1, np.int32)
    totals = np.empty(len(candidates), np.float32)
    for row in range(start, stop):
        seen[row & 4095] = row << 32 | row
        for other in links[row, :k]:
            seen[other & 4095] = row << 32 | other
        count = 0
        for step in range(-1, fan):
            via = row if step < 0 else links[row, step]
            if via < 0:
                break
            for other in links[via]:
                key = row << 32 | other
                candidates[count] = other
                count += (other >= 0) & (other != row) & (seen[other & 4095] != key)
                seen[other & 4095] = key
        # Distances get a loop of their own, so that the reads from memory overlap.
        own = points[row]
        for slot in range(count):
            theirs, total = points[candidates[slot]], np.float32(0)
            for axis in range(len(own)):
                gap = own[axis] - theirs[axis]
                total += gap * gap
            totals[slot] = total
        for slot in range(count):
            if totals[slot] < squares[row, k - 1]:
                added += _offer(indices[row], squares[row], candidates[slot], totals[slot])
    return added


def approximate_neighbours(points: np.ndarray, k: int) -> Neighbours:
    """Find about the ``k`` nearest other rows of each float32 row."""
    n, leaf = len(points), max(LEAF_ROWS, 4 * (k + 1))
    points = np.ascontiguousarray(points)

    def plant(seed: int) -> tuple[np.ndarray, np.ndarray]:
        order, starts = np.arange(n, dtype=np.int32), np.zeros(n, bool)
        _plant(points, seed, leaf, order, starts)
        return order, np.append(np.flatnonzero(starts), n)

    def join(order: np.ndarray, edges: np.ndarray) -> float:
        def part(start: int, stop: int) -> int:
            return _join_leaves(points, order, edges[start : stop + 1], indices, squares)

        return sum(map_ranges(part, len(edges) - 1, grain=8)) / indices.size

    def descend() -> float:
        links = np.full((n, k + k // 2), -1, np.int32)
        links[:, :k] = indices
        _add_reverse_links(links, k)

        def part(start: int, stop: int) -> int:
            return _descend(points, links, start, stop, indices, squares)

        return sum(map_ranges(part, n, grain=1000)) / indices.size

    # Renumber the rows along the first tree, so that neighbours are mostly close in memory too.
    original, edges = plant(0)
    points = points[original]
    indices = np.full((n, k), -1, np.int32)
    squares = np.full((n, k), np.inf, np.float32)
    join(np.arange(n, dtype=np.int32), edges)
    for first in range(1, TREES, TREES_AT_ONCE):
        trees = thread_map(plant, range(first, first + TREES_AT_ONCE))
        if min([join(*tree) for tree in trees]) < SETTLED:
            break
    for _ in range(ROUNDS):
        if descend() < SETTLED:
            break
    place = np.empty(n, np.intp)
    place[original] = np.arange(n)
    return original[indices[place]], np.sqrt(squares[place])
