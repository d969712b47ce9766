"""A table's features and known classes, within the limits of the two fuzzy dashboards."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from .prepare import Prepared, prepare
from .read import as_frame

MOST_ROWS = 200_000
MOST_CELLS = 20_000_000


def check_size(shape: tuple[int, ...], estimator: str) -> None:
    """Refuse a table that a dashboard cannot hold."""
    if shape[0] < 2:
        raise ValueError(f"Clustering needs at least 2 rows; got {shape[0]}.")
    if shape[0] > MOST_ROWS or shape[0] * shape[1] > MOST_CELLS:
        raise ValueError(
            f"The dashboard takes up to {MOST_ROWS:,} rows and {MOST_CELLS:,} cells; got "
            f"{shape[0]:,} × {shape[1]:,}. Pass a sample, or fit {estimator} to all of it."
        )


def prepare_features(data: Any, truth: Any, estimator: str, **options: Any) -> Prepared:
    """`prepare` within the dashboards' limits; a column named by ``truth`` is no feature."""
    data = data if sparse.issparse(data) else as_frame(data)
    chosen = options.get("columns")
    check_size((data.shape[0], data.shape[1] if chosen is None else np.size(chosen)), estimator)
    if isinstance(truth, str) and truth in getattr(data, "columns", ()) and chosen is None:
        options["roles"] = {truth: "classes", **(options.get("roles") or {})}
    return prepare(data, **options)


def dense_values(prepared: Prepared) -> np.ndarray:
    """The prepared numbers as an array."""
    return _dense(prepared.values)


def dense_features(prepared: Prepared, table: Any) -> np.ndarray:
    """New rows, prepared as the fitted ones were, as an array."""
    return _dense(prepared.preparer.transform(table))


def _dense(values: Any) -> np.ndarray:
    return values.toarray().astype(float) if sparse.issparse(values) else values


def class_codes(truth: Any, table: pd.DataFrame) -> np.ndarray:
    """Known classes as 0, 1, ..., from a column's name or a value per row; -1 where missing."""
    if isinstance(truth, str):
        if truth not in table.columns:
            raise ValueError(f"truth names the column {truth!r}, which the table lacks.")
        truth = table[truth]
    if np.shape(truth) != (len(table),):
        raise ValueError(
            f"truth needs a class for each of {len(table)} rows; got {np.shape(truth)}."
        )
    if (
        isinstance(truth, pd.Series)
        and truth.index.is_unique
        and table.index.isin(truth.index).all()
    ):
        truth = truth.loc[table.index]
    return pd.factorize(pd.Series(truth))[0]
