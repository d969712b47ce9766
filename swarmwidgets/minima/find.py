"""`find_minima`, the entry point for finding every local minimum on a box."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from numbers import Integral, Real
from typing import Any

from scipy.optimize import OptimizeResult

from ..common.seeds import make_rng
from ..common.steps import drain
from ..common.validation import check_number
from .archive import Archive, Goal
from .objective import Objective
from .search import Callback, search_steps

DEFAULT_POINTS = 100_000
"""The economical mode's budget in points, so that endlessly rugged functions end too."""


def find_minima(
    fun: Callable,
    bounds: Any = None,
    args: tuple = (),
    jac: Callable | bool | None = None,
    method: str = "auto",
    rng: Any = None,
    *,
    constraints: Any = (),
    x0: Any = None,
    integrality: Any = None,
    within: float | None = None,
    maxfev: int | None = None,
    callback: Callback | None = None,
    workers: int | Callable = 1,
    vectorized: bool = False,
    options: dict[str, Any] | None = None,
) -> OptimizeResult:
    """Find every local minimum of a function on a box, those on its walls included.

    Parameters
    ----------
    fun : callable
        ``fun(x, *args) -> float`` for ``x`` of shape ``(d,)``; plain Python or numba-compiled.
        It is never called outside the box. NaN and infinity mark places to avoid.
    bounds : sequence of (low, high), or scipy.optimize.Bounds
        Finite limits. Equal limits hold a variable fixed. The functions in
        `swarmwidgets.functions` bring their own bounds and gradient.
    args : tuple
        Further arguments for ``fun`` and ``jac``.
    jac : callable, True or None
        ``jac(x, *args)`` gives the gradient; True means that ``fun`` returns
        ``(value, gradient)``; None uses finite differences.
    method : {"auto", "eigengap"}
        ``"auto"`` spends few calls and stops by itself. ``"eigengap"`` is the clustered particle
        swarm of Voglis and Lagaris.
    rng : int, numpy.random.Generator or None
        The source of randomness. The same seed gives the same result.
    constraints : dict, LinearConstraint, NonlinearConstraint, or a list of them
        As for `scipy.optimize.minimize`. Minima on their borders count.
    x0 : array of shape (d,) or (n, d), optional
        Points to descend from before any others.
    integrality : sequence of bool, optional
        Which variables must be whole numbers.
    within : float, optional
        Keep only the minima whose value is within this much of the lowest, and spend the calls on
        finding those. If ``maxfev`` is given too, all of it is used.
    maxfev : int, optional
        The most calls of ``fun``, finite differences included. For ``"auto"`` the default
        allows 100,000 points with their gradients.
    callback : callable, optional
        ``callback(intermediate_result)`` runs after each batch of samples and each new minimum.
        Return True or raise StopIteration to stop.
    workers : int or map-like callable
        Processes (-1 for all cores), or a function like `map`, for evaluating batches of points.
    vectorized : bool
        If True, ``fun`` takes ``(d, n)`` and returns ``(n,)``, and gradients are ``(d, n)``.
    options : dict, optional
        For ``"auto"``: ``min_samples`` (160 per dimension); raise it to catch smaller basins.
        For ``"eigengap"``: ``n_particles`` (1,024), ``n_steps`` (60), ``swarm`` ("modified" or
        "standard"), ``sigma`` (as a fraction of the box; the particle spacing), ``affinity``
        ("gradient" or "distance"), ``n_clusters`` (from the eigengap), ``clustering``
        ("kmedoids", "kmeans" or "fast-kmeans"), and the modified swarm's ``damping`` (0.73),
        ``own_pull`` (2.05), ``global_pull`` (0) and ``gradient_pull`` (2.05).

    Returns
    -------
    scipy.optimize.OptimizeResult
        ``xl`` and ``funl`` hold the verified minima, lowest first. Beside them, ``on_boundary``
        flags those on a wall or border, ``smooth`` those that passed Newton's test, ``found_at``
        gives the call count at which each was verified, and ``xl_error`` how far ``noise`` blurs
        it. ``levels`` has the distinct values and ``level`` each minimum's position in it, which
        groups symmetric copies. ``x`` and ``fun`` are the lowest point that a descent reached.
        ``flat`` and ``unverified`` list where descents ended without an isolated minimum, at the
        values ``flat_fun`` and ``unverified_fun``. ``status`` is 0 (finished), 1 (budget spent),
        2 (stopped by the callback), 3 (no minimum) or 4 (the swarm shows that some are missing),
        as ``message`` explains. Also ``success``, ``nfev``, ``njev`` and ``nit``; and for
        ``"eigengap"``, ``n_clusters``, ``eigenvalues``, ``particles`` and ``labels``.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> result = sw.find_minima(lambda x: (x[0] ** 2 - 1) ** 2 + x[0] / 4, [(-2, 2)], rng=0)
    >>> result.xl.round(3).tolist()
    [[-1.03], [0.967]]
    """
    if maxfev is not None and not (isinstance(maxfev, Real) and maxfev >= 1):
        raise ValueError(f"maxfev must be a number of at least 1; got {maxfev!r}.")
    if callback is not None and not callable(callback):
        raise TypeError(f"callback must be callable; got {type(callback).__name__}.")
    if vectorized and workers != 1:
        raise ValueError("Use either workers or vectorized=True: one call cannot be shared out.")
    goal = Goal(None if within is None else check_number("within", within), maxfev is not None)
    with _mapper(workers) as mapper:
        objective = Objective(
            fun, bounds, args, jac, vectorized, mapper, constraints, integrality, x0
        )
        if maxfev is not None or method == "auto":
            objective.calls.maxfev = maxfev or DEFAULT_POINTS * objective.calls_per_point
        archive = Archive(objective, make_rng(rng), goal)
        return drain(search_steps(archive, method, options or {}, callback), "Finding minima")


@contextmanager
def _mapper(workers: int | Callable) -> Iterator[Callable]:
    if callable(workers):
        yield workers
    elif not isinstance(workers, Integral) or workers == 0 or workers < -1:
        raise ValueError(f"workers must be positive, -1 or a map-like callable; got {workers!r}.")
    elif workers == 1:
        yield map
    else:
        # joblib, unlike multiprocessing, can send lambdas and functions defined in a notebook.
        from joblib import Parallel, delayed

        with Parallel(int(workers)) as pool:
            yield lambda function, points: pool(delayed(function)(x) for x in points)
