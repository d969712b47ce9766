"""Which features set a group of rows apart from the rest."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from ..data.prepare import Prepared
from ..data.scaling import column_quantiles
from ..data.wording import Wording
from .sampling import sample_clusters

QUANTILES = [0.05, 0.25, 0.5, 0.75, 0.95]
_CELLS = 50_000
_DIGITS = 3


@dataclass(frozen=True, eq=False)
class Profile:
    """The features that differ most between a group and the rest, strongest first.

    Attributes
    ----------
    columns : list of str
    titles : list of str
        The column's name or, for a category, a claim such as "contract is monthly".
    texts : list of (str, str)
        What is typical of the group and of the rest: medians, or shares such as "72%".
    effects : ndarray of shape (features,)
        Cliff's delta: 1 if every row of the group lies above every other row, -1 if below. For a
        flag or a category's level, that is the difference between the two shares.
    shares : ndarray of shape (2, features)
        The share of the group and of the rest that the title is true of. NaN for a number.
    values, percentiles : ndarray of shape (2, features, 5)
        The ``QUANTILES`` of the group and of the rest: in the original units, and as positions
        from 0 to 100 in the whole column. For a share, ``values`` are NaN, and the box of
        ``percentiles`` is a bar from 0 to the percentage.
    sampled : int or None
        How many rows were used, if not all.
    """

    columns: list[str]
    titles: list[str]
    texts: list[tuple[str, str]]
    effects: NDArray[np.float64]
    shares: NDArray[np.float64]
    values: NDArray[np.float64]
    percentiles: NDArray[np.float64]
    sampled: int | None
    _wordings: list[Wording]

    def to_frame(self) -> pd.DataFrame:
        """The effect and both medians, or both shares, a row per title."""
        frame = pd.DataFrame({"effect": self.effects}, index=self.titles)
        for name, medians in zip(
            ("median", "median of the rest"), self.values[..., 2], strict=True
        ):
            frame[name] = [
                wording.value(median) if wording.levels and not np.isnan(median) else median
                for wording, median in zip(self._wordings, medians, strict=True)
            ]
        if not np.isnan(self.shares).all():
            frame["share"], frame["share of the rest"] = self.shares
        return frame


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
    levels = {}
    for at, name in enumerate(names):
        if prepared.kinds[name] == "category":
            levels[name] = _telling_level(values[:, at], inside)
            known = ~np.isnan(values[:, at])
            values[known, at] = values[known, at] == levels[name]
    effects = cliffs_delta(pd.DataFrame(values).rank().to_numpy(), np.arange(len(values)) < inside)
    compared = np.flatnonzero(~np.isnan(effects))
    # A difference seen in a few rows of a mostly empty column counts for less.
    strength = np.abs(effects) * np.sqrt(1 - np.isnan(values[:inside]).mean(axis=0))
    top = compared[np.argsort(-strength[compared], kind="stable")[:limit]]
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
    columns = [names[at] for at in top]
    wordings = list(map(prepared.wording, columns, shown.T))
    titles, texts, shares = list(columns), [], np.full((2, len(top)), np.nan)
    for at, (name, wording) in enumerate(zip(columns, wordings, strict=True)):
        both = np.split(shown[:, at], [inside])
        if wording.is_nominal:
            shares[:, at] = [np.nanmean(side) for side in both]
            quantiles[:, at] = np.nan
            percentiles[:, at] = np.outer(100 * shares[:, at], [0, 0, 1, 1, 1])
            titles[at] = f"{name} is {wording.levels[levels[name]]}" if name in levels else name
            texts.append((_percent(shares[0, at]), _percent(shares[1, at])))
        else:
            quantiles[:, at, 2] = [wording.typical(side) for side in both]
            texts.append(_median_texts(wording, *quantiles[:, at, 2]))
    return Profile(
        columns, titles, texts, effects[top], shares, quantiles, percentiles, sampled, wordings
    )


def _telling_level(codes: NDArray[np.float64], inside: int) -> int:
    """The level whose share in the group, the first ``inside`` rows, most exceeds the rest's."""
    own, rest = (pd.Series(side).value_counts(normalize=True) for side in np.split(codes, [inside]))
    excess = own.sub(rest, fill_value=0).sort_index()
    if not len(excess):
        return 0
    # That a group lacks a level says more if the group is spread over many others.
    return int(excess.idxmax() if excess.max() >= -excess.min() / 2 else excess.idxmin())


def _percent(share: float) -> str:
    """0% and 100% are kept for none and all."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _median_texts(wording: Wording, group: float, rest: float) -> tuple[str, str]:
    """With as many digits as it takes to tell the two apart."""
    if wording.kind == "date":
        group, rest = np.floor([group, rest])
    for digits in range(_DIGITS, 16):
        texts = wording.text(group, digits), wording.text(rest, digits)
        if texts[0] != texts[1] or np.isclose(group, rest, rtol=1e-12, atol=0):
            break
    return texts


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
