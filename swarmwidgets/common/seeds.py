"""Random generators that leave numpy's global state alone."""

from typing import Any

import numpy as np


def make_rng(random_state: Any) -> np.random.Generator:
    """A generator from any seed that scikit-learn accepts, without touching global state."""
    if isinstance(random_state, np.random.RandomState):
        random_state = random_state.randint(1 << 31)
    try:
        return np.random.default_rng(random_state)
    except (TypeError, ValueError):
        raise ValueError(
            "random_state must be None, a whole number from 0 or a numpy generator; "
            f"got {random_state!r}."
        ) from None
