"""Fill gaps from one of the most similar rows (a random hot deck)."""

import numpy as np
from numpy.typing import NDArray

from .scaling import Matrix, even_sample, row_blocks

_MOST_DONORS, _LEAST_DONORS = 2000, 200
# A donor is drawn from this many nearest rows, or from fewer so that small groups keep their own.
_NEIGHBOURS, _DONORS_PER_NEIGHBOUR = 15, 20
# The donors are saved with the preparer, so a wide table keeps fewer.
_DONOR_CELLS = 250_000
# Comparisons of a row with a donor that take about a second.
_WORK = 1.5e8
# Medians pile rows up between the groups. That makes no cluster if the column is one of many and
# has few gaps, or one of very many.
_MANY_COLUMNS, _FEW_GAPS, _VERY_MANY_COLUMNS = 10, 0.05, 100


def _work_per_donor(missing: NDArray[np.bool_]) -> float:
    gaps = int(np.count_nonzero(missing))
    return gaps and gaps + int(missing.any(axis=1).sum()) * (1 + missing.shape[1] / 25)


def automatic_method(missing: NDArray[np.bool_], width: int) -> str:
    """``"knn"``, unless that is slow and the median does no harm among ``width`` columns."""
    rows = len(missing)
    if width == 1 or rows < 8:
        return "median"
    is_slow = min(rows, _MOST_DONORS) * _work_per_donor(missing) > _WORK
    if is_slow and width >= _MANY_COLUMNS:
        is_harmless = width >= _VERY_MANY_COLUMNS or missing.mean(axis=0).max() <= _FEW_GAPS
        return "median" if is_harmless else "knn"
    return "knn"


def choose_donors(values: Matrix, missing: NDArray[np.bool_]) -> Matrix:
    """A copy of the rows that gaps are filled from."""
    affordable = min(_DONOR_CELLS / values.shape[1], _WORK / max(1, _work_per_donor(missing)))
    order = _by_value(values) if missing.any() else np.arange(len(values))
    return values[even_sample(order, int(np.clip(affordable, _LEAST_DONORS, _MOST_DONORS)))]


def _by_value(values: Matrix) -> NDArray[np.intp]:
    """An order of the rows that no shuffle changes, so that none changes a draw either."""
    weights = 1 + np.random.default_rng(0).random(values.shape[1])
    keys = np.empty((2, len(values)))
    for rows in row_blocks(*values.shape):
        block = np.nan_to_num(values[rows], nan=-np.pi)
        keys[:, rows] = block @ weights, np.sort(block) @ weights
    return np.lexsort(keys)


def fill_from_donors(values: Matrix, donors: Matrix, wanted: NDArray[np.bool_]) -> None:
    """Give each gap in the ``wanted`` columns the value of one of the nearest donors.

    A mean of several donors could lie between two groups, and many such means form a cluster.
    Always the nearest would make clumps. The row's values decide, so no batch changes the draw.
    """
    incomplete = np.flatnonzero((np.isnan(values) & wanted).any(axis=1))
    if not len(incomplete) or not len(donors):
        return
    lacking = np.isnan(donors)
    known = np.ma.masked_array(donors, lacking)
    centre, variance = known.mean(axis=0).filled(0), known.var(axis=0).filled(0)
    centred = np.where(lacking, 0, donors - centre)
    # A donor's own gap costs the squared difference that is to be expected there.
    terms = np.hstack([centred**2 + lacking * variance, -2 * centred]).T
    # Rounding differs from batch to batch, and must not decide between equally near donors.
    tie_break = np.arange(len(donors)) * 1e-11 * variance.sum()
    count = int(np.clip(len(donors) // _DONORS_PER_NEIGHBOUR, 1, _NEIGHBOURS))
    grain = 1e-6 * (np.sqrt(variance.sum()) or 1)
    barred = np.where(lacking.T, np.inf, 0)
    for block in row_blocks(len(incomplete), max(donors.shape)):
        rows = incomplete[block]
        own = values[rows] - centre
        gaps = np.isnan(own)
        distances = np.hstack([~gaps, np.where(gaps, 0, own)]) @ terms
        distances += tie_break
        row, column = np.nonzero(gaps & wanted)
        draws = ((np.nansum(own, axis=1) / grain).round() % count).astype(int)
        chosen = _drawn(distances, draws, count)[row]
        # Where that donor has the same gap, the draw is repeated among those without it.
        again = np.flatnonzero(lacking[chosen, column])
        for part in row_blocks(len(again), len(donors)):
            cells = again[part]
            allowed = distances[row[cells]] + barred[column[cells]]
            chosen[cells] = _drawn(allowed, draws[row[cells]], count)
        values[rows[row], column] = donors[chosen, column]


def _drawn(distances: Matrix, draws: NDArray[np.intp], count: int) -> NDArray[np.intp]:
    """For each row, the drawn one of its ``count`` nearest donors, or else the nearest."""
    near = np.sort(distances.argpartition(count - 1)[:, :count])
    each = np.arange(len(near))
    drawn = near[each, draws]
    return np.where(np.isinf(distances[each, drawn]), distances.argmin(axis=1), drawn)
