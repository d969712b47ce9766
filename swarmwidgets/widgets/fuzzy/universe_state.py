"""The parallel-universes dashboard's state: settings in, a recorded training out."""

import copy
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import traitlets
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import adjusted_rand_score

from ...analysis.fuzzy_scores import entropy_quality
from ...common.validation import check_count, check_number, is_auto
from ...data.frames import counted
from ...fuzzy.descent import search
from ...fuzzy.rows import Rows
from ...fuzzy.universes.descent import UniverseStep
from ...fuzzy.universes.estimator import ParallelUniverses
from ...fuzzy.universes.universe import per_universe
from ..base.component import command
from ..base.rows import RowState
from ..base.state import Playback
from ..base.wire import Packed
from .common import FILM_BYTES, as_bytes, check_seed, key_frames
from .views import Views

MOST_FRAMES = 24
MOST_CLUSTERS = 10


@dataclass(frozen=True, eq=False)
class Comparison:
    """The fitted model, joint FCM's labels, and both methods' scores."""

    model: ParallelUniverses
    joint_labels: np.ndarray
    scores: pd.DataFrame


class UniverseState(RowState, Playback):
    """Everything that the universes' panels show. A changed setting trains again."""

    n_clusters = Packed("auto", help='A count or "auto" for each universe.')
    m = traitlets.Any(2.0).tag(sync=True)
    q = traitlets.Any(2.0).tag(sync=True)
    noise = traitlets.Bool(True).tag(sync=True)
    show_overlap = traitlets.Bool(False).tag(sync=True)
    random_state = traitlets.Any()
    playhead = traitlets.Float(0, help="The frame on screen, with a fraction.").tag(sync=True)

    result: Any = traitlets.Any()
    film = Packed(help="The training, frame by frame, and what it ended with.")

    def __init__(self, views: Views, **settings: Any) -> None:
        self.views, self._started = views, False
        super().__init__()
        try:
            self.update(**settings)
        except Exception:
            self.close()
            raise
        self.show_table(views.table, views.name_column)
        self.notes, self._started = views.notes, True
        self.update(progress=0, status="Training. The very first run compiles for some seconds.")
        self.run(self._train)

    @command
    def restart(self) -> None:
        """Train again from other prototypes, and play it."""
        self.random_state = check_seed(None)

    @traitlets.validate("n_clusters")
    def _check_counts(self, proposal: Any) -> list[int | str]:
        counts = per_universe("n_clusters", proposal.value, self.views.names)
        most = min(MOST_CLUSTERS, len(self.views.table))
        for count in counts:
            if not is_auto(count) and check_count('n_clusters, unless "auto",', count, 0) > most:
                raise ValueError(f"n_clusters can be at most {most} in a universe; got {count}.")
        return [count if is_auto(count) else int(count) for count in counts]

    @traitlets.validate("m", "q")
    def _check_fuzzifier(self, proposal: Any) -> float:
        return check_number(proposal.trait.name, proposal.value, 1, inclusive=False)

    @traitlets.validate("random_state")
    def _check_seed(self, proposal: Any) -> int:
        return check_seed(proposal.value)

    @traitlets.observe("n_clusters", "m", "q", "noise", "random_state")
    def _retrain(self, change: Any) -> None:
        if self._started:
            self.run(self._train)

    def _train(self) -> Generator[Any, None, None]:
        settings: dict[str, Any] = {
            "m": self.m,
            "q": self.q,
            "noise": "auto" if self.noise else False,
        }
        counts, seed, old = self.n_clusters, self.random_state, self.result
        # A retraining is short and always finishes, so that a dragged slider keeps painting.
        quick = old is not None and (old.model.n_clusters, old.model.random_state) == (counts, seed)
        if quick:
            model = copy.copy(old.model).set_params(**settings)
            steps = model.refit_steps(self.views.values)
        else:
            self.progress = 0
            settings |= {"metric": self.views.metrics, "max_clusters": MOST_CLUSTERS}
            model = ParallelUniverses(counts, init="both", random_state=seed, **settings)
            steps = model.fit_steps(self.views.values)
        recorded = []
        for step in steps:
            if isinstance(step, UniverseStep):
                z = step.universe_membership
                presence = as_bytes(z / z.max(axis=1, keepdims=True))
                recorded.append(step._replace(universe_membership=presence))
            if not quick:
                yield
        joint = old.joint_labels if quick else (yield from self._cluster_jointly(model))
        joint = _in_colours_of(model.labels_, joint)
        result = Comparison(model, joint, _scores(self.views.truth, model.labels_, joint))
        replay = old is None or old.model.random_state != seed
        self.update(
            result=result,
            film=self._film(result, recorded),
            status=self._describe(result),
            progress=None,
            playing=replay,
            position=0 if replay else 1,
        )

    def _cluster_jointly(self, model: ParallelUniverses) -> Generator[Any, None, np.ndarray]:
        """Plain FCM on all columns side by side, told the true count if that is known."""
        rows, rng = Rows(self.views.joint.values), np.random.default_rng(model.random_state)
        known = 0 < self.views.classes <= MOST_CLUSTERS * len(self.views.names)
        count = min(self.views.classes if known else max(1, sum(model.n_clusters_)), rows.n)
        fit = yield from search(rows, count, 2.0, rng, tol=1e-4, sharpen=True)
        return rows.membership(fit.centers, fit.m).argmax(axis=1)

    def _film(self, result: Comparison, recorded: list[UniverseStep]) -> dict[str, Any]:
        model, n = result.model, len(self.table)
        most = min(MOST_FRAMES, FILM_BYTES // (2 * n * len(self.views.names)))
        steps = [recorded[i] for i in key_frames(len(recorded), most)]
        universes = []
        for u, (universe, plane) in enumerate(
            zip(self.views.universes, self.views.planes, strict=True)
        ):
            rows, own = universe.rows, model.cluster_universe_ == u
            shown: dict[str, Any] = {"clusters": np.flatnonzero(own), "path": None}
            if own.any():
                path = np.array([step.prototypes[u] for step in steps])
                nearest = [
                    rows.membership(rows.units.inward(at), 2.0).argmax(axis=1) for at in path
                ]
                shown |= {
                    "path": plane.project(path, plane.default_axes),
                    "nearest": np.array(nearest, np.uint8),
                    "presence": np.array([step.universe_membership[:, u] for step in steps]),
                    "overlap": model.overlap_[:, own].any(axis=1),
                }
            universes.append(shown)
        return {
            "universes": universes,
            "iterations": [step.iteration for step in steps],
            "objective": [step.objective for step in steps],
            "labels": model.labels_.astype(np.int16),
            "z": as_bytes(model.universe_membership_),
            "joint": result.joint_labels.astype(np.int16),
            "scores": result.scores.to_dict("split"),
            "names": list(map(str, self.views.titles)),
        }

    def _describe(self, result: Comparison) -> str:
        model, scores = result.model, result.scores
        if not any(model.n_clusters_):
            return f"{model.warning_} Set a count under a universe to cluster it anyway."
        found = f"{' + '.join(map(str, model.n_clusters_))} clusters"
        if noise := np.count_nonzero(model.labels_ < 0):
            found += f" and {counted(int(noise), 'noise object')}"
        if self.views.truth is None:
            return f"{found}. {model.warning_}"
        ours, theirs = scores["quality"]
        return f"{found}. Quality {ours:.2f}, against {theirs:.2f} for joint FCM. {model.warning_}"


def _in_colours_of(labels: np.ndarray, joint: np.ndarray) -> np.ndarray:
    """``joint``, renumbered to agree with ``labels`` as far as it can."""
    shared = np.zeros((max(labels.max(), joint.max()) + 1,) * 2)
    np.add.at(shared, (joint[labels >= 0], labels[labels >= 0]), 1)
    return linear_sum_assignment(-shared)[1][joint]


def _scores(truth: np.ndarray | None, labels: np.ndarray, joint: np.ndarray) -> pd.DataFrame:
    """Both methods against the known classes or, without them, against each other."""
    methods = ["Parallel universes", "Joint FCM"]
    if truth is None:
        return pd.DataFrame({"agreement": adjusted_rand_score(labels, joint)}, index=methods)
    known = truth >= 0
    measures = {"quality": entropy_quality, "adjusted Rand": adjusted_rand_score}
    columns = {
        name: [measure(truth[known], found[known]) for found in (labels, joint)]
        for name, measure in measures.items()
    }
    return pd.DataFrame(columns, index=methods)
