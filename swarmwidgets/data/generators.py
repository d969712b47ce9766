"""Classic shapes on which clustering methods differ.

Every generator returns a DataFrame with the columns ``x1``, ``x2``, ... and ``label``, in random
row order. The default seed is fixed, so that a class sees the same table; pass
``random_state=None`` for a new one each time.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..common.seeds import make_rng
from ..common.validation import check_choice


def make_blobs(
    n_samples: int = 420,
    *,
    n_clusters: int = 7,
    n_features: int = 3,
    separation: float = 10.0,
    random_state: Any = 0,
) -> pd.DataFrame:
    """Well-separated round clusters of equal size.

    Parameters
    ----------
    n_samples, n_clusters, n_features : int
    separation : float
        Distance between the two closest centres, in standard deviations of a cluster.
    random_state : int or numpy Generator, optional

    Examples
    --------
    >>> list(make_blobs(n_features=2).columns)
    ['x1', 'x2', 'label']
    """
    if n_clusters < 1 or n_features < 1:
        raise ValueError("n_clusters and n_features must be at least 1.")
    rng = make_rng(random_state)
    centres = separation * _spread_centres(n_clusters, n_features, rng)
    return _gaussians(centres, [1] * n_clusters, _sizes(n_samples, [1] * n_clusters), rng)


def make_touching_blobs(n_samples: int = 400, *, random_state: Any = 0) -> pd.DataFrame:
    """Four balls at the corners of a tetrahedron that almost touch. Single linkage chains them.

    Examples
    --------
    >>> make_touching_blobs()["label"].nunique()
    4
    """
    rng = make_rng(random_state)
    corners = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]) / np.sqrt(2)
    sizes = _sizes(n_samples, [1] * 4)
    balls = [
        corner + 0.97 * _directions(size, 3, rng) * np.sqrt(rng.random((size, 1)))
        for corner, size in zip(corners, sizes, strict=True)
    ]
    return _table(balls, rng)


def make_rings(n_samples: int = 800, *, noise: float = 0.06, random_state: Any = 0) -> pd.DataFrame:
    """Two interlocked rings of radius 1, which no plane separates and no flat map shows whole.

    Examples
    --------
    >>> make_rings(200).shape
    (200, 4)
    """
    rng = make_rng(random_state)
    rings = []
    for ring, size in enumerate(_sizes(n_samples, [1, 1])):
        # One row in each equal arc, so that chance leaves no gap in a ring.
        angles = 2 * np.pi * (np.arange(size) + rng.random(size)) / size
        points = rng.normal(0, noise, (size, 3))
        points[:, 0] += np.cos(angles) + ring
        points[:, 1 + ring] += np.sin(angles)
        rings.append(points)
    return _table(rings, rng)


def make_core_and_shell(n_samples: int = 800, *, random_state: Any = 0) -> pd.DataFrame:
    """A dense core inside a thin, sparse sphere. Both have the same centre, which defeats k-means.

    Examples
    --------
    >>> make_core_and_shell()["label"].value_counts().tolist()
    [400, 400]
    """
    rng = make_rng(random_state)
    inner, outer = _sizes(n_samples, [1, 1])
    shell = _directions(outer, 3, rng) * rng.normal(1, 0.03, (outer, 1))
    return _table([rng.normal(0, 0.09, (inner, 3)), shell], rng)


def make_outliers(
    n_samples: int = 400, *, n_outliers: int = 8, random_state: Any = 0
) -> pd.DataFrame:
    """Three clusters, and ``n_outliers`` lone rows far from them with the label -1.

    Examples
    --------
    >>> int((make_outliers(n_outliers=5)["label"] == -1).sum())
    5
    """
    if n_outliers < 0:
        raise ValueError(f"n_outliers cannot be negative; got {n_outliers}.")
    rng = make_rng(random_state)
    centres = 6 * np.array([[1, 0], [-0.5, 0.87], [-0.5, -0.87]])
    sizes = _sizes(n_samples - n_outliers, [1] * 3)
    clusters = [rng.normal(at, 1, (size, 2)) for at, size in zip(centres, sizes, strict=True)]
    angles = 2 * np.pi * (np.arange(n_outliers) + rng.uniform(0, 0.5, n_outliers))
    angles /= max(1, n_outliers)
    lone = np.column_stack([np.cos(angles), np.sin(angles)]) * rng.uniform(20, 28, (n_outliers, 1))
    table = _table([*clusters, lone], rng)
    return table.assign(label=table["label"].replace(3, -1))


def make_unequal_density(n_samples: int = 600, *, random_state: Any = 0) -> pd.DataFrame:
    """Two tight clusters side by side and a wide one, so that no single distance cuts all three.

    Examples
    --------
    >>> make_unequal_density()["label"].value_counts().tolist()
    [300, 180, 120]
    """
    rng = make_rng(random_state)
    centres = np.array([[0, 1.2], [0, -1.2], [9, 0]])
    return _gaussians(centres, [0.25, 0.25, 1.6], _sizes(n_samples, [5, 2, 3]), rng)


def make_no_structure(
    n_samples: int = 600, *, n_features: int = 3, kind: str = "uniform", random_state: Any = 0
) -> pd.DataFrame:
    """Rows without clusters; every label is 0.

    Parameters
    ----------
    n_samples, n_features : int
    kind : {"uniform", "gaussian", "skewed", "sphere"}
        A cube, one Gaussian, log-normal columns, or the surface of a ball.
    random_state : int or numpy Generator, optional

    Examples
    --------
    >>> make_no_structure(kind="sphere")["label"].nunique()
    1
    """
    rng = make_rng(random_state)
    shape = (_sizes(n_samples, [1])[0], n_features)
    kinds = {
        "uniform": lambda: rng.random(shape),
        "gaussian": lambda: rng.standard_normal(shape),
        "skewed": lambda: rng.lognormal(0, 0.6, shape),
        "sphere": lambda: _directions(*shape, rng),
    }
    check_choice("kind", kind, kinds)
    return _table([kinds[kind]()], rng)


def _sizes(total: int, shares: Sequence[int]) -> list[int]:
    if total < sum(shares):
        raise ValueError(f"This shape needs at least {sum(shares)} rows in clusters; got {total}.")
    return np.diff(np.cumsum([0, *shares]) * total // sum(shares)).tolist()


def _directions(count: int, n_features: int, rng: np.random.Generator) -> np.ndarray:
    points = rng.standard_normal((count, n_features))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def _spread_centres(count: int, n_features: int, rng: np.random.Generator) -> np.ndarray:
    """Evenly scattered points, of which the closest two are 1 apart."""
    candidates = rng.uniform(-1, 1, (50 * count, n_features))
    gaps = np.full(len(candidates), np.inf)
    chosen, closest = [], 1.0
    for _ in range(count):
        chosen.append(candidates[gaps.argmax()])
        closest = gaps.max() if len(chosen) > 1 else closest
        gaps = np.minimum(gaps, np.linalg.norm(candidates - chosen[-1], axis=1))
    return np.array(chosen) / closest


def _gaussians(
    centres: np.ndarray, spreads: Sequence[float], sizes: Sequence[int], rng: np.random.Generator
) -> pd.DataFrame:
    clusters = [
        rng.normal(centre, spread, (size, len(centre)))
        for centre, spread, size in zip(centres, spreads, sizes, strict=True)
    ]
    return _table(clusters, rng)


def _table(clusters: Sequence[np.ndarray], rng: np.random.Generator) -> pd.DataFrame:
    labels = np.repeat(np.arange(len(clusters)), [len(cluster) for cluster in clusters])
    order = rng.permutation(len(labels))
    points = np.concatenate(clusters)[order]
    names = [f"x{column + 1}" for column in range(points.shape[1])]
    return pd.DataFrame(points, columns=names).assign(label=labels[order])
