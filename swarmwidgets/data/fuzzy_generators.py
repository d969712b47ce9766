"""Artificial data for FCM-CDI and parallel universes, with the truth attached."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..common.seeds import make_rng
from ..common.validation import check_choice, check_count, check_number

if TYPE_CHECKING:
    from sklearn.utils import Bunch


class Layout(NamedTuple):
    """Round Gaussian clusters, the first of which is the dense one."""

    centers: list[tuple[float, float]]
    spreads: list[float]
    counts: list[int]


# A and B were searched for, so that the four objectives rank as in the FCM-CDI paper.
LAYOUTS = {
    "A": Layout([(10, 10), (5, 13), (9, 1)], [2, 2.25, 2.25], [500, 100, 100]),
    "B": Layout([(10, 10), (1, 12), (12, 2), (2, 3)], [2.25, 1.5, 1.5, 1.5], [400, 100, 100, 100]),
    "corner": Layout([(10, 10), (0, 10), (10, 0)], [2.5] * 3, [500, 100, 100]),
    "pair": Layout([(0, 0), (8, 0)], [2, 2], [1000, 100]),
    "square": Layout([(10, 10), (0, 10), (10, 0), (0, 0)], [2.5] * 4, [400, 100, 100, 100]),
}


def make_density_bias(
    layout: str = "corner",
    density_ratio: float | None = None,
    n_samples: int | None = None,
    random_state: Any = 0,
) -> "Bunch":
    """One dense Gaussian cluster beside sparse ones, whose FCM centres it attracts.

    Parameters
    ----------
    layout : {"corner", "pair", "square", "A", "B"}, default="corner"
        500/100/100, 1000/100 or 400/100/100/100 points. "A" and "B" stand in for the three and
        four clusters of the FCM-CDI paper.
    density_ratio : float, optional
        Points in the dense cluster per point in a sparse one, instead of the layout's ratio.
    n_samples : int, optional
        Points in all, instead of the layout's number.
    random_state : int, numpy Generator or None, default=0

    Returns
    -------
    Bunch
        ``data`` (n, 2), ``target`` (n,) and the true ``centers``.

    Examples
    --------
    >>> make_density_bias("pair", random_state=0).data.shape
    (1100, 2)
    """
    check_choice("layout", layout, LAYOUTS)
    centers, spreads, counts = (np.array(part, dtype=float) for part in LAYOUTS[layout])
    n = int(counts.sum()) if n_samples is None else check_count("n_samples", n_samples, len(counts))
    if density_ratio is not None:
        counts[0] = counts[1] * check_number("density_ratio", density_ratio, inclusive=False)
    sizes = np.maximum(1, counts * n // counts.sum()).astype(int)
    sizes[sizes.argmax()] += n - sizes.sum()
    target = np.repeat(np.arange(len(sizes)), sizes)
    # A stream per cluster: when the ratio changes, the points that stay do not move.
    seeds = make_rng(random_state).integers(2**63, size=len(sizes))
    streams = zip(map(np.random.default_rng, seeds), sizes, strict=True)
    scatter = np.vstack([rng.normal(size=(size, 2)) for rng, size in streams])
    data = centers[target] + spreads[target, None] * scatter
    return _bunch(data=data, target=target, centers=centers)


def make_universes(
    n_universes: int = 3,
    n_samples: int = 1400,
    *,
    n_clusters: int | Sequence[int] = 2,
    n_features: int | Sequence[int] = 2,
    spread: float = 0.04,
    noise: float = 0.0,
    overlap: float = 0.0,
    random_state: Any = 0,
) -> "Bunch":
    """Objects that cluster in one universe and are scattered evenly in all the others.

    Parameters
    ----------
    n_universes : int, default=3
    n_samples : int, default=1400
    n_clusters, n_features : int or one int per universe, default=2
        A universe may have 0 clusters. Every universe is a unit cube.
    spread : float, default=0.04
        Standard deviation of a cluster.
    noise : float, default=0
        Share of the objects that cluster nowhere.
    overlap : float, default=0
        Share of the other objects that also cluster in a second universe.
    random_state : int, numpy Generator or None, default=0

    Returns
    -------
    Bunch
        ``views`` and ``centers`` (an array per universe), ``target`` (clusters numbered across
        universes, -1 for noise), ``universe`` (-1 for noise) and ``members``, a boolean
        (n_samples, clusters) table that includes the second clusters.

    Examples
    --------
    >>> [view.shape for view in make_universes(2, 100, n_features=[2, 5]).views]
    [(100, 2), (100, 5)]
    """
    check_count("n_universes", n_universes)
    n = check_count("n_samples", n_samples)
    counts = _per_universe("n_clusters", n_clusters, n_universes, 0)
    features = _per_universe("n_features", n_features, n_universes, 1)
    check_number("spread", spread)
    for name, share in (("noise", noise), ("overlap", overlap)):
        if check_number(name, share) > 1:
            raise ValueError(f"{name} is a share, from 0 to 1; got {share!r}.")
    inhabited = np.flatnonzero(counts)
    if len(inhabited) < (2 if overlap else 1):
        raise ValueError("One universe must have clusters, and two if there is overlap.")

    rng = make_rng(random_state)
    first = np.cumsum(counts) - counts
    home = rng.integers(len(inhabited), size=n)
    away = (home + rng.integers(1, max(2, len(inhabited)), size=n)) % len(inhabited)
    universe, other = inhabited[home], inhabited[away]
    target = first[universe] + rng.integers(counts[universe])
    second = first[other] + rng.integers(counts[other])
    clustered = rng.random(n) >= noise
    twice = clustered & (rng.random(n) < overlap)
    members = np.zeros((n, counts.sum()), dtype=bool)
    members[clustered, target[clustered]] = members[twice, second[twice]] = True

    views, centers = [], []
    for start, count, width in zip(first, counts, features, strict=True):
        centers.append(_separate_centers(count, width, rng))
        views.append(rng.random((n, width)))
        rows, clusters = np.nonzero(members[:, start : start + count])
        views[-1][rows] = rng.normal(centers[-1][clusters], spread)
    target[~clustered] = universe[~clustered] = -1
    return _bunch(views=views, target=target, universe=universe, members=members, centers=centers)


def _bunch(**parts: Any) -> "Bunch":
    # Importing scikit-learn takes a second, which the other generators should not pay.
    from sklearn.utils import Bunch

    return Bunch(**parts)


def _per_universe(name: str, value: Any, universes: int, low: int) -> np.ndarray:
    values = [value] * universes if np.ndim(value) == 0 else list(value)
    if len(values) != universes:
        raise ValueError(f"{name} has {len(values)} entries for {universes} universes.")
    return np.array([check_count(name, entry, low) for entry in values])


def _separate_centers(count: int, features: int, rng: np.random.Generator) -> np.ndarray:
    """Centres in [0.15, 0.85], at least 0.3 apart, or as far apart as 2,000 draws allow."""
    from scipy.spatial.distance import pdist

    best, widest = np.empty((0, features)), -1.0
    for _ in range(2000):
        centers = rng.uniform(0.15, 0.85, (count, features))
        gap = pdist(centers).min(initial=np.inf)
        if gap > widest:
            best, widest = centers, gap
        if gap >= 0.3:
            break
    return best
