"""Where minima are missing from a pattern. Ripples repeat, so minima often form parallelograms."""

from itertools import combinations

import numpy as np
from scipy.spatial import Delaunay, KDTree

MOST_TRIANGULATED = 3
"""In more dimensions, triangulating takes longer than searching, and nearest neighbours serve."""
FITS = 0.05
"""A minimum completes a parallelogram if it is this near its corner, as a share of the sides."""
VACANT = 0.4
"""A corner with no minimum this near is a gap in the pattern."""
REGULAR = 0.4
"""Minima form a pattern if at least this share of the corners are completed."""


def gaps_in_pattern(places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The vacant fourth corners of neighbouring ``places``, each with its shorter side."""
    count, d = places.shape
    if d < 2 or count <= 2 * d + 2:
        return places[:0], np.empty(0)
    tree = KDTree(places)
    if d <= MOST_TRIANGULATED:
        cells = Delaunay(places, qhull_options="QJ").simplices
    else:
        cells = tree.query(places, MOST_TRIANGULATED + 1)[1]
    faces = cells[:, list(combinations(range(cells.shape[1]), 3))].reshape(-1, 3)
    triangles = places[np.unique(np.sort(faces), axis=0)]
    # Each triangle is half of a parallelogram, cut along its longest side.
    opposite = np.linalg.norm(np.roll(triangles, 1, 1) - np.roll(triangles, 2, 1), axis=2)
    apexes = triangles[np.arange(len(triangles)), opposite.argmax(axis=1)]
    corners, sides = triangles.sum(axis=1) - 2 * apexes, opposite.min(axis=1)
    inside = (abs(corners - 0.5) <= 0.5 + 1e-12).all(axis=1)
    corners, sides = corners[inside].clip(0, 1), sides[inside]
    misses = tree.query(corners)[0] / sides
    is_regular = np.count_nonzero(misses < FITS) > REGULAR * len(misses)
    vacant = (misses > VACANT) & is_regular
    return corners[vacant], sides[vacant]
