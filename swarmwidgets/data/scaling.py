"""Put columns on comparable scales, and fill the gaps in them. Both work in place."""

import numpy as np
from numpy.typing import NDArray

from .roles import are_coordinates

Matrix = NDArray[np.float64]

NEIGHBOURS = 7
# A column that varies by less than this share of its values is constant, but for rounding.
_ROUNDING = 1e-14
_DONORS = 2000
_SAMPLE_CELLS = 1_000_000


def even_sample(values: Matrix, rows: int) -> Matrix:
    """At most ``rows`` rows, the same ones on every call."""
    if len(values) <= rows:
        return values
    return values[np.sort(np.random.default_rng(0).choice(len(values), rows, replace=False))]


def _sample(values: Matrix) -> Matrix:
    return even_sample(values, max(200, _SAMPLE_CELLS // values.shape[1]))


def unlike_units(values: Matrix, names: list[str]) -> tuple[str, str, float] | None:
    """The widest column, a narrow one and the ratio of their spreads, if one drowns the other.

    Coordinates may differ much more than named measurements before they count as unlike.
    """
    sample = _sample(values)
    origin = np.fmin.reduce(sample)
    spread = np.ma.masked_invalid(sample - origin).std(axis=0).filled(0)
    spread[spread <= _ROUNDING * np.abs(origin)] = 0
    order = np.argsort(spread, kind="stable")[np.count_nonzero(spread == 0) :]
    if len(order) < 2:
        return None
    quantile, limit = (0.5, 50) if are_coordinates(names) else (0.1, 10)
    widest, narrow = order[-1], order[int(quantile * (len(order) - 1))]
    ratio = spread[widest] / spread[narrow]
    return (names[widest], names[narrow], ratio) if ratio > limit else None


def column_quantiles(values: Matrix, levels: list[float]) -> Matrix:
    """Column quantiles that skip NaN; one sort, where ``nanquantile`` loops over the columns."""
    ordered = np.sort(values, axis=0)
    last = np.maximum(np.count_nonzero(~np.isnan(values), axis=0) - 1, 0)
    position = np.outer(levels, last)
    below = np.take_along_axis(ordered, np.floor(position).astype(int), axis=0)
    above = np.take_along_axis(ordered, np.ceil(position).astype(int), axis=0)
    return below + (above - below) * (position % 1)


def long_tailed(values: Matrix) -> NDArray[np.bool_]:
    """Columns that are skewed in the middle as well as at the end, which one outlier is not."""
    low, lower, median, upper, high = column_quantiles(
        _sample(values), [0.05, 0.25, 0.5, 0.75, 0.95]
    )
    # Limits that no ratio of small counts equals, so that rounding cannot tip the answer.
    return (
        (high - median > 5.003 * (median - low))
        & (upper - median > 2.003 * (median - lower))
        & (median > low)
    )


def scale(values: Matrix, method: str) -> None:
    """Apply one of the scalings to every column. NaN stays NaN."""
    if method == "signed_log":
        values[:] = np.sign(values) * np.log10(1 + np.abs(values))
    elif method == "robust":
        lower, median, upper = column_quantiles(even_sample(values, 100_000), [0.25, 0.5, 0.75])
        _standardise(values, median, (upper - lower) / 1.349)
    elif method in ("standard", "balanced"):
        for column in np.flatnonzero(long_tailed(values)) if method == "balanced" else ():
            values[:, column] = unitless_log(values[:, column])
        _standardise(values)


def unitless_log(column: Matrix) -> Matrix:
    """A logarithm that does not depend on the column's unit or origin."""
    excess = column - np.nanmin(column)
    return np.log1p(excess / np.quantile(excess[excess > 0], 0.1))


def _standardise(
    values: Matrix, centre: Matrix | None = None, spread: Matrix | None = None
) -> None:
    """Subtract ``centre`` and divide by ``spread``; the mean and deviation stand in for them."""
    origin = np.fmin.reduce(values)
    values -= origin
    missing = np.isnan(values)
    count = len(values) - np.count_nonzero(missing, axis=0) if missing.any() else len(values)
    values[missing] = 0
    mean = values.sum(axis=0) / count
    values -= mean
    values[missing] = 0
    deviation = np.sqrt(np.einsum("ij,ij->j", values, values) / count)
    if centre is not None and spread is not None:
        values += mean + origin - centre
        deviation = np.where(spread > 0, spread, deviation)
    values /= np.where(deviation > _ROUNDING * np.abs(origin), deviation, np.inf)
    values[missing] = np.nan


def neighbours_are_affordable(missing: NDArray[np.bool_]) -> bool:
    """Whether filling from the nearest rows takes about a second or less."""
    rows, columns = missing.shape
    incomplete = np.count_nonzero(missing.any(axis=1))
    work = min(rows, _DONORS) * (incomplete * (2 + columns / 50) + np.count_nonzero(missing))
    return columns > 1 and rows > NEIGHBOURS and work < 1e8


def fill(values: Matrix, missing: NDArray[np.bool_], method: str) -> None:
    """Replace the ``missing`` cells by their column's mean or median, or from the nearest rows."""
    if method == "knn":
        _fill_from_neighbours(values, missing)
    average = np.mean if method == "mean" else np.median
    for column in np.flatnonzero(missing.any(axis=0)):
        cells = values[:, column]
        gaps = np.isnan(cells)
        cells[gaps] = average(cells[~gaps])


def _fill_from_neighbours(values: Matrix, missing: NDArray[np.bool_]) -> None:
    from sklearn.impute import KNNImputer

    # Centred, because the imputer's distances lose their digits far from the origin.
    origin = np.fmin.reduce(values)
    donors = even_sample(values, _DONORS) - origin
    known = np.flatnonzero(~np.isnan(donors).all(axis=0))
    imputer = KNNImputer(n_neighbors=NEIGHBOURS).fit(donors[:, known])
    incomplete = np.flatnonzero(missing.any(axis=1))
    for rows in np.array_split(incomplete, 1 + len(incomplete) // 2000):
        cells = np.ix_(rows, known)
        filled = imputer.transform(values[cells] - origin[known]) + origin[known]
        values[cells] = np.where(missing[cells], filled, values[cells])
