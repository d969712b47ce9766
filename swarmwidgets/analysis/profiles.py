"""Which features set a group of rows apart from the rest."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from ..data.prepare import Prepared
from ..data.scaling import column_quantiles
from .sampling import sample_clusters

QUANTILES = [0.05, 0.25, 0.5, 0.75, 0.95]
_CELLS = 50_000


@dataclass(frozen=True, eq=False)
class Profile:
    """The features that differ most between a group and the rest, strongest first.

    Attributes
    ----------
    columns : list of str
    effects : ndarray of shape (features,)
        Cliff's delta: 1 if every row of the group lies above every other row, -1 if below.
    values, percentiles : ndarray of shape (2, features, 5)
        The ``QUANTILES`` of the group and of the rest: in the original units, and as positions
        from 0 to 100 in the whole column.
    sampled : int or None
        How many rows were used, if not all.
    """

    columns: list[str]
    effects: NDArray[np.float64]
    values: NDArray[np.float64]
    percentiles: NDArray[np.float64]
    sampled: int | None

    def to_frame(self) -> pd.DataFrame:
        """The effects and both medians, a row per feature."""
        group, rest = self.values[:, :, 2]
        numbers = {"effect": self.effects, "median": group, "median of the rest": rest}
        return pd.DataFrame(numbers, index=self.columns)


def feature_profile(prepared: Prepared, group: ArrayLike, limit: int = 12) -> Profile | None:
    """Compare the rows in the boolean mask ``group`` with the others, on observed values only.

    Columns that the clustering did not use take part too, identifiers aside. Returns None if
    the group or the rest is empty.

    Examples
    --------
    >>> from swarmwidgets.data.prepare import prepare
    >>> table = prepare({"a": [1, 5, 2, 4], "b": [9, 8, 1, 2]})
    >>> feature_profile(table, [True, True, False, False]).columns
    ['b', 'a']
    """
    group = np.asarray(group, dtype=bool)
    if group.all() or not group.any():
        return None
    names = prepared.measured_columns
    size = max(200, _CELLS // len(names))
    sides = [sample_clusters(np.where(side, 0, -1), size) for side in (group, ~group)]
    inside = len(sides[0].rows)
    values = prepared.original(names, np.concatenate([side.rows for side in sides]))
    effects = cliffs_delta(pd.DataFrame(values).rank().to_numpy(), np.arange(len(values)) < inside)
    known = np.flatnonzero(~np.isnan(effects))
    # A difference seen in a few rows of a mostly empty column counts for less.
    strength = np.abs(effects) * np.sqrt(1 - np.isnan(values[:inside]).mean(axis=0))
    top = known[np.argsort(-strength[known], kind="stable")[:limit]]
    weights = np.concatenate([side.weights for side in sides])
    shown = values[:, top]
    ranks = (
        np.array([_percentiles(column, weights) for column in shown.T]).reshape(-1, len(shown)).T
    )
    quantiles, percentiles = (
        np.array([column_quantiles(side, QUANTILES).T for side in np.split(numbers, [inside])])
        for numbers in (shown, ranks)
    )
    sampled = None if len(values) == len(group) else len(values)
    return Profile([names[at] for at in top], effects[top], quantiles, percentiles, sampled)


def cliffs_delta(ranks: NDArray[Any], group: NDArray[np.bool_]) -> NDArray[np.float64]:
    """For each column of ``ranks``, from the rank sum of ``group``; NaN if a side has no value."""
    present = ~np.isnan(ranks)
    inside, rest = present[group].sum(axis=0), present[~group].sum(axis=0)
    wins = np.nansum(ranks[group], axis=0, dtype=float) - inside * (inside + 1) / 2
    return 2 * wins / np.where(inside * rest > 0, inside * rest, np.nan) - 1


def _percentiles(column: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    present = ~np.isnan(column)
    level = np.unique(column[present], return_inverse=True)[1]
    mass = np.bincount(level, weights[present])
    percentiles = np.full(len(column), np.nan)
    percentiles[present] = (100 * (np.cumsum(mass) - mass / 2) / mass.sum())[level]
    return percentiles
