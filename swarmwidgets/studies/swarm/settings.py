"""What can be asked of the swarm's dashboard."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...common.seeds import as_seed
from ...common.validation import check_choice, check_count, check_number
from ...data.choosing import IMPUTATIONS, SCALINGS, by_column
from ...data.read import as_frame
from ...dbs.flat_projections import check_projection
from ...dbs.swarm.pswarm import SCENTS
from ..base import Settings
from .edits import Action, Edit

STRUCTURES = ("auto", "compact", "connected")
MOST_ROWS = 1_000_000
FINEST_CUT = 250
# The dendrogram shows this many branches, or some more than the cut if that is finer.
USUAL_LEAVES, SPARE_LEAVES = 30, 10

CLUSTER, ROW_STABILITY, CLUSTER_STABILITY = "(cluster)", "(row stability)", "(cluster stability)"
COLOURINGS = {
    CLUSTER: "Cluster",
    ROW_STABILITY: "Stability of rows",
    CLUSTER_STABILITY: "Stability of clusters",
}


@dataclass(frozen=True, eq=False)
class SwarmSettings(Settings):
    """``data`` is a DataFrame or a sparse matrix. The first settings are `explore`'s keywords.

    Attributes
    ----------
    cut_height : float or None
        Where the cut is drawn within the gap that gives ``n_clusters``.
    leaves : int
        The branches in the dendrogram. They never get fewer, so that it holds still.
    actions, undone : tuple
        The edits in force, and those that redo brings back, last first.
    order : tuple of int
        The numbers of the tree's first clusters, which a file of version 1 may prescribe.
    """

    n_clusters: Any = "auto"
    structure: str = "auto"
    columns: list[str] | None = None
    scaling: str = "auto"
    impute: str = "auto"
    roles: dict[str, str] | None = None
    weights: dict[str, float] | None = None
    metric: Any = "euclidean"
    projection: Any = "swarm"
    scent: str = "walk"
    colour_by: str = CLUSTER
    random_state: int = 0
    feature: str = ""
    cut_height: float | None = None
    leaves: int = USUAL_LEAVES
    actions: tuple[Action, ...] = ()
    undone: tuple[Action, ...] = ()
    order: tuple[int, ...] = ()
    new_rows: Any = None

    chosen = ("n_clusters", "cut_height")

    @classmethod
    def of(cls, data: Any, **asked: Any) -> "SwarmSettings":
        data = data if hasattr(data, "tocsr") else as_frame(data)
        if not 2 <= data.shape[0] <= MOST_ROWS:
            raise ValueError(
                f"The dashboard shows 2 to {MOST_ROWS:,} rows, and this table has "
                f"{data.shape[0]:,}."
                + " Explore a sample, or use sw.DatabionicSwarm."
                * (data.shape[0] > MOST_ROWS)
            )
        return cls(data).changed(**{"random_state": None} | asked)

    @property
    def edits(self) -> tuple[Edit, ...]:
        return tuple(edit for action in self.actions for edit in action)

    def implied(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        if "n_clusters" not in changes:
            return {}
        count = self.checked("n_clusters", changes["n_clusters"])
        leaves = self.leaves if count == "auto" else leaves_for(count, self.leaves)
        return {"cut_height": None, "leaves": leaves}

    def checked(self, name: str, value: Any) -> Any:
        choices = {"scaling": SCALINGS, "impute": IMPUTATIONS, "structure": STRUCTURES}
        choices["scent"] = SCENTS
        rows = self.data.shape[0]
        match name:
            case _ if name in choices:
                check_choice(name, value, choices[name])
            case "n_clusters":
                return check_count(name, value, 1, min(rows, FINEST_CUT), auto=True)
            case "cut_height" if value is not None:
                return check_number(name, value)
            case "random_state":
                return as_seed(value)
            case "columns" if value is not None:
                return [value] if isinstance(value, str) else list(map(str, value))
            case "roles" | "weights":
                return by_column(name, value, self.data) or None
            case "projection" if isinstance(value, str):
                check_projection(value, rows)
            case "projection":
                from ...dbs.swarm_map import check_positions

                return check_positions(value, rows).copy()
            case "colour_by" | "feature":
                special = [""] if name == "feature" else list(COLOURINGS)
                if value not in special and value not in getattr(self.data, "columns", ()):
                    raise ValueError(
                        f"{name} must be a column of the table or one of {special}; got {value!r}."
                    )
        return value


def leaves_for(count: int, leaves: int) -> int:
    return leaves if count <= leaves else min(count + SPARE_LEAVES, FINEST_CUT)
