"""The universes' stages: survey, train, cluster the joined columns, score."""

import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..analysis.fuzzy_scores import renumbered_like, score_table
from ..common.seeds import as_seed
from ..common.steps import Steps
from ..common.validation import check_count, check_number, is_auto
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
    link: bool = True
    random_state: int = 0

    def checked(self, name: str, value: Any) -> Any:
        if name == "n_clusters":
            most = min(MOST_PER_UNIVERSE, len(self.data.table))
            counts = per_universe(name, value, self.data.names)
            return [check_count(name, count, 0, most, auto=True) for count in counts]
        if name in ("m", "q"):
            return check_number(name, value, 1, inclusive=False)
        if name in ("noise", "link") and not isinstance(value, bool | np.bool_):
            raise ValueError(f"{name} must be True or False; got {value!r}.")
        return as_seed(value) if name == "random_state" else bool(value)


@dataclass(frozen=True, eq=False, kw_only=True)
class UniverseSnapshot(Snapshot):
    """The fitted model, joint FCM's labels, both methods' scores, and the training's film.

    ``numbers`` has the number on screen of each of the model's clusters and, last, -1.
    """

    model: ParallelUniverses
    numbers: np.ndarray
    joint_labels: np.ndarray
    scores: pd.DataFrame
    film: dict[str, Any]

    @property
    def labels(self) -> np.ndarray:
        return self.numbers[self.model.labels_]


def study_universes(
    settings: UniverseSettings, stage: Stages, _previous: Any
) -> Steps[UniverseSnapshot]:
    views, seed = settings.data, settings.random_state
    surveyed = yield from stage.steps(_survey, views, settings.n_clusters, settings.link, seed)
    training = stage.steps(_train, views, surveyed, settings.m, settings.q, settings.noise)
    model, recorded = yield from training
    numbers = np.append(np.arange(len(model.lives_in_)), -1)
    if not all(map(is_auto, settings.n_clusters)):
        usual = yield from stage.steps(_automatic_counts, views, settings.link, seed)
        numbers[:-1] = _steady_numbers(_homes(model), usual)
    labels = numbers[model.labels_]
    # Joint FCM is told the true count if that is known.
    known = 0 < views.classes <= MOST_PER_UNIVERSE * len(views.names)
    count = min(views.classes if known else max(1, len(model.lives_in_)), len(views.table))
    joint = yield from stage.steps(_cluster_jointly, views, count, seed)
    joint = renumbered_like(labels, joint)
    scores = score_table(views.truth, model.labels_, joint)
    ending = {
        "labels": labels.astype(np.int16),
        "numbers": numbers[:-1],
        "lives_in": model.lives_in_,
        "others": _other_clusters(model, numbers),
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
        numbers=numbers,
        joint_labels=joint,
        scores=scores,
        film=universes_film(views.universes, stage(planes, views)[:-1], model, numbers, recorded)
        | ending,
    )


def _survey(views: Views, counts: Any, link: bool, seed: int) -> Steps[ParallelUniverses]:
    yield Status("Training.")
    options: dict[str, Any] = {
        "metric": views.metrics,
        "max_clusters": MOST_PER_UNIVERSE,
        "init": "both",
        "link": link,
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
            z = z * model.n_agreeing_  # universes that agree share z, but do not fade for that
            presence = as_bytes(z / z.max(axis=1, keepdims=True))
            recorded.append(step._replace(universe_membership=presence))
        yield None
    return model, recorded


def _homes(model: ParallelUniverses) -> np.ndarray:
    """The first universe that has a prototype of each cluster."""
    clusters = np.arange(len(model.lives_in_))
    return np.argmax([np.isin(clusters, own) for own in model.prototype_clusters_], axis=0)


def _automatic_counts(views: Views, link: bool, seed: int) -> Steps[np.ndarray]:
    surveyed = yield from _survey(views, "auto", link, seed)
    model, _ = yield from _train(views, surveyed, 2.0, 2.0, True)
    return np.bincount(_homes(model), minlength=len(views.names))


def _steady_numbers(homes: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """Numbers that depend on no other universe's count. Those beyond the ``usual`` come last."""
    rank = np.arange(len(homes)) - np.searchsorted(homes, homes)
    spare = usual.sum() + (rank - usual[homes]) * len(usual) + homes
    return np.where(rank < usual[homes], (np.cumsum(usual) - usual)[homes] + rank, spare)


def _other_clusters(model: ParallelUniverses, numbers: np.ndarray) -> np.ndarray:
    """Pairs of an object and a cluster that it is in besides its own."""
    rows, clusters = np.nonzero(model.overlap_)
    return np.column_stack([rows, numbers[clusters]])[clusters != model.labels_[rows]]


def _cluster_jointly(views: Views, count: int, seed: int) -> Steps[np.ndarray]:
    """Plain FCM on all columns side by side."""
    rows, rng = Rows(views.joined), np.random.default_rng(seed)
    fit = yield from search(rows, count, 2.0, rng, tol=1e-4, sharpen=True)
    return rows.membership(fit.centers, fit.m).argmax(axis=1)


def _describe(views: Views, model: ParallelUniverses, scores: pd.DataFrame) -> str:
    if not any(model.n_clusters_):
        return f"{model.warning_} Set a count under a universe to cluster it anyway."
    found = f"{' + '.join(map(str, model.n_clusters_))} clusters"
    if len(model.lives_in_) < sum(model.n_clusters_):
        linked = int((model.lives_in_.sum(axis=1) > 1).sum())
        found = f"{counted(len(model.lives_in_), 'cluster')} ({linked} linked across universes)"
    if noise := np.count_nonzero(model.labels_ < 0):
        found += f" and {counted(int(noise), 'noise object')}"
    elif model.noise and not model.judges_noise:
        found += ". Nothing here is dense enough to tell noise by"
    if twice := np.count_nonzero(model.overlap_.sum(axis=1) > 1):
        found += f". Overlap: {counted(int(twice), 'object')}"
    if views.truth is not None:
        found += ". Quality {:.2f}, against {:.2f} for joint FCM".format(*scores["quality"])
    return f"{found}. {model.warning_}".strip()
