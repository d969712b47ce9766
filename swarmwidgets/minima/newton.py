"""Small dense kernels for Newton steps in the unit cube.

The matrices are so small that a call to a threaded LAPACK costs more than the arithmetic.
"""

import numpy as np

from ..common.kernels import kernel

REORDER = {"reassoc", "contract"}
EASING_STARTS, MOST_EASING = 0.8, 0.3
"""Where a step meets less than this share of the curvature expected, all of it is scaled down."""


@kernel(fastmath=REORDER)
def dot(a: np.ndarray, b: np.ndarray, n: int) -> float:
    """The inner product of the first ``n`` entries."""
    total = 0.0
    for i in range(n):
        total += a[i] * b[i]
    return total


@kernel(fastmath=REORDER, inline="always")
def _eliminate_block(m: np.ndarray, i: int, j: int) -> None:
    """Four rows by two columns of the factor at once, which reads memory a third as often."""
    a0 = a1 = a2 = a3 = b0 = b1 = b2 = b3 = 0.0
    for k in range(j):
        p, q = m[j, k], m[j + 1, k]
        a0, b0 = a0 + m[i, k] * p, b0 + m[i, k] * q
        a1, b1 = a1 + m[i + 1, k] * p, b1 + m[i + 1, k] * q
        a2, b2 = a2 + m[i + 2, k] * p, b2 + m[i + 2, k] * q
        a3, b3 = a3 + m[i + 3, k] * p, b3 + m[i + 3, k] * q
    first, second = 1 / m[j, j], 1 / m[j + 1, j + 1]
    for row, a, b in ((i, a0, b0), (i + 1, a1, b1), (i + 2, a2, b2), (i + 3, a3, b3)):
        m[row, j] = (m[row, j] - a) * first
        m[row, j + 1] = (m[row, j + 1] - b - m[row, j] * m[j + 1, j]) * second


@kernel(fastmath=REORDER)
def solve_in_place(matrix: np.ndarray, vector: np.ndarray) -> bool:
    """Overwrite the lower triangle with its Cholesky factor and ``vector`` with the solution.

    Returns False if the matrix is not positive definite.
    """
    n = len(vector)
    for first in range(0, n, 4):
        last, done = min(first + 4, n), first if first + 4 <= n else 0
        for j in range(0, done, 2):
            _eliminate_block(matrix, first, j)
        for i in range(first, last):
            for j in range(done, i + 1):
                rest = matrix[i, j] - dot(matrix[i], matrix[j], j)
                if j < i:
                    matrix[i, j] = rest / matrix[j, j]
                elif rest > 0:
                    matrix[i, i] = np.sqrt(rest)
                else:
                    return False
            vector[i] = (vector[i] - dot(matrix[i], vector, i)) / matrix[i, i]
    for i in range(n - 1, -1, -1):
        vector[i] /= matrix[i, i]
        for j in range(i):
            vector[j] -= matrix[i, j] * vector[i]
    return True


@kernel()
def newton_step(u: np.ndarray, gradient: np.ndarray, hessian: np.ndarray) -> np.ndarray:
    """A downhill Newton step that pushes through no wall that ``u`` lies on.

    An indefinite Hessian is shifted until it is positive definite.
    """
    d = len(u)
    held = np.zeros(d, np.bool_)
    size = 1e-300
    for a in range(d):
        held[a] = (u[a] <= 0 and gradient[a] > 0) or (u[a] >= 1 and gradient[a] < 0)
        size = max(size, abs(hessian[a, a]), abs(gradient[a]))
    matrix, step, shift = np.empty((d, d)), np.empty(d), 0.0
    for _ in range(d + 40):
        for a in range(d):
            for b in range(a):
                matrix[a, b] = 0.0 if held[a] or held[b] else hessian[a, b]
            matrix[a, a] = 1.0 if held[a] else hessian[a, a] + shift
            step[a] = 0.0 if held[a] else -gradient[a]
        if not solve_in_place(matrix, step):
            shift = max(4 * shift, 1e-3 * size)
            continue
        blocked = False
        for a in range(d):
            if (u[a] <= 0 and step[a] < 0) or (u[a] >= 1 and step[a] > 0):
                held[a] = blocked = True
        if not blocked:
            return step
    return np.zeros(d)


@kernel(fastmath=REORDER)
def bfgs_update(hessian: np.ndarray, moved: np.ndarray, change: np.ndarray) -> np.ndarray:
    """The Hessian after a step ``moved`` changed the gradient by ``change``."""
    d = len(moved)
    pushed, updated = np.empty(d), np.empty((d, d))
    for a in range(d):
        pushed[a] = dot(hessian[a], moved, d)
    expected, seen = dot(moved, pushed, d), dot(moved, change, d)
    if not expected > 0:
        return hessian
    if not seen > 1e-8 * np.sqrt(dot(moved, moved, d)) * np.sqrt(dot(change, change, d)):
        # The ground curves downwards: flatten the model along the step so that the next is longer.
        change, seen = pushed / 4, expected / 4
    # Coming down a steep wall, the ground flattens in all directions, not just along the step.
    easing = min(1.0, max(seen / expected / EASING_STARTS, MOST_EASING))
    for a in range(d):
        for b in range(d):
            rest = hessian[a, b] - pushed[a] * (pushed[b] / expected)
            updated[a, b] = easing * rest + change[a] * (change[b] / seen)
    return updated


@kernel()
def advance(u: np.ndarray, step: np.ndarray, fraction: float) -> tuple[np.ndarray, float]:
    """Take ``fraction`` of a step, or less if a wall comes first. Returns the fraction taken."""
    for a in range(len(u)):
        if step[a] != 0:
            fraction = min(fraction, ((1.0 if step[a] > 0 else 0.0) - u[a]) / step[a])
    moved = np.empty(len(u))
    for a in range(len(u)):
        moved[a] = u[a] + fraction * step[a]
        if step[a] < 0 and moved[a] < 1e-14:
            moved[a] = 0.0
        elif step[a] > 0 and moved[a] > 1 - 1e-14:
            moved[a] = 1.0
    return moved, fraction
