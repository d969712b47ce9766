"""The usual test functions for global optimisation, with gradients and bounds.

Examples
--------
>>> import swarmwidgets as sw
>>> len(sw.find_minima(sw.functions.himmelblau, rng=0).xl)
4
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

Formula = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]


@dataclass(frozen=True)
class Function:
    """A function to minimise. Call it on one point, or on a ``(d, n)`` array of ``n`` points.

    Attributes
    ----------
    name : str
    bounds : tuple of (low, high)
        The usual box.
    n_minima : int or None
        Local minima in that box, those on walls included, if their number is known.

    Examples
    --------
    >>> from swarmwidgets.functions import rastrigin
    >>> float(rastrigin([0, 0])), rastrigin.n_minima
    (-2.0, 49)
    """

    name: str
    bounds: tuple[tuple[float, float], ...]
    n_minima: int | None
    formula: Formula = field(repr=False)

    def __call__(self, x: ArrayLike) -> np.ndarray:
        return self.value_and_gradient(x)[0]

    def gradient(self, x: ArrayLike) -> np.ndarray:
        """The gradient, shaped like ``x``."""
        return self.value_and_gradient(x)[1]

    def value_and_gradient(self, x: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        """Both at once, as ``jac=True`` expects."""
        return self.formula(np.asarray(x, dtype=float))


def _rastrigin(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return (x * x - np.cos(18 * x)).sum(0), 2 * x + 18 * np.sin(18 * x)


def _shubert(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    j = np.arange(1.0, 6.0)
    angle = x[..., None] * (j + 1) + j
    return -(np.sin(angle) @ j).sum(0), -np.cos(angle) @ (j * (j + 1))


def _ackley(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    d = len(x)
    radius = np.sqrt((x * x).sum(0) / d)
    funnel = np.exp(-0.2 * radius)
    ripple = np.exp(np.cos(2 * np.pi * x).sum(0) / d)
    # The origin is a cusp, where the gradient is taken as zero.
    slope = 4 * funnel * x / (radius + (radius == 0)) + 2 * np.pi * ripple * np.sin(2 * np.pi * x)
    return 20 * (1 - funnel) + (np.e - ripple), slope / d


def _styblinski_tang(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    square = x * x
    return (square * (square - 16) + 5 * x).sum(0) / 2, x * (2 * square - 16) + 2.5


def _vincent(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    angle = 10 * np.log(x)
    return -np.sin(angle).sum(0) / len(x), -10 * np.cos(angle) / (len(x) * x)


def _himmelblau(point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y = point
    a, b = x * x + y - 11, x + y * y - 7
    return a * a + b * b, np.array([4 * a * x + 2 * b, 2 * a + 4 * b * y])


def _six_hump_camel(point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y = point
    value = 4 * x**2 - 2.1 * x**4 + x**6 / 3 + x * y - 4 * y**2 + 4 * y**4
    return value, np.array([8 * x - 8.4 * x**3 + 2 * x**5 + y, x - 8 * y + 16 * y**3])


def _branin(point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y = point
    b, c, s = 5.1 / (4 * np.pi**2), 5 / np.pi, 10 - 10 / (8 * np.pi)
    valley = y - b * x * x + c * x - 6
    slope = np.array([2 * valley * (c - 2 * b * x) - s * np.sin(x), 2 * valley])
    return valley**2 + s * np.cos(x) + 10, slope


def _rosenbrock(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    valley = x[1:] - x[:-1] ** 2
    slope = np.zeros_like(x)
    slope[:-1] = -400 * valley * x[:-1] - 2 * (1 - x[:-1])
    slope[1:] += 200 * valley
    return (100 * valley**2 + (1 - x[:-1]) ** 2).sum(0), slope


def _griewank(point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y = point
    root = np.sqrt(2)
    value = 1 + (x * x + y * y) / 4000 - np.cos(x) * np.cos(y / root)
    ripple = np.array([np.sin(x) * np.cos(y / root), np.cos(x) * np.sin(y / root) / root])
    return value, point / 2000 + ripple


def _eggholder(point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    def ripple(t: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        # At t = 0 is a cusp, where the slope is taken as zero.
        root = np.sqrt(abs(t))
        return np.sin(root), np.sign(t) * np.cos(root) / (2 * root + (root == 0))

    x, y = point[0], point[1] + 47
    (a, a_slope), (b, b_slope) = ripple(x / 2 + y), ripple(x - y)
    slope = np.array([-y * a_slope / 2 - b - x * b_slope, -a - y * a_slope + x * b_slope])
    return -y * a - x * b, slope


def _muller_brown(point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Müller and Brown (1979), Theoretica Chimica Acta 53, 75."""
    x, y = point[0][..., None] - [1, 0, -0.5, -1], point[1][..., None] - [0, 0.5, 1.5, 1]
    a, b, c = np.array([[-1, -1, -6.5, 0.7], [0, 0, 11, 0.6], [-10, -10, -6.5, 0.7]])
    terms = np.array([-200, -100, -170, 15]) * np.exp(a * x * x + b * x * y + c * y * y)
    return terms.sum(-1), (terms * [2 * a * x + b * y, b * x + 2 * c * y]).sum(-1)


def _two_sines(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return (np.sin(x) + np.sin(10 * x / 3)).sum(0), np.cos(x) + 10 / 3 * np.cos(10 * x / 3)


rastrigin = Function("Rastrigin", ((-1, 1),) * 2, 49, _rastrigin)
shubert = Function("Shubert", ((-5, 5),) * 2, 100, _shubert)
ackley = Function("Ackley", ((-2.5, 2.5),) * 2, 25, _ackley)
himmelblau = Function("Himmelblau", ((-5, 5),) * 2, 4, _himmelblau)
six_hump_camel = Function("Six-hump camel", ((-2, 2), (-1.2, 1.2)), 6, _six_hump_camel)
branin = Function("Branin", ((-5, 10), (0, 15)), 3, _branin)
griewank = Function("Griewank", ((-10, 10),) * 2, 21, _griewank)
rosenbrock = Function("Rosenbrock", ((-2, 2), (-1, 3)), 1, _rosenbrock)
vincent = Function("Vincent", ((0.25, 10),) * 2, 36, _vincent)
eggholder = Function("Eggholder", ((-512, 512),) * 2, None, _eggholder)
muller_brown = Function("Müller-Brown", ((-1.5, 1.2), (-0.2, 2)), 3, _muller_brown)
two_sines = Function("Two sines (1-D)", ((0, 12),), 8, _two_sines)
styblinski_tang = Function("Styblinski-Tang (5-D)", ((-5, 5),) * 5, 32, _styblinski_tang)

ALL = {value.name: value for value in list(globals().values()) if isinstance(value, Function)}
"""Every test function, by name."""
