"""What the economical mode knows of the function: well-spread points and models fitted to them."""

import numpy as np
from scipy.spatial import KDTree

from .links import best_alignment
from .objective import Point
from .surrogate import Forecast, Surrogate

MODEL_SIZE = 300
"""The most values and gradient components that one model is fitted to."""
SURVEY_WORK = 4e8
"""Caps the models per survey, at the cube of their size each."""


class Atlas:
    """Evaluated points where the function is defined."""

    def __init__(self, dimensions: int) -> None:
        self.points = np.empty((0, dimensions))
        self.values = np.empty(0)
        self.gradients = np.empty((0, dimensions))
        self.explored = np.empty(0, dtype=bool)
        """Whether a real descent has started from, passed through or ended at each point."""
        self.model_points = min(9 * dimensions, MODEL_SIZE // (dimensions + 1))
        self._length = 1.0

    def extend(
        self, points: np.ndarray, values: np.ndarray, gradients: np.ndarray, explored: bool = False
    ) -> None:
        """Add the rows that have a finite value."""
        keep = values < np.inf
        self.points = np.concatenate([self.points, points[keep]])
        self.values = np.concatenate([self.values, values[keep]])
        self.gradients = np.concatenate([self.gradients, gradients[keep]])
        self.explored = np.concatenate([self.explored, np.full(keep.sum(), explored)])

    def note(self, point: Point, apart: float, explored: bool = True) -> None:
        """Add a point unless one lies within ``apart``: crowds say little and upset the models."""
        if self._squared_distances(point.u).min(initial=np.inf) >= apart**2:
            self.extend(point.u[None], np.array([point.f]), point.g[None], explored)

    def point(self, index: int) -> Point:
        """One of the points."""
        return Point(self.points[index], float(self.values[index]), self.gradients[index])

    def _squared_distances(self, u: np.ndarray) -> np.ndarray:
        offsets = self.points - u
        return np.einsum("ij,ij->i", offsets, offsets)

    def _model(self, centre: np.ndarray, near: np.ndarray, tune: bool) -> Surrogate:
        model = Surrogate(
            centre, self.points[near], self.values[near], self.gradients[near], self._length, tune
        )
        self._length = model.length
        return model

    def forecast(self, start: np.ndarray, spacing: float) -> Forecast:
        """Roll downhill from ``start`` on a fresh model centred there."""
        count = min(self.model_points, len(self.points))
        near = np.argpartition(self._squared_distances(start), count - 1)[:count]
        # In more dimensions a fit is dear, and the survey's length scale serves.
        forecast = self._model(start, near, len(start) < 4).roll(start, spacing / 2)
        # A model ripples over nearly level ground. A real bowl would tilt the points round it.
        distances = np.linalg.norm(self.points[near] - forecast.u, axis=1)
        closest = np.argsort(distances)[: len(start) + 1]
        expected = abs(forecast.hessian.diagonal()).min() * distances[closest].mean()
        plausible = abs(self.gradients[near[closest]]).max() >= 0.02 * expected
        return forecast._replace(at_rest=forecast.at_rest and plausible)

    def models_are_accurate(self) -> bool:
        """Whether the last few points' gradients can be predicted from the other points."""
        count = min(self.model_points, len(self.points) - 1)
        for index in range(len(self.points))[-6:] if count else ():
            near = np.argsort(self._squared_distances(self.points[index]))[1 : count + 1]
            predicted = self._model(self.points[index], near, True).gradient(self.points[index])
            typical = np.median(np.linalg.norm(self.gradients[near], axis=1))
            if not np.linalg.norm(predicted - self.gradients[index]) <= 0.4 * typical:
                return False
        return count > 0

    def leaders(self, spacing: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Mark unexplored points with no way down, those with an oblique one, and level ones."""
        count = min(2 * self.points.shape[1] + 5, len(self.points))
        neighbours = KDTree(self.points).query(self.points, range(1, count + 1))[1]
        reach = max(2.0, self.points.shape[1] ** 0.5) * spacing
        alignment = best_alignment(self.points, self.values, self.gradients, neighbours, reach)
        ties = (self.values[neighbours] == self.values[:, None]).sum(axis=1)
        level = ~self.gradients.any(axis=1) & (ties > 1)
        open_ = ~self.explored & ~level
        pits = open_ & (alignment <= 0)
        direct = 0.6 if self.points.shape[1] <= 2 else 0.8
        return pits, open_ & ~pits & (alignment < direct), level

    def survey(self, spacing: float, first: int, along_walls: bool = False) -> np.ndarray:
        """Distinct places where points roll to rest, on models round those from ``first`` on.

        With ``along_walls``, points near a wall are put on it and roll without leaving it.
        """
        d = self.points.shape[1]
        count = min(self.model_points, len(self.points))
        models = max(2, int(SURVEY_WORK / (count * (d + 1)) ** 3))
        tree = KDTree(self.points)
        starts, waiting = self.points, np.count_nonzero(self.gradients, axis=1) > 0
        if along_walls:
            # Every other point is drawn from further off, so that edges get some too.
            pull = np.resize([2 / d**2, 0.8], len(starts))[:, None] * min(spacing, 0.25)
            close = abs(self.points - 0.5) > 0.5 - pull
            starts, waiting = np.where(close, starts.round(), starts), waiting & close.any(axis=1)
        rests = []
        for index in range(first, len(self.points)):
            if not waiting[index]:
                continue
            near = tree.query(self.points[index], range(1, count + 1))[1]
            model = self._model(self.points[index], near, True)
            inner = near[: (count + 1) // 2]
            for start in starts[inner[waiting[inner]]]:
                forecast = model.roll(start, spacing / 2, along_walls)
                if forecast.at_rest:
                    rests.append(forecast.u)
            waiting[inner] = False
            models -= 1
            if not models:
                break
        places = np.array(rests).reshape(-1, d)
        repeats = KDTree(places).query_pairs(0.1 * spacing, output_type="ndarray")[:, 1]
        return np.delete(places, repeats, axis=0)
