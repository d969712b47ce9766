"""Keep BLAS to one thread while our own threads share the cores."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

_blas_lock = threading.Lock()
_blas_limit = ExitStack()
_blas_users = 0
_controller = cache(ThreadpoolController)


@contextmanager
def serial_blas() -> Iterator[None]:
    """Hold BLAS to one thread, so that its rounding is the same on any number of cores.

    The limit is process-wide, so overlapping fits share it and the last one out lifts it.
    """
    global _blas_users
    with _blas_lock:
        if not _blas_users:
            _blas_limit.enter_context(_controller().limit(limits=1, user_api="blas"))
        _blas_users += 1
    try:
        yield
    finally:
        with _blas_lock:
            _blas_users -= 1
            if not _blas_users:
                _blas_limit.close()
