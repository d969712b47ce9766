"""Sweeps of the swarm in which every bot smells every other one."""

import numpy as np
from numba import njit

from .nearest import FAST

TRIALS = 4
NOWHERE = np.float32(1e30)
"""The cost of a cell with no other bot in reach."""


@njit(cache=True, nogil=True, inline="always")
def jump(place: int, span: float, draw: float, size: int) -> int:
    """One coordinate of a trial cell, up to ``span`` away, from a uniform ``draw``."""
    return (place + size + int(np.floor((2 * draw - 1) * span + 0.5))) % size


@njit(cache=True, nogil=True, fastmath=FAST)
def _cost(x, y, xs, ys, row, lines, columns, reach2):
    total = weight = np.float32(0)
    for other in range(len(row)):
        dx, dy = abs(xs[other] - x), abs(ys[other] - y)
        dx, dy = min(dx, lines - dx), min(dy, columns - dy)
        h = max(np.float32(0), reach2 - dx * dx - dy * dy)
        total += h * row[other]
        weight += h
    return total / weight if weight > 0 else NOWHERE


@njit(cache=True, nogil=True)
def exact_sweep(matrix, xs, ys, taken, order, draws, radius, reach):
    lines, columns = taken.shape
    size_x, size_y, reach2 = np.float32(lines), np.float32(columns), np.float32(reach * reach)
    total = gain = 0.0
    for turn in range(len(order)):
        bot = order[turn]
        x, y = int(xs[bot]), int(ys[bot])
        xs[bot] = 1e9
        best = before = _cost(
            np.float32(x), np.float32(y), xs, ys, matrix[bot], size_x, size_y, reach2
        )
        best_x, best_y = x, y
        for trial in range(TRIALS):
            span = lines / 2 if trial < 2 else radius
            u = jump(x, span, draws[turn, trial, 0], lines)
            v = jump(y, span, draws[turn, trial, 1], columns)
            if not taken[u, v]:
                cost = _cost(
                    np.float32(u), np.float32(v), xs, ys, matrix[bot], size_x, size_y, reach2
                )
                if cost < best:
                    best, best_x, best_y = cost, u, v
        taken[x, y] = False
        taken[best_x, best_y] = True
        xs[bot], ys[bot] = best_x, best_y
        if before < NOWHERE:
            total += best
            gain += before - best
    return total, gain
