"""The universes' stages: survey, train, cluster the joined columns, score."""

import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..analysis.fuzzy_scores import renumbered_like, score_table
from ..common.seeds import as_seed
from ..common.steps import Steps
from ..common.validation import check_count, check_number
from ..data.frames import counted
from ..fuzzy.rows import Rows
from ..fuzzy.search import search
from ..fuzzy.universes.descent import UniverseStep
from ..fuzzy.universes.estimator import ParallelUniverses
from ..fuzzy.universes.universe import per_universe
from ..fuzzy.universes.views import Views
from ..scenes.fuzzy import as_bytes, planes, universes_film
from .base import Settings, Snapshot, Status
from .stages import Stages

MOST_PER_UNIVERSE = 10


@dataclass(frozen=True, eq=False)
class UniverseSettings(Settings):
    data: Views
    n_clusters: Any = "auto"
    m: float = 2.0
    q: float = 2.0
    noise: bool = True
    random_state: int = 0

    def checked(self, name: str, value: Any) -> Any:
        if name == "n_clusters":
            most = min(MOST_PER_UNIVERSE, len(self.data.table))
            counts = per_universe(name, value, self.data.names)
            return [check_count(name, count, 0, most, auto=True) for count in counts]
        if name in ("m", "q"):
            return check_number(name, value, 1, inclusive=False)
        if name == "noise" and not isinstance(value, bool | np.bool_):
            raise ValueError(f"noise must be True or False; got {value!r}.")
        return as_seed(value) if name == "random_state" else bool(value)


@dataclass(frozen=True, eq=False, kw_only=True)
class UniverseSnapshot(Snapshot):
    """The fitted model, joint FCM's labels, both methods' scores, and the training's film."""

    model: ParallelUniverses
    joint_labels: np.ndarray
    scores: pd.DataFrame
    film: dict[str, Any]


def study_universes(
    settings: UniverseSettings, stage: Stages, _previous: Any
) -> Steps[UniverseSnapshot]:
    views, seed = settings.data, settings.random_state
    surveyed = yield from stage.steps(_survey, views, settings.n_clusters, seed)
    training = stage.steps(_train, views, surveyed, settings.m, settings.q, settings.noise)
    model, recorded = yield from training
    # Joint FCM is told the true count if that is known.
    known = 0 < views.classes <= MOST_PER_UNIVERSE * len(views.names)
    count = min(views.classes if known else max(1, sum(model.n_clusters_)), len(views.table))
    joint = yield from stage.steps(_cluster_jointly, views, count, seed)
    joint = renumbered_like(model.labels_, joint)
    scores = score_table(views.truth, model.labels_, joint)
    ending = {
        "labels": model.labels_.astype(np.int16),
        "z": as_bytes(model.universe_membership_),
        "joint": joint.astype(np.int16),
        "scores": scores.to_dict("split"),
        "names": list(map(str, views.titles)),
    }
    return UniverseSnapshot(
        settings=settings,
        prepared=views,
        headline=_describe(views, model, scores),
        model=model,
        joint_labels=joint,
        scores=scores,
        film=universes_film(views.universes, stage(planes, views)[:-1], model, recorded) | ending,
    )


def _survey(views: Views, counts: list[Any], seed: int) -> Steps[ParallelUniverses]:
    yield Status("Training.")
    options: dict[str, Any] = {
        "metric": views.metrics,
        "max_clusters": MOST_PER_UNIVERSE,
        "init": "both",
    }
    model = ParallelUniverses(counts, random_state=seed, **options)
    yield from model.survey_steps(views.values)
    return model


def _train(
    views: Views, surveyed: ParallelUniverses, m: float, q: float, noise: bool
) -> Steps[tuple[ParallelUniverses, list[UniverseStep]]]:
    model, recorded = copy.copy(surveyed).set_params(m=m, q=q, noise=noise and "auto"), []
    for step in model.refit_steps(views.values):
        if isinstance(step, UniverseStep):
            z = step.universe_membership
            presence = as_bytes(z / z.max(axis=1, keepdims=True))
            recorded.append(step._replace(universe_membership=presence))
        yield None
    return model, recorded


def _cluster_jointly(views: Views, count: int, seed: int) -> Steps[np.ndarray]:
    """Plain FCM on all columns side by side."""
    rows, rng = Rows(views.joined), np.random.default_rng(seed)
    fit = yield from search(rows, count, 2.0, rng, tol=1e-4, sharpen=True)
    return rows.membership(fit.centers, fit.m).argmax(axis=1)


def _describe(views: Views, model: ParallelUniverses, scores: pd.DataFrame) -> str:
    if not any(model.n_clusters_):
        return f"{model.warning_} Set a count under a universe to cluster it anyway."
    found = f"{' + '.join(map(str, model.n_clusters_))} clusters"
    if noise := np.count_nonzero(model.labels_ < 0):
        found += f" and {counted(int(noise), 'noise object')}"
    if views.truth is not None:
        found += ". Quality {:.2f}, against {:.2f} for joint FCM".format(*scores["quality"])
    return f"{found}. {model.warning_}".strip()
