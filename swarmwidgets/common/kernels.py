"""How every numba kernel is compiled and kept on disk."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

COMPUTE_FOLDERS = ("common", "dbs", "fuzzy", "minima", "spectral")


def kernel(**options: Any) -> Callable[[Function], Function]:
    """``njit`` without the GIL, cached until any source of the compute folders changes.

    numba only looks at a kernel's own file, though it also compiles in the constants and
    kernels of other files. It names its cache after the function, so the name carries a digest.
    """

    def compiled(function: Function) -> Function:
        function.__qualname__ += f"_{_source_digest()}"
        return njit(cache=True, nogil=True, **options)(function)

    return compiled


@cache
def _source_digest() -> str:
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    for folder in COMPUTE_FOLDERS:
        for path in sorted((package / folder).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
