"""Give a column of few values as much say as it shares with the other columns.

Such a column leaves empty space between its values, which a density method takes for clusters.
Its image, Guttman's name for its linear prediction from the other columns, does not.

A column is a block of features here: one for a number or a flag, and one per level of a category.
``owners`` holds each feature's column, in ascending order.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .scaling import Matrix

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

# The share of variance that a relation must explain. Large tables make weaker ones significant.
_LEAST_SHARE = 0.02
# The chance that an unrelated column is taken as related.
_FALSE_ALARMS = 0.001
# Two columns restate each other when one explains this much of the other.
_RESTATED = 0.98
_LEAST_RIDGE = 0.05
_MOST_BENDS, _ROWS_PER_TERM = 8, 20


@dataclass(frozen=True)
class Relations:
    """How the columns bear on each other. Each array has an entry per column."""

    is_related: Mask
    predicts: Mask
    """Whether the images of others draw on it."""
    sources: Indices
    """The same for columns that say one thing, and so must not predict each other."""


def relations(sample: Matrix, owners: Indices, is_discrete: Mask) -> Relations:
    """Test each discrete column against the numbers, and against what those leave of the rest."""
    rows, white = len(sample), _whitened(sample, owners)
    shared, freedom = _shared(white, owners)
    sources = _sources(sample, owners, is_discrete, shared, freedom)
    is_number = ~is_discrete & (freedom > 0)
    follows = _tested(shared, freedom, rows, np.outer(is_discrete, is_number))[1]

    basis = white[:, is_number[owners]]
    if 0 < basis.shape[1] < rows / 4:
        # With bends, or all that mark the middle one of three groups would seem to know more.
        bends = min(_MOST_BENDS, min(rows, 2000) // (_ROWS_PER_TERM * basis.shape[1]))
        knots = np.linspace(-np.sqrt(3), np.sqrt(3), bends + 2)[:-1]
        basis = np.hstack([np.maximum(basis, knot) for knot in knots])
        basis -= basis.mean(axis=0)
        left = white - basis @ np.linalg.lstsq(basis, white)[0]
        before, after = (np.bincount(owners, (part**2).sum(axis=0)) for part in (white, left))
        white = left * np.sqrt(before / np.maximum(after, _LEAST_SHARE * before + 1))[owners]
        shared, rows = _shared(white, owners)[0], rows - basis.shape[1]
    offered = np.outer(is_discrete, is_discrete) & (sources[:, None] != sources)
    pairs, joins = _tested(shared, freedom, rows, offered)
    # Two that only predict each other would swap their gaps, and cut up the numbers' groups.
    if np.count_nonzero(is_number) > 1:
        partners = {one: set(sources[pairs[sources == one].any(axis=0)]) for one in set(sources)}
        for source, others in partners.items():
            if len(others) == 1 and len(partners[min(others)]) == 1:
                joins[sources == source] = False
        joins &= len(set(sources[joins])) > 2
    return Relations(follows | joins, joins | ~is_discrete, sources)


def _shared(white: Matrix, owners: Indices) -> tuple[Matrix, Matrix]:
    """Each pair of columns' summed squared correlations, and each one's degrees of freedom."""
    covariance = white.T @ white / len(white)
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    shared = np.add.reduceat(np.add.reduceat(covariance**2, starts, axis=0), starts, axis=1)
    return shared, np.bincount(owners, np.diag(covariance)).round().astype(float)


def _tested(shared: Matrix, freedom: Matrix, rows: int, offered: Mask) -> tuple[Mask, Mask]:
    """The related ones among the ``offered`` pairs, and the columns with any relation."""
    from scipy.special import chdtrc

    # Pearson's test of each pair finds one strong relation.
    expected = np.maximum(np.outer(freedom, freedom), 1)
    chance = chdtrc(expected, rows * shared) * offered.sum(axis=1, keepdims=True)
    pairs = offered & (chance < _FALSE_ALARMS) & (shared - expected / rows >= _LEAST_SHARE)
    # Their sum finds many weak ones. Its distribution is Satterthwaite's approximation.
    total, mean = rows * (shared * offered).sum(axis=1), freedom * (offered @ freedom)
    variance = 2 * freedom * ((offered @ shared) * offered).sum(axis=1)
    factor = np.maximum(variance, 1) / np.maximum(2 * mean, 1)
    in_sum = chdtrc(np.maximum(mean, 1) / factor, total / factor) < _FALSE_ALARMS
    return pairs, pairs.any(axis=1) | (in_sum & ((total - mean) / rows >= _LEAST_SHARE * freedom))


def _whitened(sample: Matrix, owners: Indices) -> Matrix:
    """Features whose squared covariances add up to χ² / rows. Ranks keep outliers harmless."""
    is_level = np.bincount(owners)[owners] > 1
    values = sample.copy()
    values[:, ~is_level] = pd.DataFrame(sample[:, ~is_level]).rank().to_numpy()
    mean = np.ma.masked_invalid(values).mean(axis=0).filled(0)
    values = np.nan_to_num(values - mean)
    variance = (values**2).mean(axis=0) / np.where(is_level & (mean < 1), 1 - mean, 1)
    return values / np.sqrt(np.where(variance > 0, variance, np.inf))


def _sources(
    sample: Matrix, owners: Indices, is_discrete: Mask, shared: Matrix, freedom: Matrix
) -> Indices:
    """For each column, the first that says the same: a town and its region, or a set of dummies."""
    from scipy.sparse.csgraph import connected_components

    same = shared >= _RESTATED * np.maximum(np.minimum.outer(freedom, freedom), 1)
    same &= np.outer(is_discrete, is_discrete)
    taken = None
    for column in range(len(freedom)):
        cells = np.nan_to_num(sample[:, owners == column])
        if not is_discrete[column] or cells.shape[1] > 1 or not np.isin(cells, (0, 1)).all():
            taken = None
        elif taken is not None and not (taken * cells).any():
            same[column - 1, column], taken = True, taken + cells
        else:
            taken = cells
    labels = connected_components(same, directed=False)[1]
    return np.unique(labels, return_index=True)[1][labels]


def image_weights(sample: Matrix, sources: Indices, predicts: Mask, targets: Mask) -> Matrix:
    """The ridge weights that predict each target feature from those of the other ``sources``.

    ``sample`` is centred, and each column has a total variance of 1. The result has a row and a
    column per feature. One inverse serves all targets.
    """
    rows, width = sample.shape
    covariance, used = sample.T @ sample / rows, np.flatnonzero(predicts)
    ridge = _LEAST_RIDGE + len(set(sources[used])) / rows
    precision = np.linalg.inv(covariance[np.ix_(used, used)] + ridge * np.eye(len(used)))
    weights = np.zeros((width, width))
    for source in set(sources[targets]):
        wanted, own = np.flatnonzero(targets & (sources == source)), sources[used] == source
        fitted = precision @ covariance[np.ix_(used, wanted)]
        # The same regression without the source's own features.
        fitted -= precision[:, own] @ np.linalg.solve(precision[np.ix_(own, own)], fitted[own])
        weights[np.ix_(used[~own], wanted)] = fitted[~own]
    return weights
