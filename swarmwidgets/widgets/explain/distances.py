"""The distance heatmap and the silhouettes."""

import math
from typing import Any, ClassVar

import pandas as pd
import traitlets

from ...analysis.distances import HEATMAP_ROWS, SILHOUETTE_ROWS, ordered_distances, silhouettes
from ...scenes.explain import heatmap_scene, silhouette_scene
from ..dbs.labelling import Result
from .base import Explanation

_MULTIPLICATIONS = 2e9


class _DistancePanel(Explanation):
    def _affordable(self, result: Result, rows: int) -> int:
        """``rows``, or fewer where all their distances would take too long."""
        from ...dbs.space.euclidean import EUCLIDEAN_FORMS

        metric, values = self.state.metric, result.prepared.values
        if metric == "precomputed" or (
            metric not in EUCLIDEAN_FORMS and result.map.space.matrix is not None
        ):
            return rows
        if callable(metric):
            return min(rows, 200)
        cost = values.size / values.shape[0] * (1 if metric in EUCLIDEAN_FORMS else 20)
        return min(rows, max(200, math.isqrt(int(_MULTIPLICATIONS / max(cost, 1)))))


class Heatmap(_DistancePanel):
    """The distances between rows, ordered by cluster.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> heatmap = sw.Heatmap(sw.datasets.make_blobs())
    """

    _renderer = traitlets.Unicode("heatmap").tag(sync=True)
    _defaults: ClassVar = {
        "title": "Heatmap",
        "caption": "Compact clusters are dark squares on the diagonal. Click or drag to select.",
    }

    def explain(self, result: Result) -> dict[str, Any]:
        size = self._affordable(result, HEATMAP_ROWS)
        ordered = ordered_distances(result.map.space, result.labels, size)
        return {"_view": heatmap_scene(ordered), "note": _sampled(len(ordered.rows), ordered.total)}


class Silhouettes(_DistancePanel):
    """How much closer each row is to its own cluster than to the next.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> list(sw.Silhouettes(sw.datasets.make_blobs(), n_clusters=3).to_frame())
    ['cluster', 'silhouette', 'nearest_cluster']
    """

    _renderer = traitlets.Unicode("silhouettes").tag(sync=True)
    _defaults: ClassVar = {
        "title": "Silhouettes",
        "caption": "Near 1, a row sits well in its cluster; below 0, it is closer to another.",
    }

    def explain(self, result: Result) -> dict[str, Any]:
        found = silhouettes(
            result.map.space, result.labels, self._affordable(result, SILHOUETTE_ROWS)
        )
        if found is None:
            return {"_view": None, "note": "Silhouettes need two or more clusters."}
        note = f"Mean {found.mean:.2f} (dashed). Rings and chains score low even when right. "
        return {
            "_view": silhouette_scene(found),
            "note": note + _sampled(len(found.rows), found.total),
        }

    def to_frame(self) -> pd.DataFrame:
        """The rows that are drawn, under the table's index."""
        result = self.finished_result()
        found = silhouettes(
            result.map.space, result.labels, self._affordable(result, SILHOUETTE_ROWS)
        )
        if found is None:
            raise ValueError("Silhouettes need two or more clusters.")
        columns = {
            "cluster": found.labels,
            "silhouette": found.values,
            "nearest_cluster": found.nearest,
        }
        return pd.DataFrame(columns, index=result.prepared.table.index[found.rows])


def _sampled(shown: int, total: int) -> str:
    return f"A sample of {shown:,} of {total:,} rows." if shown < total else ""
