"""What can be asked of the minima dashboard."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any

from ... import functions
from ...common.seeds import as_seed
from ...common.validation import check_choice, check_count, check_number
from ...minima.eigengap import CLUSTERINGS
from ...minima.formula import Formula
from ...minima.objective import Objective
from ...minima.swarm import PUBLISHED, Pulls
from ..base import Settings

OWN, TYPED = "Your function", "Your formula"
EXTENSIONS = ("economical", "barriers")
STAGES = (
    *("scatter", "swarm", "gradients", "affinity", "eigenvalues", "centres", "minima"),
    *EXTENSIONS,
)
DEFAULT_BOUNDS = "-5, 5"
_CHOICES = {
    "stage": STAGES,
    "view": ("map", "surface"),
    "swarm": ("modified", "standard"),
    "affinity": ("gradient", "distance"),
    "clustering": CLUSTERINGS,
}

Problem = Callable[[], Objective]
"""Makes an objective that has counted no calls yet."""


@dataclass(frozen=True, eq=False)
class MinimaSettings(Settings):
    """``data`` is the user's own problem, if there is one.

    ``formula`` is the text of a typed one: the function, its bounds and its constraints.
    """

    data: Problem | None
    function: str = OWN
    n_particles: int | None = None
    n_steps: int = 60
    seed: int = 0
    stage: str = STAGES[0]
    view: str = "map"
    x_axis: int = 0
    y_axis: int = 1
    swarm: str = "modified"
    step: int | None = None
    sigma: float | None = None
    affinity: str = "gradient"
    chosen_k: int = 0
    clustering: str = "kmedoids"
    formula: tuple[str, str, str] | None = None
    damping: float = PUBLISHED.damping
    own_pull: float = PUBLISHED.own_pull
    global_pull: float = PUBLISHED.global_pull
    gradient_pull: float = PUBLISHED.gradient_pull

    chosen = ("step", "sigma")

    @property
    def functions(self) -> list[str]:
        return [OWN] * bool(self.data) + [TYPED] * bool(self.formula) + list(functions.ALL)

    @property
    def problem(self) -> Problem:
        if self.formula and self.function == TYPED:
            return _typed(*self.formula)
        return self.data if self.data and self.function == OWN else _listed(self.function)

    @property
    def pulls(self) -> Pulls:
        return Pulls(*(getattr(self, name) for name in Pulls._fields))

    @property
    def names(self) -> list[str]:
        """Of all the variables, fixed ones included."""
        problem = self.problem
        if isinstance(problem, Formula):
            return problem.names
        return [f"x{index + 1}" for index in range(len(problem().box.low))]

    def implied(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        reset = {"step": None, "sigma": None, "chosen_k": 0, "x_axis": 0, "y_axis": 1}
        if "formula" in changes:
            return reset | {
                "formula": self.checked("formula", changes["formula"]),
                "function": TYPED,
            }
        if "function" in changes:
            return reset | {"function": self.checked("function", changes["function"])}
        if changes.keys() & Pulls._fields:
            return {"swarm": "modified"}
        # An axis that takes the other's variable gives it its own.
        swaps = {"x_axis": "y_axis", "y_axis": "x_axis"}.items()
        return {b: getattr(self, a) for a, b in swaps if changes.get(a) == getattr(self, b)}

    def checked(self, name: str, value: Any) -> Any:
        match name:
            case "seed":
                return as_seed(value)
            case _ if name in Pulls._fields:
                return check_number(name, value)
            case "chosen_k":
                return check_count(name, value, 0)
            case "step" if value is not None:
                return check_count(name, value, 0, self.n_steps)
            case "sigma" if value is not None:
                return check_number(name, value, 1e-6)
            case "x_axis" | "y_axis":
                return check_count(name, value, 0, max(self.problem().dimensions - 1, 1))
            case "formula":
                texts = [value] if isinstance(value, str) else value
                if not isinstance(texts, list | tuple) or not 1 <= len(texts) <= 3:
                    raise ValueError(
                        f"formula must be (function, bounds, constraints); got {value!r}."
                    )
                value = (*map(str, texts), *("", DEFAULT_BOUNDS, "")[len(texts) :])
                _typed(*value)
            case "function":
                check_choice(name, value, self.functions)
            case _ if name in _CHOICES:
                check_choice(name, value, _CHOICES[name])
        return value


_typed = lru_cache(maxsize=64)(Formula)


@cache
def _listed(name: str) -> Problem:
    return partial(Objective, functions.ALL[name])
