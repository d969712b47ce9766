"""The heatmap and the silhouettes as arrays to draw, with the rows in cluster order.

Heights run from 0 at the top to 1 at the bottom. The browser draws these on a plain canvas, since
bokeh's repaint would take most of the time that a moving cut allows.
"""

from itertools import pairwise
from typing import Any

import numpy as np

from ..analysis.distances import OrderedDistances, Silhouettes, run_edges
from .palette import rgb_table

# Blue for near and yellow for far, as in the paper, with lightness that only rises.
DISTANCE_COLOURS = ("#0b1d51", "#1f4e9c", "#7a68a6", "#d1706b", "#f6a94a", "#fdf3a7")


def heatmap_scene(ordered: OrderedDistances) -> dict[str, Any]:
    """Each distance as one of 256 ``shades``, and where the rows and clusters lie."""
    count = len(ordered.rows)
    edges = run_edges(ordered.labels)
    positive = ordered.distances[ordered.distances > 0]
    # A few far outliers must not squeeze everything else into one colour.
    farthest = float(np.quantile(positive, 0.99)) if positive.size else 1.0
    stops = rgb_table(DISTANCE_COLOURS)
    steps = np.linspace(0, len(stops) - 1, 256)
    ramp = np.transpose([np.interp(steps, range(len(stops)), channel) for channel in stops.T])
    return {
        "rows": ordered.rows,
        "middles": (np.arange(count) + 0.5) / count,
        "clusters": {
            "label": ordered.labels[edges[:-1]],
            "start": edges[:-1] / count,
            "end": edges[1:] / count,
        },
        "shades": np.minimum(ordered.distances * (255 / farthest), 255).round().astype(np.uint8),
        "farthest": farthest,
        "colours": ["#" + bytes(rgb).hex() for rgb in ramp.round().astype(np.uint8)],
    }


def silhouette_scene(silhouettes: Silhouettes) -> dict[str, Any]:
    """Each cluster's outline as x, y pairs, and where the rows and clusters lie."""
    edges = run_edges(silhouettes.labels)
    sizes = np.add.reduceat(silhouettes.weights, edges[:-1])
    # Small clusters get room for their names.
    slots = np.maximum(sizes / sizes.sum(), min(0.075, 0.7 / len(sizes)))
    slots /= slots.sum()
    ends = np.cumsum(slots)
    starts, gap = ends - slots, min(0.006, 0.1 / len(sizes))
    outlines, middles = [], []
    for (first, last), start, end in zip(pairwise(edges), starts, ends, strict=True):
        steps = np.linspace(start + gap, end - gap, last - first + 1)
        xs = np.concatenate([[0], np.repeat(silhouettes.values[first:last], 2), [0]])
        outlines.append(np.column_stack([xs, np.repeat(steps, 2)]).astype(np.float32))
        middles.append((steps[:-1] + steps[1:]) / 2)
    means = list(silhouettes.cluster_means.values())
    return {
        "rows": silhouettes.rows,
        "middles": np.concatenate(middles),
        "clusters": {
            "label": silhouettes.labels[edges[:-1]],
            "start": starts,
            "end": ends,
            "mean": means,
        },
        "values": silhouettes.values.astype(np.float32),
        "nearest": silhouettes.nearest,
        "outlines": outlines,
        "mean": silhouettes.mean,
    }
