"""What the spread of a numeric column's values gives away: flags, short scales, codes for gaps."""

import re

import numpy as np
from numpy.typing import NDArray

from .scaling import deviations, even_sample

FEW_VALUES = 12
"""Up to this many values, a density method sees the empty space between them."""
# With enough rows on each, it sees the space between more values, such as the hours of a day.
_CROWDED_VALUES, _CROWDED_ROWS = 24, 40
# A count is a short scale although a few rows stray past its usual values.
_USUAL_SHARE = 0.97
MOST_VALUES = 40
# In a smaller table, measurements repeat by chance.
LEAST_ROWS = 30
_ROWS_PER_VALUE = 5
# A valley is two neighbouring values, each with under this share of the peaks on both sides.
_VALLEY = 0.3
_LEAST_PEAK = 10
_NINES = np.array([10.0**digits - rest for digits in range(2, 10) for rest in (1, 0.1, 0.01)])
_GAP_CODES = np.concatenate([_NINES, -_NINES, [-9, -999.25]])
# 99 is often a real value, so it must be repeated to count as a code.
_LEAST_REPEATS = 3
_YEAR = re.compile(r"(?i:(^|[\W_])(year|yr|jahr|année|año)($|[\W_]))|[a-z]Year|^[Yy]ear[A-Z]")


def is_year(name: str, values: NDArray[np.float64]) -> bool:
    """Whether these are calendar years, by the name or by a narrow range."""
    known = values[~np.isnan(values)]
    low, high = (1000, 2200) if _YEAR.search(name) else (1900, 2100)
    return bool(len(known) and ((known >= low) & (known <= high) & (known % 1 == 0)).all())


def distinct_counts(values: NDArray[np.float64]) -> NDArray[np.intp]:
    """How many values each column has in 200 of its rows."""
    ordered = np.sort(even_sample(values, 200), axis=0)
    return 1 + np.count_nonzero(ordered[1:] > ordered[:-1], axis=0)


def short_scales(names: list[str], values: NDArray[np.float64]) -> dict[str, bool]:
    """The columns with few values, and whether each falls into groups of its own.

    ``values`` is a sample of their rows. Years count however many there are.
    """
    found, distinct = {}, distinct_counts(values)
    usual = int(np.clip(len(values) // _CROWDED_ROWS, FEW_VALUES, _CROWDED_VALUES))
    for at, name in enumerate(names):
        column = values[:, at]
        may_be_year = distinct[at] <= MOST_VALUES or _YEAR.search(name)
        if len(values) >= LEAST_ROWS and may_be_year and is_year(name, column):
            found[name] = False
        elif distinct[at] <= MOST_VALUES:
            steps, counts = np.unique(column[np.isfinite(column)], return_counts=True)
            if (
                2 <= len(counts) <= MOST_VALUES
                and deviations(steps[:, None])[0] > 0
                and counts.sum() >= max(LEAST_ROWS, _ROWS_PER_VALUE * len(counts))
                and np.sort(counts)[-usual:].sum() >= _USUAL_SHARE * counts.sum()
            ):
                found[name] = _has_valley(steps, counts)
    return found


def _has_valley(values: NDArray[np.float64], counts: NDArray[np.intp]) -> bool:
    if len(counts) < 6:
        return False
    steps = np.diff(values)
    # On an even scale, values that no row has are a valley too. A price list is uneven all over.
    if len(skips := np.flatnonzero(steps > 1.5 * steps.min())) <= len(steps) / 4:
        counts = np.insert(
            counts, np.repeat(skips[(skips > 1) & (skips < len(steps) - 2)] + 1, 2), 0
        )
    before, after = np.maximum.accumulate(counts), np.maximum.accumulate(counts[::-1])[::-1]
    peaks = np.minimum(before[:-3], after[3:])
    floor = np.maximum(counts[1:-2], counts[2:-1])
    return bool(((floor < _VALLEY * peaks) & (peaks >= max(_LEAST_PEAK, counts.sum() / 25))).any())


def may_hold_gap_codes(low: NDArray[np.float64], high: NDArray[np.float64]) -> NDArray[np.bool_]:
    """For columns with these extremes, whether one is or may hide a number such as -999."""
    return (
        np.isinf(low)
        | np.isinf(high)
        | np.isin(low.round(2), _GAP_CODES)
        | np.isin(high.round(2), _GAP_CODES)
    )


def gap_codes(column: NDArray[np.float64]) -> list[float]:
    """Numbers such as -999 that stand for a gap: all nines, and far from the other values."""
    column = column[np.isfinite(column)]
    is_nines = np.isin(column.round(2), _GAP_CODES)
    rest = column[~is_nines]
    if len(column) < LEAST_ROWS or not len(rest) or (span := np.ptp(rest)) == 0:
        return []
    low, high = rest.min(), rest.max()
    return [
        float(code)
        for code, count in zip(*np.unique(column[is_nines], return_counts=True), strict=True)
        if (count >= _LEAST_REPEATS or abs(code) >= 999)
        and (max(low - code, code - high) > span or code < 0 <= low)
    ]
