"""Check a clustering against the distances it came from: the ordered heatmap and silhouettes."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.cluster.hierarchy import leaves_list, linkage
from scipy.spatial.distance import squareform

from .sampling import sample_clusters

if TYPE_CHECKING:
    from ..dbs.space.base import Space

HEATMAP_ROWS = 400
SILHOUETTE_ROWS = 1500


@dataclass(frozen=True, eq=False)
class OrderedDistances:
    """Distances between ``rows``, which are grouped by label with outliers last."""

    rows: NDArray[np.intp]
    labels: NDArray[np.intp]
    distances: NDArray[np.float64]
    total: int


@dataclass(frozen=True, eq=False)
class Silhouettes:
    """Silhouettes of ``rows``, grouped by label, best first.

    ``weights`` says how many of the ``total`` clustered rows each stands for, and ``nearest`` is
    the other cluster that it is closest to.
    """

    rows: NDArray[np.intp]
    labels: NDArray[np.intp]
    values: NDArray[np.float64]
    nearest: NDArray[np.intp]
    weights: NDArray[np.float64]
    total: int

    @property
    def mean(self) -> float:
        """The mean silhouette of all clustered rows."""
        return float(np.average(self.values, weights=self.weights))

    @property
    def cluster_means(self) -> dict[int, float]:
        """The mean silhouette of each cluster."""
        return {int(k): float(self.values[self.labels == k].mean()) for k in np.unique(self.labels)}


def ordered_distances(
    space: "Space", labels: ArrayLike, size: int = HEATMAP_ROWS
) -> OrderedDistances:
    """The distance matrix ordered by cluster, for about ``size`` rows at most.

    Within a cluster, similar rows are put side by side, so a hidden split shows as two blocks.

    Examples
    --------
    >>> from swarmwidgets.dbs.space import make_space
    >>> ordered_distances(make_space([[0], [9], [1]]), [0, 1, 0]).distances.round().tolist()
    [[0.0, 1.0, 9.0], [1.0, 0.0, 8.0], [9.0, 8.0, 0.0]]
    """
    sample = sample_clusters(labels, size, outliers=True)
    distances = space.block(sample.rows, sample.rows).astype(float)
    np.fill_diagonal(distances, 0)
    order = np.arange(len(sample.rows))
    for start, stop in pairwise(run_edges(sample.labels)):
        if stop - start > 2:
            within = squareform(distances[start:stop, start:stop], checks=False)
            order[start:stop] = start + leaves_list(linkage(within, "average"))
    ordered = distances[np.ix_(order, order)] * space.scale
    return OrderedDistances(sample.rows[order], sample.labels, ordered, sample.total)


def silhouettes(
    space: "Space", labels: ArrayLike, size: int = SILHOUETTE_ROWS
) -> Silhouettes | None:
    """Rousseeuw's silhouettes: exact up to ``size`` rows, and from a sample beyond.

    Outliers take no part. Returns None when there are fewer than two clusters.

    Examples
    --------
    >>> from swarmwidgets.dbs.space import make_space
    >>> round(silhouettes(make_space([[0], [1], [9], [10]]), [0, 0, 1, 1]).mean, 2)
    0.89
    """
    sample = sample_clusters(labels, size)
    edges = run_edges(sample.labels)
    sizes = np.diff(edges)
    if len(sizes) < 2:
        return None
    distances = space.block(sample.rows, sample.rows)
    np.fill_diagonal(distances, 0)
    sums = np.add.reduceat(distances, edges[:-1], axis=1, dtype=float)
    everyone, own = np.arange(len(sums)), np.repeat(np.arange(len(sizes)), sizes)
    within = sums[everyone, own] / np.maximum(sizes[own] - 1, 1)
    means = sums / sizes
    means[everyone, own] = np.inf
    between = means.min(axis=1)
    larger = np.maximum(within, between)
    is_defined = (sizes[own] > 1) & (larger > 0)
    values = np.divide(between - within, larger, out=np.zeros(len(own)), where=is_defined)
    order = np.lexsort((-values, own))
    nearest = sample.labels[edges[means.argmin(axis=1)]]
    return Silhouettes(
        sample.rows[order],
        sample.labels,
        values[order],
        nearest[order],
        sample.weights,
        sample.total,
    )


def run_edges(labels: NDArray[np.intp]) -> NDArray[np.intp]:
    """Where each run of equal labels starts, and where the last one ends."""
    return np.concatenate([[0], np.flatnonzero(np.diff(labels)) + 1, [len(labels)]]).astype(np.intp)
