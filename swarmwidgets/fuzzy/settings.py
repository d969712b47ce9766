"""Checks of the settings that the fuzzy estimators and dashboards share."""

from numbers import Integral, Real
from typing import Any

import numpy as np


def check_number(name: str, value: Any, low: float = 0.0, inclusive: bool = True) -> float:
    """A finite number from ``low`` upwards, as a float."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and np.isfinite(value) and (value >= low if inclusive else value > low)):
        bound = f"of at least {low:g}" if inclusive else f"greater than {low:g}"
        raise ValueError(f"{name} must be a finite number {bound}; got {value!r}.")
    return float(value)


def check_count(name: str, value: Any, low: int = 1) -> int:
    """A whole number from ``low`` upwards."""
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < low:
        raise ValueError(f"{name} must be a whole number of at least {low}; got {value!r}.")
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
