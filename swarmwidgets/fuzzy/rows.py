"""A weighted table in the layout and units that the kernel works in."""

import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.threads import map_ranges
from . import kernel
from .shapes import Shapes, shaped_axes

# Multiply-adds that make a slice worth a thread.
THREAD_WORK = 4_000_000
# How far, in data radii, a centre may stand outside the data's bounding box.
BOX_MARGIN = 0.1

_NO_ROWS = np.empty((0, 0))
_NO_MEMBERSHIP = np.empty((0, 0, 0))


def unit_length(X: np.ndarray) -> np.ndarray:
    X = X / np.maximum(abs(X).max(axis=1, keepdims=True), 1e-300)
    return X / np.maximum(np.linalg.norm(X, axis=1, keepdims=True), 1e-300)


def check_directions(X: np.ndarray) -> None:
    """Refuse rows that the cosine cannot measure."""
    if not X.any(axis=1).all():
        row = int(np.argmin(X.any(axis=1)))
        raise ValueError(f"Row {row} is all zeros, so it has no direction for the cosine.")


@dataclass(frozen=True)
class Units:
    """A shift and one scale for all columns, which leave memberships, α and β as they are."""

    origin: np.ndarray
    length: float

    @classmethod
    def of(cls, X: np.ndarray, weights: np.ndarray, centered: bool = True) -> "Units":
        """The units in which the rows have mean 0 and a root mean square length of 1."""
        shares = weights / weights.sum()
        anchor = X[np.argmax(shares)] if centered else np.zeros(X.shape[1])
        # Working from one row keeps constant columns exact; the peak keeps squares in range.
        offsets = X - anchor
        peak = max(offsets.max(), -offsets.min()) or 1.0
        offsets /= peak
        mean = shares @ offsets if centered else np.zeros(X.shape[1])
        square = shares @ np.einsum("ij,ij->i", offsets, offsets) - mean @ mean
        return cls(anchor + peak * mean, float(peak * np.sqrt(square)) if square > 0 else 1.0)

    def inward(self, points: np.ndarray) -> np.ndarray:
        """From the data's units to these."""
        return np.ascontiguousarray((points - self.origin) / self.length)

    def outward(self, points: np.ndarray) -> np.ndarray:
        """From these units to the data's."""
        return points * self.length + self.origin


class Rows:
    """Weighted rows, packed once for many sweeps. Centres go in and out in ``units``.

    ``metric`` is "euclidean", "cosine" or "tanimoto". Between unit vectors the squared Euclidean
    distance is twice the cosine distance, so cosine rows are simply held at unit length.
    """

    shapes: Shapes | None = None
    _scores = _NO_MEMBERSHIP

    def __init__(
        self,
        X: np.ndarray,
        weights: np.ndarray | None = None,
        units: Units | None = None,
        metric: str = "euclidean",
    ) -> None:
        self.metric, tanimoto = metric, metric == "tanimoto"
        self.X = np.require(unit_length(X) if metric == "cosine" else X, np.float64, ["C", "W"])
        self.n, self.features = self.X.shape
        self.weights = np.ones(self.n) if weights is None else weights
        self.total_weight = float(self.weights.sum())
        self.units = units or Units.of(self.X, self.weights, centered=not tanimoto)
        # Not a power of two, so that a block's rows do not compete for the same cache lines.
        self.width = min(240 if self.features <= 64 else 112, -(-self.n // 16) * 16)
        self.blocks = np.zeros((-(-self.n // self.width), self.features, self.width))
        kernel.pack(self.X, self.units.origin, self.units.length, self.blocks)
        self.block_weights = self.blocked(self.weights)
        self.norms = np.einsum("bfi,bfi->bi", self.blocks, self.blocks) if tanimoto else _NO_ROWS

    def shaped(self, shapes: Shapes | None) -> "Rows":
        """The same rows, whose distances to the centres are measured in these shapes."""
        if shapes is None:
            return self
        twin = copy.copy(self)
        if not (self.shapes and self.shapes.axes is shapes.axes):
            twin._scores = shapes.axes.T @ self.blocks
        twin.shapes = shapes
        return twin

    @cached_property
    def axes(self) -> np.ndarray:
        """The axes along which clusters of these rows can have shapes."""
        return shaped_axes(self.points, self.weights)

    def project(self, centers: np.ndarray) -> np.ndarray:
        """The nearest centres that the metric allows."""
        if self.metric != "cosine":
            return centers
        return self.units.inward(unit_length(self.units.outward(centers)))

    def blocked(self, values: np.ndarray) -> np.ndarray:
        """One value per row, padded with zeros to ``(blocks, width)``."""
        padded = np.zeros(len(self.blocks) * self.width)
        padded[: self.n] = values
        return padded.reshape(-1, self.width)

    @cached_property
    def points(self) -> np.ndarray:
        """The rows in ``units``, as an ordinary ``(n, features)`` array."""
        return self.units.inward(self.X)

    @cached_property
    def box(self) -> np.ndarray:
        """Lower and upper limits beyond which a centre has run away from the data."""
        counted = self.block_weights[:, None, :] > 0
        low = self.blocks.min(axis=(0, 2), where=counted, initial=np.inf)
        high = self.blocks.max(axis=(0, 2), where=counted, initial=-np.inf)
        return np.array([low - BOX_MARGIN, high + BOX_MARGIN])

    def empty_membership(self, clusters: int) -> np.ndarray:
        """A buffer for `sweep` to keep memberships in."""
        return np.zeros((len(self.blocks), clusters, self.width))

    def sweep(
        self,
        centers: np.ndarray,
        m: float,
        membership: np.ndarray = _NO_MEMBERSHIP,
        row_costs: np.ndarray = _NO_ROWS,
        weights: np.ndarray | None = None,
        scatters: np.ndarray = _NO_MEMBERSHIP,
    ) -> tuple[np.ndarray, float]:
        """Run `kernel.sweep`, on all cores if that pays. Returns its totals and its result."""
        weights = self.block_weights if weights is None else weights
        axes, forms = self.shapes or (None, _NO_MEMBERSHIP)
        model = centers, _NO_ROWS if axes is None else centers @ axes, forms, m
        work = self.width * len(centers) * (self.features + 4 + forms.shape[1] ** 2 // 2)

        def sweep_slice(start: int, stop: int) -> tuple[np.ndarray, np.ndarray, float]:
            part = slice(start, stop)
            sums = np.zeros((len(centers), self.features + 2)), np.zeros(scatters.shape)
            inputs = self.blocks[part], weights[part], self.norms[part], self._scores[part]
            return *sums, kernel.sweep(*inputs, *model, membership[part], row_costs[part], *sums)

        if len(self.blocks) < 2 * (grain := 1 + THREAD_WORK // work):
            totals, scatters[:], change = sweep_slice(0, len(self.blocks))
            return totals, change
        sums, spreads, changes = zip(*map_ranges(sweep_slice, len(self.blocks), grain), strict=True)
        scatters[:] = np.sum(spreads, axis=0)
        return np.sum(sums, axis=0), max(changes)

    def membership(self, centers: np.ndarray, m: float) -> np.ndarray:
        """Every row's membership of every cluster, ``(n, clusters)``."""
        membership = self.empty_membership(len(centers))
        self.sweep(centers, m, membership)
        return membership.transpose(0, 2, 1).reshape(-1, len(centers))[: self.n]

    def costs(self, centers: np.ndarray, m: float) -> np.ndarray:
        """Every row's ``Σ u^m D``."""
        costs = np.empty_like(self.block_weights)
        self.sweep(centers, m, row_costs=costs)
        return costs.ravel()[: self.n]

    def sample(self, size: int, rng: np.random.Generator) -> "Rows":
        """At most ``size`` reweighted rows that stand for all, in an order set by their values.

        Far rows are drawn more often, so that small distant clusters survive. The order makes
        seeding blind to how the table was sorted, and to whether rows are repeated or weighted.
        """
        chosen = np.flatnonzero(self.weights)
        weights = self.weights[chosen]
        if len(chosen) > size:
            reach = 1 + np.einsum("bfi,bfi->bi", self.blocks, self.blocks).ravel()[chosen]
            odds = np.cumsum(weights * reach)
            drawn = np.searchsorted(odds, (np.arange(size) + rng.random(size)) * odds[-1] / size)
            chosen, weights = chosen[drawn], 1 / reach[drawn]
            weights *= self.total_weight / weights.sum()
        X = self.X[chosen]
        order = np.argsort(self.units.inward(X) @ np.cos(1.0 + np.arange(self.features)))
        return Rows(X[order], weights[order], self.units, self.metric).shaped(self.shapes)
