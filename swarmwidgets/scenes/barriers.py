"""The barrier tree laid out as a dendrogram, for the browser and for figures."""

from typing import Any

import numpy as np

from ..minima.barriers import BarrierTree
from ..minima.box import Box
from .minima import compact


def starting_level(tree: BarrierTree) -> float:
    """A level at which about half of the passes are under water, well clear of any of them."""
    heights = np.unique([*tree.values[-1:], *(way.height for way in tree.passes)])
    if len(heights) < 2:
        return float(heights.sum())
    wide = np.flatnonzero(np.diff(heights) >= np.ptp(heights) / len(heights) / 4)
    middle = wide[len(wide) // 2]
    return float(heights[middle : middle + 2].mean())


def barrier_picture(tree: BarrierTree, box: Box) -> dict[str, Any]:
    """Nodes are the minima and then the passes. Each has a place across, a height and a parent."""
    count = len(tree.values)
    leaves, top = {row: [row] for row in range(count)}, np.arange(count)
    parents, children = np.full(count + len(tree.passes), -1), []
    for node, way in enumerate(tree.passes, count):
        deep, shallow = sorted(top[[way.first, way.second]].tolist(), key=lambda n: min(leaves[n]))
        # Side lakes go left and right in turn, which keeps a funnel's bottom in the middle.
        left, right = (deep, shallow) if node % 2 else (shallow, deep)
        leaves[node] = leaves.pop(left) + leaves.pop(right)
        top[leaves[node]] = parents[[left, right]] = node
        children.append(deep)
    across = np.zeros(len(parents))
    across[[row for rows in leaves.values() for row in rows]] = (np.arange(count) + 0.5) / count
    lowest = np.arange(len(parents))
    for node, deep in enumerate(children, count):
        across[node], lowest[node] = across[deep], lowest[deep]
    places = np.reshape([way.place for way in tree.passes], (-1, len(box.low)))
    return {
        "count": count,
        "across": across,
        "heights": np.append(tree.values, [way.height for way in tree.passes]),
        "parents": parents,
        "lowest": lowest,
        "passes": compact(box.to_unit(places)),
        "level": starting_level(tree),
        "is_complete": tree.is_complete,
    }
