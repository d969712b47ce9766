"""The walk distance: two rows are close if random walks from them end in the same places.

Plain distances say little about far pairs in many dimensions, and nothing about bent shapes. A
walk along the graph of nearest neighbours stays within a group, whatever its form.
"""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from ...common.blas import serial_blas
from ..space.base import Dissimilarities, Space
from ..space.linear_algebra import principal_components
from ..space.ordered import OrderedSpace
from ..space.squeeze import WILD
from .followers import nearest_sampled
from .merges import cut_merges, ward_merges
from .sample import NEIGHBOURS, Sample, make_sample

PERSISTENCE = 0.98
"""The chance that a walk takes another step, so that it takes 50 on average."""
ITERATIONS = 20
"""Enough for the accelerated series of steps to come within a few per cent of its sum."""
DESTINATIONS = 64
"""A walk's end is noted only as one of this many groups of rows, which keeps the cost linear."""
COLUMNS = 32
PLAIN_WEIGHT = 0.55
"""The plain distance is mixed in, because no walk tells separate groups' distances apart."""
BRIDGE = 0.5
"""The least affinity along the spanning tree, so that a chance gap in a curve stops no walk."""
NEIGHBOUR_DISCOUNT = 0.5
"""Nearest neighbours smell this much closer, which orders the map in its finest detail."""


def _destinations(sample: Sample) -> np.ndarray:
    """Label the sample with compact groups of rows."""
    edges = np.concatenate([np.column_stack(sample.spanning_tree.nonzero()), sample.edges(4)])
    return cut_merges(ward_merges(sample.points, edges)[0], min(len(sample.rows), DESTINATIONS))


def walk_coordinates(sample: Sample, destination: np.ndarray) -> np.ndarray:
    """Points, at a root-mean-square radius of 1, whose distances compare the walks' ends.

    They are the roots of each row's chances of ending in each destination (Hellinger distance).
    """
    m, graph = len(sample.rows), sample.graph
    if m <= NEIGHBOURS:  # All rows are neighbours, so walks tell none apart.
        return np.zeros((m, 1))
    bridges = (sample.spanning_tree > 0) * BRIDGE
    steps = csr_array((graph.weight, graph.target, graph.starts)).maximum(bridges + bridges.T)
    steps = steps.multiply(PERSISTENCE / steps.sum(axis=1)[:, None]).tocsr().astype(np.float32)
    first = steps @ np.eye(destination.max() + 1, dtype=np.float32)[destination]

    # Chebyshev's iteration for ends = first + steps @ ends.
    ends, earlier, momentum = first, np.zeros_like(first), 2.0
    for _ in range(ITERATIONS):
        momentum = 1 / (1 - PERSISTENCE**2 * momentum / 4)
        later = steps @ ends
        later += first
        later *= momentum
        later += (1 - momentum) * earlier
        ends, earlier = later, ends
    ends = np.maximum(ends, 0, dtype=np.float64)
    points = principal_components(np.sqrt(ends / ends.sum(axis=1, keepdims=True)), COLUMNS)
    return points / (np.sqrt(np.square(points).sum() / m) or 1)


class WalkDistance(Dissimilarities):
    """The walk distance between the rows of a space, with some of the plain distance mixed in.

    Attributes
    ----------
    sample : Sample
        The rows that the walks start from.
    leader, offset : ndarray of shape (n,)
        The sampled row whose walks each row shares, and the plain distance between the two.
    points : ndarray of shape (m, d)
        Coordinates of the sampled rows that resemble this distance.
    """

    @serial_blas()
    def __init__(self, space: Space) -> None:
        self.n, self.matrix_rows, self._space = space.n, space.matrix_rows, space
        self.sample = make_sample(space)
        self.leader, self.offset = nearest_sampled(space, self.sample.rows)
        destination = _destinations(self.sample)
        # Rows are sorted along a line through the data, so a group's middle row is a typical one.
        groups = (self.sample.rows[destination == one] for one in range(destination.max() + 1))
        self.representatives = np.array([rows[len(rows) // 2] for rows in groups])
        walks = walk_coordinates(self.sample, destination)
        self._walks = walks.astype(np.float32)
        # A wild row is drawn in, or it would outweigh all the others in a sum of squares.
        plain = self.sample.points - np.median(self.sample.points, axis=0)
        plain /= np.maximum(1, np.linalg.norm(plain, axis=1, keepdims=True) / WILD)
        self.points = np.hstack([walks, PLAIN_WEIGHT / space.squeeze.mean * plain])

    @serial_blas()
    def block(self, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        return self._mixed(self._space.block(rows, cols), rows, cols)

    @serial_blas()
    def _full_matrix(self) -> np.ndarray:
        assert self._space.matrix is not None
        everyone = np.arange(self.n)
        matrix = self._mixed(self._space.matrix, everyone, everyone)
        i, j = self.sample.rows[self.sample.edges()].T
        matrix[i, j] = matrix[j, i] = matrix[i, j] * NEIGHBOUR_DISCOUNT
        return matrix

    def _mixed(self, plain: np.ndarray, rows: ArrayLike, cols: ArrayLike) -> np.ndarray:
        squeeze = self._space.squeeze
        a, b = (self._walks[self.leader[np.asarray(some, np.intp)]] for some in (rows, cols))
        squares = np.square(squeeze(plain))
        squares *= np.float32((PLAIN_WEIGHT / squeeze.mean) ** 2)
        squares += a @ (-2 * b.T)
        squares += np.einsum("ij,ij->i", a, a)[:, None]
        squares += np.einsum("ij,ij->i", b, b)
        return np.sqrt(np.abs(squares, out=squares), out=squares)


_KNOWN: WeakKeyDictionary[OrderedSpace, WalkDistance] = WeakKeyDictionary()


def walk_distance(space: OrderedSpace) -> WalkDistance:
    """The walk distance between the sorted rows. The swarm and the tree share one for a space."""
    if space not in _KNOWN:
        _KNOWN[space] = WalkDistance(space.sorted)
    return _KNOWN[space]
