"""The distance heatmap and the silhouettes."""

import math
from typing import Any, ClassVar

import pandas as pd
import traitlets

from ....analysis.distances import HEATMAP_ROWS, SILHOUETTE_ROWS, ordered_distances, silhouettes
from ....scenes.explain import heatmap_scene, silhouette_scene
from ....studies.stages import Stages
from ....studies.swarm.study import SwarmSnapshot
from ...base.state import Traits
from .base import HEIGHT, Explanation

_MULTIPLICATIONS = 2e9
_FEWEST_ROWS = 200


def _inputs(snapshot: SwarmSnapshot, rows: int) -> tuple[Any, ...]:
    """The space, the labels, and ``rows`` or fewer where their distances would take too long."""
    from ....dbs.space.euclidean import EUCLIDEAN_FORMS

    metric, values, space = snapshot.settings.metric, snapshot.prepared.values, snapshot.map.space
    is_known = metric == "precomputed" or (
        metric not in EUCLIDEAN_FORMS and space.matrix is not None
    )
    cost = values.size / values.shape[0] * (1 if metric in EUCLIDEAN_FORMS else 20)
    affordable = 0 if callable(metric) else math.isqrt(int(_MULTIPLICATIONS / max(cost, 1)))
    return space, snapshot.labels, rows if is_known else min(rows, max(_FEWEST_ROWS, affordable))


class Heatmap(Explanation):
    """The distances between rows, ordered by cluster.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> heatmap = sw.Heatmap(sw.datasets.make_blobs())
    """

    _renderer = traitlets.Unicode("heatmap").tag(sync=True)
    defaults: ClassVar = {
        "height": HEIGHT,
        "title": "Heatmap",
        "caption": "Compact clusters are dark squares on the diagonal. Click or drag to select.",
    }

    def explain(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        ordered = stage(ordered_distances, *_inputs(snapshot, HEATMAP_ROWS))
        note = _sampled(len(ordered.rows), ordered.total)
        return {"_view": stage(heatmap_scene, ordered), "note": note}


class Silhouettes(Explanation):
    """How much closer each row is to its own cluster than to the next.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> list(sw.Silhouettes(sw.datasets.make_blobs(), n_clusters=3).to_frame())
    ['cluster', 'silhouette', 'nearest_cluster']
    """

    _renderer = traitlets.Unicode("silhouettes").tag(sync=True)
    defaults: ClassVar = {
        "height": HEIGHT,
        "title": "Silhouettes",
        "caption": "Near 1, a row sits well in its cluster; below 0, it is closer to another.",
    }

    def explain(self, snapshot: SwarmSnapshot, stage: Stages) -> Traits:
        found = stage(silhouettes, *_inputs(snapshot, SILHOUETTE_ROWS))
        if found is None:
            return {"_view": None, "note": "Silhouettes need two or more clusters."}
        note = f"Mean {found.mean:.2f} (dashed). Rings and chains score low even when right. "
        return {
            "_view": stage(silhouette_scene, found),
            "note": note + _sampled(len(found.rows), found.total),
        }

    def to_frame(self) -> pd.DataFrame:
        """The rows that are drawn, under the table's index."""
        snapshot = self.state.wait()
        found = self.stages(silhouettes, *_inputs(snapshot, SILHOUETTE_ROWS))
        if found is None:
            raise ValueError("Silhouettes need two or more clusters.")
        columns = {
            "cluster": found.labels,
            "silhouette": found.values,
            "nearest_cluster": found.nearest,
        }
        return pd.DataFrame(columns, index=snapshot.prepared.table.index[found.rows])


def _sampled(shown: int, total: int) -> str:
    return f"A sample of {shown:,} of {total:,} rows." if shown < total else ""
