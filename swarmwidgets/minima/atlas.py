"""What the economical mode knows of the function: well-spread points and models fitted to them."""

import numpy as np
from scipy.spatial import KDTree

from .links import best_alignment
from .nearby import distances_to, nearest_below
from .objective import Point
from .surrogate import Forecast, Surrogate, fit_surrogate, predict, roll, survey

POINTS_PER_DIMENSION = 9
MODEL_SIZE = 300
"""The most values and gradient components that one model is fitted to."""
SURVEY_WORK = 4e8
"""Caps the models per survey, at the cube of their size each."""
SAME_PLACE = 0.1
"""Forecasts closer than this share of the spacing are of one minimum."""
LEAST_TILT = 0.02
"""A model ripples over nearly level ground. A real bowl would tilt the points round it."""
HELD_OUT, MOST_SLOPE_ERROR = 6, 0.4
"""Models are accurate if they predict this many gradients to within this share."""
DIRECT_IN_A_PLANE, DIRECT_IN_SPACE = 0.6, 0.8
"""The cosine from which a way down is direct. Among more dimensions, basins slip between."""


class Atlas:
    """Evaluated points where the function is defined.

    ``explored`` says whether a real descent has started from, passed through or ended at each.
    """

    def __init__(self, dimensions: int) -> None:
        self.dimensions = dimensions
        self._stores: list[np.ndarray] = [
            *np.empty((2, 0, dimensions)),
            np.empty(0),
            np.empty(0, dtype=bool),
        ]
        self.points, self.gradients, self.values, self.explored = self._stores
        self.model_points = min(POINTS_PER_DIMENSION * dimensions, MODEL_SIZE // (dimensions + 1))
        self.has_models = self.model_points >= 2 * dimensions
        self._length = 1.0

    def extend(
        self, points: np.ndarray, values: np.ndarray, gradients: np.ndarray, explored: bool = False
    ) -> None:
        """Add the rows that have a finite value."""
        keep = values < np.inf
        self._append(int(keep.sum()), points[keep], gradients[keep], values[keep], explored)

    def note(self, point: Point, apart: float, explored: bool = True) -> None:
        """Add a point unless one lies within ``apart``: crowds say little and upset the models."""
        if (
            nearest_below(self.points, self.values, point.u, np.inf)[1] >= apart
            and point.f < np.inf
        ):
            self._append(1, point.u, point.g, point.f, explored)

    def _append(self, count: int, *columns: np.ndarray | float) -> None:
        old, new = len(self.values), len(self.values) + count
        if new > len(self._stores[0]):
            self._stores = [np.resize(store, (2 * new, *store.shape[1:])) for store in self._stores]
        for store, column in zip(self._stores, columns, strict=True):
            store[old:new] = column
        self.points, self.gradients, self.values, self.explored = (s[:new] for s in self._stores)

    def point(self, index: int) -> Point:
        """One of the points."""
        return Point(self.points[index], float(self.values[index]), self.gradients[index])

    def _model(self, centre: np.ndarray, near: np.ndarray, tune: bool) -> Surrogate:
        data = self.points, self.values, self.gradients
        model = fit_surrogate(centre, *data, near, self._length, tune)
        self._length = model.length
        return model

    def forecast(self, start: np.ndarray, spacing: float) -> Forecast:
        """Roll downhill from ``start`` on a fresh model centred there."""
        count = min(self.model_points, len(self.points))
        near = distances_to(self.points, start).argpartition(count - 1)[:count]
        # In more dimensions a fit is dear, and the survey's length scale serves.
        model = self._model(start, near, self.dimensions < 4)
        forecast = roll(model, start, spacing / 2, False)
        distances = distances_to(model.points, forecast.u)
        closest = distances.argsort()[: self.dimensions + 1]
        expected = abs(forecast.hessian.diagonal()).min() * distances[closest[len(closest) // 2]]
        plausible = abs(self.gradients[near[closest]]).max() >= LEAST_TILT * expected
        return Forecast(forecast.u, forecast.hessian, forecast.at_rest and plausible)

    def models_are_accurate(self) -> bool:
        """Whether the last few points' gradients can be predicted from the other points."""
        count = min(self.model_points, len(self.points) - 1) * self.has_models
        for turn, index in enumerate(range(len(self.points))[-HELD_OUT:] if count else ()):
            u = self.points[index]
            near = distances_to(self.points, u).argsort()[1 : count + 1]
            error = predict(self._model(u, near, not turn), u)[1] - self.gradients[index]
            typical = np.median(np.linalg.norm(self.gradients[near], axis=1))
            if not np.linalg.norm(error) <= MOST_SLOPE_ERROR * typical:
                return False
        return count > 0

    def leaders(self, spacing: float, first: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Unexplored rows from ``first`` on, by kind: no way down, an oblique one, or level."""
        rows = first + np.flatnonzero(~self.explored[first:])
        neighbours = self._neighbours(rows, 2 * self.dimensions + 5)
        alignment = self._alignment(rows, neighbours, spacing)
        ties = (self.values[neighbours] == self.values[rows, None]).sum(axis=1)
        level = ~self.gradients[rows].any(axis=1) & (ties > 1)
        oblique = (alignment > 0) & (alignment < self._direct)
        return rows[~level & (alignment <= 0)], rows[oblique], rows[level]

    def drains_directly(self, row: int, first: int, spacing: float) -> bool:
        """Whether a row has a direct way down to one of the points from ``first`` on."""
        later = first + distances_to(self.points[first:], self.points[row]).argsort()[None, :3]
        return self._alignment(np.array([row]), later, spacing)[0] >= self._direct

    @property
    def _direct(self) -> float:
        return DIRECT_IN_A_PLANE if self.dimensions <= 2 else DIRECT_IN_SPACE

    def _alignment(self, rows: np.ndarray, neighbours: np.ndarray, spacing: float) -> np.ndarray:
        reach = max(2.0, self.dimensions**0.5) * spacing
        return best_alignment(self.points, self.values, self.gradients, rows, neighbours, reach)

    def _neighbours(self, rows: np.ndarray, count: int) -> np.ndarray:
        count = min(count, len(self.points))
        tree = KDTree(self.points, balanced_tree=False, compact_nodes=False)
        return tree.query(self.points[rows], count)[1].reshape(len(rows), count)

    def survey(self, spacing: float, first: int, along_walls: bool = False) -> np.ndarray:
        """Distinct places where points roll to rest, on models round those from ``first`` on.

        With ``along_walls``, points near a wall are put on it and roll without leaving it.
        """
        d = self.dimensions
        starts, waiting = self.points, np.any(self.gradients, axis=1) & self.has_models
        if along_walls:
            # Every other point is drawn from further off, so that edges get some too.
            pull = np.resize([2 / d**2, 0.8], len(starts))[:, None] * min(spacing, 0.25)
            close = abs(self.points - 0.5) > 0.5 - pull
            starts, waiting = np.where(close, starts.round(), starts), waiting & close.any(axis=1)
        most = max(2, int(SURVEY_WORK / (self.model_points * (d + 1)) ** 3))
        rows = (first + np.flatnonzero(waiting[first:]))[: 4 * most]
        if not len(rows):
            return starts[:0]
        data = self.points, self.values, self.gradients, self._neighbours(rows, self.model_points)
        rests, self._length = survey(
            *data, starts, waiting, self._length, spacing / 2, along_walls, most
        )
        repeats = KDTree(rests).query_pairs(SAME_PLACE * spacing, output_type="ndarray")[:, 1]
        return np.delete(rests, repeats, axis=0)
