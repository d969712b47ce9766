"""Checks of settings and tables, whose errors name the cause."""

from collections.abc import Collection
from numbers import Integral, Real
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


def check_number(name: str, value: Any, low: float = 0.0, inclusive: bool = True) -> float:
    """A finite number from ``low`` upwards, as a float."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and np.isfinite(value) and (value >= low if inclusive else value > low)):
        bound = f"of at least {low:g}" if inclusive else f"greater than {low:g}"
        raise ValueError(f"{name} must be a finite number {bound}; got {value!r}.")
    return float(value)


def check_count(
    name: str, value: Any, least: int = 1, most: float = np.inf, auto: bool = False
) -> Any:
    """A whole number from ``least`` to ``most`` or, if allowed, the word "auto"."""
    if auto and is_auto(value):
        return value
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not (is_whole and least <= int(value) <= most):
        kind = "'auto' or a whole number" if auto else "a whole number"
        limit = f"of at least {least}" if most == np.inf else f"from {least} to {most}"
        raise ValueError(f"{name} must be {kind} {limit}; got {value!r}.")
    return int(value)


def is_auto(value: Any) -> bool:
    """Whether a setting, which may be an array, is the word "auto"."""
    return isinstance(value, str) and value == "auto"


def number_or_auto(name: str, value: Any) -> float | None:
    """A number from zero upwards, or None for "auto"."""
    return None if is_auto(value) else check_number(f'{name}, unless "auto",', value)


def check_weights(sample_weight: Any, n: int) -> np.ndarray:
    """One finite weight per row, none negative and not all zero."""
    if sample_weight is None:
        return np.ones(n)
    weights = np.array(sample_weight, dtype=float)
    weights = np.full(n, weights) if weights.ndim == 0 else weights
    if weights.shape != (n,):
        raise ValueError(f"sample_weight has shape {weights.shape}; expected ({n},), one per row.")
    if not np.isfinite(weights).all() or (weights < 0).any():
        raise ValueError("sample_weight must hold finite numbers, none of them negative.")
    if not weights.any():
        raise ValueError("Every sample weight is zero; at least one must be positive.")
    return weights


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
        X = np.where(X.mask, np.nan, X.data) if np.ma.is_masked(X) else np.asarray(X)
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
