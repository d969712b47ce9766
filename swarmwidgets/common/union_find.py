"""Disjoint sets, held as each node's parent."""

import numpy as np

from .kernels import kernel


@kernel()
def find_root(root: np.ndarray, node: int) -> int:
    while root[node] != node:
        root[node] = root[root[node]]
        node = root[node]
    return node
