"""What can be asked of the density-bias dashboard."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...common.seeds import as_seed
from ...common.validation import check_choice, check_count, check_number, is_auto, number_or_auto
from ...data.fuzzy_generators import LAYOUTS
from ...fuzzy.rows import check_directions
from ...fuzzy.search import METRICS, STARTS
from ..base import Settings
from .problem import Problem, preset_problem

MOST_CENTERS = 40


@dataclass(frozen=True, eq=False)
class FuzzySettings(Settings):
    """``n_clusters`` counts the centres, and ``n_merged`` what the cut merges them into."""

    data: Problem
    n_clusters: Any = "auto"
    alpha: Any = "auto"
    beta: Any = "auto"
    m: float | None = None
    metric: str = "auto"
    init: str = "auto"
    random_state: int = 0
    preset: str = ""
    density_ratio: float | None = None
    x_axis: str | None = None
    y_axis: str | None = None
    n_merged: int | None = None
    cut_height: float | None = None

    chosen = (
        *("n_clusters", "alpha", "beta", "m", "density_ratio", "x_axis", "y_axis"),
        *("metric", "init", "n_merged", "cut_height"),
    )

    def implied(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        implied: dict[str, Any] = {}
        if "preset" in changes:
            implied |= {"n_clusters": "auto", "density_ratio": None}
        if changes.keys() & {"preset", "n_clusters"}:
            implied["n_merged"] = None
        if changes.keys() & {"preset", "n_clusters", "n_merged"}:
            implied["cut_height"] = None
        if changes.keys() & {"preset", "density_ratio"}:
            asked = {**vars(self), **implied, **changes}
            layout, ratio = (self.checked(key, asked[key]) for key in ("preset", "density_ratio"))
            implied["data"] = preset_problem(layout, ratio)
        return implied

    def checked(self, name: str, value: Any) -> Any:
        match name:
            case "preset" if not self.preset:
                raise ValueError("A preset would replace your data. Call explore_fuzzy() without.")
            case "preset":
                check_choice(name, value, LAYOUTS)
            case "metric" | "init":
                check_choice(name, value, ("auto", *(METRICS if name == "metric" else STARTS)))
                if value == "cosine":
                    check_directions(self.data.values)
            case "alpha" | "beta":
                return value if is_auto(value) else number_or_auto(name, value)
            case "random_state":
                return as_seed(value)
            case "n_clusters":
                return check_count(name, value, 1, min(MOST_CENTERS, self.data.shape[0]), auto=True)
            case _ if value is None or is_auto(value):
                return None
            case "n_merged":
                most = MOST_CENTERS if is_auto(self.n_clusters) else self.n_clusters
                return check_count(name, value, 1, most)
            case "m" | "density_ratio":
                return check_number(name, value, 1 if name == "m" else 0, inclusive=False)
            case "x_axis" | "y_axis":
                plane = self.data.plane
                check_choice(name, value, dict.fromkeys(plane.choices + plane.columns))
        return value
