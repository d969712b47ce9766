"""Input checks whose errors name the offending column."""

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray


def check_choice(name: str, value: Any, choices: Collection[Any]) -> None:
    """Refuse a setting that is not one of ``choices``."""
    if not any(
        value is choice or (isinstance(value, str) and value == choice) for choice in choices
    ):
        listed = ", ".join(repr(choice) for choice in choices)
        raise ValueError(f"{name} must be one of {listed}; got {value!r}.")


def check_columns(X: Any) -> None:
    """Refuse text, dates, NaN and infinity, naming the first column that holds them.

    Faults of shape are left to scikit-learn's checks, which word them well.
    """
    if hasattr(X, "tocoo"):
        entries = X.tocoo()
        bad = np.flatnonzero(~np.isfinite(entries.data))
        if len(bad):
            _refuse_non_finite(int(entries.col[bad[0]]), entries.data[bad[0]], entries.row[bad[0]])
        return
    if hasattr(X, "columns"):
        names = list(X.columns)
        columns = (X.iloc[:, i] if hasattr(X, "iloc") else X[:, i] for i in range(len(names)))
    else:
        X = np.asarray(X)
        if X.ndim != 2 or (X.dtype.kind in "biufc" and np.isfinite(X).all()):
            return
        names, columns = list(range(X.shape[1])), (column for column in X.T)
    for name, column in zip(names, columns, strict=True):
        values = _as_numbers(name, column)
        finite = np.isfinite(values)
        if not finite.all():
            row = int(np.argmin(finite))
            _refuse_non_finite(name, values[row], row)


def validate_table(estimator: Any, X: Any, **check_array_options: Any) -> Any:
    """scikit-learn's ``validate_data``, after :func:`check_columns`."""
    from sklearn.utils.validation import validate_data

    check_columns(X)
    return validate_data(estimator, X, **check_array_options)


def _as_numbers(name: Any, column: Any) -> NDArray[Any]:
    values = np.asarray(column)
    if values.dtype.kind in "biufc":
        return values
    import pandas as pd

    advice = "Drop or encode it, or use an explore call, which prepares real tables."
    if pd.api.types.infer_dtype(values).startswith(("date", "time", "period")):
        raise ValueError(f"Column {name!r} holds dates or times, not numbers. {advice}")
    try:
        return np.where(pd.isna(values), np.nan, values.astype(object)).astype(float)
    except ValueError as error:
        raise ValueError(f"Column {name!r} holds text ({error}). {advice}") from None


def _refuse_non_finite(name: Any, value: float, row: int) -> None:
    found = "NaN (a missing value)" if np.isnan(value) else "infinity"
    raise ValueError(
        f"Column {name!r} contains {found}, first at row position {row}. "
        "Fill or drop such values, or use an explore call, which fills them."
    )
