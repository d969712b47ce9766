"""Put columns on comparable scales."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bookkeeping import are_coordinates

Matrix = NDArray[np.float64]

# A column that varies by less than this share of its values is constant, but for rounding.
_ROUNDING = 1e-14
_SAMPLE_CELLS = 1_000_000
# Ratios of standard deviations past which columns are in unlike units; see docs/tables.md.
_NAMED_RATIO, _COORDINATE_RATIO, _TWO_UNITS_RATIO, _MIXED_RATIO = 10, 50, 100, 3
# More wide columns than this beside short scales are the busy pixels or genes of one matrix.
_MOST_BESIDE_SHORT_SCALES = 10


def even_sample(values: NDArray[Any], rows: int) -> NDArray[Any]:
    """At most ``rows`` rows, the same ones on every call."""
    if len(values) <= rows:
        return values
    return values[np.sort(np.random.default_rng(0).choice(len(values), rows, replace=False))]


def _sample(values: Matrix) -> Matrix:
    return even_sample(values, max(200, _SAMPLE_CELLS // values.shape[1]))


def extremes(values: Matrix, which: np.ufunc) -> Matrix:
    """Each column's ``np.fmin`` or ``np.fmax``."""
    # NumPy is slow on short rows, so 64 of them are laid end to end.
    whole, width = len(values) // 64 * 64, values.shape[1]
    if whole and values.flags.c_contiguous:
        folded = which.reduce(values[:whole].reshape(whole // 64, 64 * width)).reshape(64, width)
        values = np.vstack([folded, values[whole:]])
    return which.reduce(values)


def deviations(values: Matrix) -> Matrix:
    """Each column's standard deviation in a sample, skipping NaN; 0 if it is constant."""
    sample = _sample(values)
    origin = extremes(sample, np.fmin)
    spread = np.nan_to_num(_moments(sample, Scale.identity(len(origin)), origin)[1])
    spread[spread <= _ROUNDING * np.abs(origin)] = 0
    return spread


def unlike_units(
    values: Matrix, names: list[str], is_short: NDArray[np.bool_], is_mixed: bool
) -> tuple[str, str, float] | None:
    """The widest column, a narrow one and the ratio of their spreads, if one drowns the other.

    Coordinates may differ much more than named measurements before they count as unlike.
    ``is_short`` marks the columns with few values. Numbers beside categories (``is_mixed``)
    seldom share a unit, and may differ least.
    """
    spread = deviations(values)
    order = np.argsort(spread, kind="stable")[np.count_nonzero(spread == 0) :]
    if len(order) < 2:
        return None
    widest, last = order[-1], len(order) - 1
    if is_mixed:
        limits = [(order[last // 10], _MIXED_RATIO)]
    elif not are_coordinates(names):
        limits = [(order[last // 10], _NAMED_RATIO)]
    else:
        limits = [(order[last // 2], _COORDINATE_RATIO)]
        # The wide columns may be the majority. Pixels that are nearly always blank do not count.
        lower, upper = column_quantiles(even_sample(values, 200), [0.25, 0.75])
        if len(busy := order[(upper > lower)[order]]) > 2:
            limits.append((busy[max(1, len(busy) // 10)], _TWO_UNITS_RATIO))
    short = order[is_short[order]]
    if len(short) and len(order) - len(short) <= min(len(short), _MOST_BESIDE_SHORT_SCALES):
        # Counts widen by degrees. Age beside survey items is a leap.
        upper = spread[order][spread[order] >= spread[short[-1]]]
        if (upper[1:] > _MIXED_RATIO * upper[:-1]).any():
            limits.append((short[-1], _MIXED_RATIO))
    for narrow, limit in limits:
        if (ratio := spread[widest] / spread[narrow]) > limit:
            return names[widest], names[narrow], ratio
    return None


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


@dataclass(frozen=True, eq=False)
class Scale:
    """For each column, an optional logarithm, and then ``(x - centre) / spread``.

    The logarithm is ln(1 + (x - log_origin) / log_unit), mirrored below the origin. A
    ``log_unit`` of 0 means none, and an infinite ``spread`` a constant column.
    """

    log_origin: Matrix
    log_unit: Matrix
    centre: Matrix
    spread: Matrix

    @classmethod
    def identity(cls, width: int) -> "Scale":
        """The scale that changes nothing."""
        return cls(np.zeros(width), np.zeros(width), np.zeros(width), np.ones(width))

    def apply(self, values: Matrix) -> None:
        """Scale ``values`` in place. NaN stays NaN."""
        self.take_logarithms(values)
        if self.centre.any() or (self.spread != 1).any():
            values -= self.centre
            values /= self.spread

    def take_logarithms(self, values: Matrix) -> None:
        """The first half of `apply`."""
        for at in np.flatnonzero(self.log_unit):
            excess = (values[:, at] - self.log_origin[at]) / self.log_unit[at]
            values[:, at] = np.copysign(np.log1p(np.abs(excess)), excess)

    def undo(self, points: Matrix) -> Matrix:
        """Scaled points in their original units."""
        points = points * np.where(np.isinf(self.spread), 0, self.spread) + self.centre
        for at in np.flatnonzero(self.log_unit):
            excess = np.copysign(np.expm1(np.abs(points[:, at])), points[:, at])
            points[:, at] = self.log_origin[at] + self.log_unit[at] * excess
        return points


def learn_scale(values: Matrix, method: str) -> Scale:
    """The scale of one of the scalings. NaN is skipped."""
    scale = Scale.identity(values.shape[1])
    if method == "signed_log":
        scale.log_unit[:], scale.spread[:] = 1, np.log(10)
    if method in ("none", "signed_log") or not values.size:
        return scale
    for at in np.flatnonzero(long_tailed(values)) if method == "balanced" else ():
        # So that the logarithm does not depend on the column's unit or origin.
        scale.log_origin[at] = np.nanmin(values[:, at])
        excess = values[:, at] - scale.log_origin[at]
        scale.log_unit[at] = np.quantile(excess[excess > 0], 0.1)
    origin = np.where(scale.log_unit > 0, 0, extremes(values, np.fmin))
    mean, deviation = _moments(values, scale, origin)
    scale.centre[:] = origin + mean
    if method == "robust":
        lower, median, upper = column_quantiles(even_sample(values, 100_000), [0.25, 0.5, 0.75])
        scale.centre[:] = median
        deviation = np.where(upper > lower, (upper - lower) / 1.349, deviation)
    scale.spread[:] = np.where(deviation > _ROUNDING * np.abs(origin), deviation, np.inf)
    return scale


def _moments(values: Matrix, scale: Scale, origin: Matrix) -> tuple[Matrix, Matrix]:
    """Means above ``origin`` and standard deviations, after the logarithms, without a full copy."""
    count, total, squares = np.zeros((3, values.shape[1]))
    for rows in row_blocks(*values.shape):
        block = values[rows].copy()
        scale.take_logarithms(block)
        block -= origin
        missing = np.isnan(block)
        block[missing] = 0
        count += len(block) - missing.sum(axis=0)
        total += block.sum(axis=0)
        squares += np.einsum("ij,ij->j", block, block)
    count = np.maximum(count, 1)
    mean = total / count
    return mean, np.sqrt(np.maximum(squares / count - mean**2, 0))


def row_blocks(rows: int, width: int) -> list[slice]:
    """Slices of rows, few enough cells each to stay in the processor's cache."""
    step = max(16, 250_000 // max(1, width))
    return [slice(start, start + step) for start in range(0, rows, step)]
