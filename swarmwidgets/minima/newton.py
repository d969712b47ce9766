"""Small dense kernels for Newton steps in the unit cube.

The matrices are so small that a call to a threaded LAPACK costs more than the arithmetic.
"""

import numpy as np

from ..common.kernels import kernel

REORDER = {"reassoc", "contract"}


@kernel(fastmath=REORDER)
def dot(a: np.ndarray, b: np.ndarray, n: int) -> float:
    """The inner product of the first ``n`` entries."""
    total = 0.0
    for i in range(n):
        total += a[i] * b[i]
    return total


@kernel(fastmath=REORDER)
def solve_in_place(matrix: np.ndarray, vector: np.ndarray) -> bool:
    """Overwrite the lower triangle with its Cholesky factor and ``vector`` with the solution.

    Returns False if the matrix is not positive definite.
    """
    n = len(vector)
    for i in range(n):
        for j in range(i + 1):
            rest = 0.0
            for k in range(j):
                rest += matrix[i, k] * matrix[j, k]
            rest = matrix[i, j] - rest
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
