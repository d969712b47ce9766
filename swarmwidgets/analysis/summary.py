"""Each cluster's size and typical values."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..data.prepare import Prepared

# Columns are read in blocks of this many cells, so that a sparse matrix is never dense as a whole.
_CELLS = 5_000_000


def cluster_summary(prepared: Prepared, labels: ArrayLike) -> pd.DataFrame:
    """A row per cluster, with outliers (-1) last: its ``size``, and each measured column's value.

    That is the median in the table's own units, or the commonest value of a flag or category.
    Gaps are skipped. If the table has a column called ``size``, the count is ``size_``.

    Examples
    --------
    >>> from swarmwidgets.data.prepare import prepare
    >>> table = prepare({"age": [20, 30, 70, 50], "plan": ["a", "a", "b", "b"]})
    >>> cluster_summary(table, [0, 0, 1, -1]).to_dict("list")
    {'size': [2, 1, 1], 'age': [25.0, 70.0, 50.0], 'plan': ['a', 'b', 'b']}
    """
    labels, count = np.asarray(labels, dtype=np.intp), len(prepared.table)
    if labels.shape != (count,):
        raise ValueError(f"labels needs one for each of {count:,} rows; got shape {labels.shape}.")
    groups = pd.Series(labels).groupby(labels).indices
    clusters = sorted(groups, key=lambda label: (label < 0, label))
    names, size = prepared.measured_columns, "size"
    while size in names:
        size += "_"
    summary: dict[str, list[Any]] = {size: [len(groups[cluster]) for cluster in clusters]}
    step = max(1, _CELLS // count)
    for block in (names[start : start + step] for start in range(0, len(names), step)):
        values = prepared.original(block)
        medians = pd.DataFrame(values, copy=False).groupby(labels).median().loc[clusters]
        for name, column, own in zip(block, values.T, medians.to_numpy().T, strict=True):
            wording = prepared.wording(name, column)
            if wording.kind not in ("number", "date"):
                own = [wording.typical(column[groups[cluster]]) for cluster in clusters]
            summary[name] = list(map(wording.value, own))
    return pd.DataFrame(summary, index=pd.Index(clusters, name="cluster"))
