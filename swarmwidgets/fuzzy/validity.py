"""Indices that help to choose a fuzzy partition's cluster count."""

import numpy as np
from scipy.spatial.distance import pdist
from scipy.special import entr

from .kernel import COST, MASS
from .rows import Rows


def validity_indices(rows: Rows, centers: np.ndarray, m: float) -> dict[str, float]:
    """Five classical indices of the partition that ``centers`` (in the rows' units) give."""
    clusters = len(centers)
    membership = rows.membership(centers, m)
    totals, _ = rows.sweep(centers, m)
    shares = rows.weights / rows.total_weight
    coefficient = float(shares @ (membership**2).sum(axis=1))
    cost = totals[:, COST].sum()
    closest = pdist(centers, "sqeuclidean").min(initial=np.inf)
    scatter = totals[:, MASS] @ ((centers - shares @ rows.points) ** 2).sum(axis=1)
    several = clusters > 1
    xie_beni = float(cost / rows.total_weight / closest) if closest > 0 else np.inf
    return {
        "partition_coefficient": coefficient,
        "modified_partition_coefficient": (
            (clusters * coefficient - 1) / (clusters - 1) if several else np.nan
        ),
        "partition_entropy": float(shares @ entr(membership).sum(axis=1)),
        "xie_beni": xie_beni if several else np.nan,
        "fukuyama_sugeno": float(cost - scatter) * rows.units.length * rows.units.length,
    }
