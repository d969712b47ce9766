"""What can be asked of the laboratory."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np

from ...common.seeds import as_seed
from ...common.validation import check_choice, check_count, check_number
from ...data.prepare import Prepared
from ...dbs.swarm.pswarm import SCENTS
from ...dbs.swarm.rules import Rules
from ...dbs.swarm.scripted import MOST_ROWS as MOST_SCRIPTED_ROWS
from ..base import Settings

MOST_TRIALS, MOST_REPEATS = 16, 50
FEWEST_CELLS, MOST_CELLS = 1.05, 10
DEFAULTS = {rule.name: rule.default for rule in fields(Rules)}
PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "published": {
        "radius": "published",
        "at_once": "published",
        "cells_per_bot": 4,
        "scent": "plain",
    },
    "always narrow": {"radius": 2},
    "always wide": {"radius": 100},
    "short jumps": {"jump": 1},
    "stampede": {"at_once": 1},
    "restless": {"random_moves": 0.3},
    "crowded": {"cells_per_bot": FEWEST_CELLS},
    "walls": {"torus": False},
}
#: The words that a rule takes besides a number, and the range of that number.
_RANGES: dict[str, tuple[tuple[str, ...], float, float]] = {
    "radius": (("auto", "published"), 0.6, np.inf),
    "jump": (("auto",), 1, np.inf),
    "at_once": (("auto", "published"), 0, 1),
    "random_moves": ((), 0, 1),
    "cells_per_bot": (("auto",), FEWEST_CELLS, MOST_CELLS),
}


@dataclass(frozen=True, eq=False)
class LabSettings(Rules, Settings):
    """The rules, and what else is on screen. A new ``start`` begins the swarms again."""

    data: Prepared
    metric: Any = "euclidean"
    preset: str = "default"
    rival: Any = None
    random_state: int = 0
    start: int = 0
    repeats: int = 0

    @property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in DEFAULTS})

    @property
    def rival_rules(self) -> Rules | None:
        return None if self.rival is None else Rules(**_named(self.rival))

    def changed(self, **changes: Any) -> Self:
        """``preset`` then names the rules, or is empty if they are none of the presets."""
        new = super().changed(**changes)
        rules = {name: getattr(new, name) for name in DEFAULTS}
        names = (name for name, preset in PRESETS.items() if DEFAULTS | preset == rules)
        return replace(new, preset=next(names, ""))

    def implied(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        implied: dict[str, Any] = {}
        if changes.keys() & {*DEFAULTS, "preset", "metric", "data", "random_state"}:
            implied["repeats"] = 0
        if "preset" in changes:
            implied |= DEFAULTS | PRESETS[self.checked("preset", changes["preset"])]
        if changes.keys() & {"preset", "rival", "random_state"}:
            implied["start"] = self.start + 1
        return implied

    def checked(self, name: str, value: Any) -> Any:
        match name:
            case "preset":
                check_choice(name, value, PRESETS)
            case "rival" if isinstance(value, Mapping):
                if unknown := sorted(value.keys() - DEFAULTS.keys()):
                    raise ValueError(f"rival has {unknown}; the rules are {list(DEFAULTS)}.")
                return {rule: self.checked(rule, setting) for rule, setting in value.items()}
            case "rival":
                check_choice("rival, unless a dict of rules,", value, (None, *PRESETS))
            case "random_state":
                return as_seed(value)
            case "trials":
                return check_count(name, value, 1, MOST_TRIALS)
            case "repeats":
                return check_count(name, value, 0, MOST_REPEATS)
            case "torus" if not isinstance(value, bool | np.bool_):
                raise ValueError(f"torus must be True or False; got {value!r}.")
            case "scent" | "move" if callable(value):
                check_scriptable(self.data.values.shape[0])
            case "scent" | "move":
                check_choice(
                    f"{name}, unless a function,", value, SCENTS if name == "scent" else [None]
                )
            case _ if name in _RANGES:
                return _word_or_number(name, value, *_RANGES[name])
        return value


def check_scriptable(rows: int) -> None:
    if rows > MOST_SCRIPTED_ROWS:
        raise ValueError(
            f"Your own scent or move runs on up to {MOST_SCRIPTED_ROWS} rows; got {rows:,}. "
            "Use a sample of the table."
        )


def _named(rules: Any) -> dict[str, Any]:
    return PRESETS[rules] if isinstance(rules, str) else rules


def _word_or_number(name: str, value: Any, words: tuple[str, ...], low: float, high: float) -> Any:
    if isinstance(value, str) and value in words:
        return value
    name += f", unless {' or '.join(map(repr, words))}," * bool(words)
    if (number := check_number(name, value, low)) > high:
        raise ValueError(f"{name} must be at most {high:g}; got {value!r}.")
    return number
