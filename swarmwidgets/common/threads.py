"""Spread serial, GIL-free kernels over the cores.

numba's own ``parallel=True`` aborts the process when two threads use it under the
``workqueue`` layer, which two live dashboards would do.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import TypeVar

from joblib import cpu_count

Item = TypeVar("Item")
Result = TypeVar("Result")


@cache
def core_count() -> int:
    """Cores that this process may use, container limits included."""
    return cpu_count()


def thread_map(function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Apply ``function`` to every item, on all cores. No thread outlives the call."""
    items = list(items)
    workers = min(core_count(), len(items))
    if workers < 2:
        return [function(item) for item in items]
    with ThreadPoolExecutor(workers) as pool:
        return list(pool.map(function, items))


def map_ranges(function: Callable[[int, int], Result], n: int, grain: int) -> list[Result]:
    """Call ``function(start, stop)`` on even slices of ``range(n)``, none under ``grain`` long.

    The slices do not depend on the core count, so sums of the results are the same everywhere.
    """
    parts = min(16, 1 << max(0, (n // grain).bit_length() - 1))
    edges = [n * part // parts for part in range(parts + 1)]
    return thread_map(lambda edge: function(*edge), pairwise(edges))
