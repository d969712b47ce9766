"""Random generators that leave numpy's global state alone."""

from typing import Any

import numpy as np

# Few enough to read off a screen and type in.
DRAWN_SEEDS = 1_000_000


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


def as_seed(random_state: Any) -> int:
    """A whole number that can be shown and given again: the one given, or one drawn from it."""
    rng = make_rng(random_state)
    is_whole = isinstance(random_state, int | np.integer)
    return int(random_state if is_whole else rng.integers(DRAWN_SEEDS))
