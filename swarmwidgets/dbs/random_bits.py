"""Random numbers for kernels."""

import numpy as np

from ..common.kernels import kernel


@kernel()
def scramble(seed: int, counter: int) -> int:
    """62 random bits that depend only on the arguments, so threads can draw in any order."""
    bits = np.uint64(seed) + np.uint64(counter) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(2))  # type: ignore[return-value]
