"""Fuzzy clustering in parallel universes, as an estimator."""

import warnings
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any, Self

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.validation import check_is_fitted

from ...common.seeds import make_rng
from ...common.steps import Progress, drain, relay
from ...common.validation import check_choice, check_count, check_number, is_auto
from ..descent import ROUGH_TOL, draw_start, sharper
from ..rows import Rows
from ..survey import clustered_shares, survey
from .descent import Objective, UniverseFit, balance, descend_universes
from .universe import METRICS, Universe, check_same_objects, check_view, per_universe, split_views

# Starts are compared on this many objects; only the winner sees them all.
SAMPLE_ROWS = 2000


class ParallelUniverses(ClusterMixin, BaseEstimator):
    """Fuzzy c-means for objects with several descriptions (Wiswedel and Berthold).

    Each description is a universe with its own clusters and distance, and every object learns
    which universe it clusters in. If all descriptions show the same clusters, `FuzzyCMeans` on
    the joined columns is the better choice.

    Parameters
    ----------
    n_clusters : "auto" or int, or one of these per universe, default="auto"
        Clusters in a universe; 0 is allowed. Per universe, give a list or a dict by name.
        A universe in which all objects are alike gets none.
    metric : {"euclidean", "cosine", "tanimoto"}, or one per universe, default="euclidean"
    groups : dict or list of lists of columns, optional
        The columns of each universe, when `fit` gets one table.
    m, q : float, default=2.0
        Fuzzifiers of the memberships of clusters and of universes, above 1. Where prototypes
        coincide, both are lowered until they part (see ``m_`` and ``q_``), with a warning.
    noise : "auto", False or float, default="auto"
        "auto" labels an object -1 if it most likely belongs to the background everywhere. A
        number is the distance δ of an extra noise universe, in units of a universe's radius.
    scaling : {"auto", "variance"}, default="auto"
        "variance" divides each universe's distances by their mean to a single prototype, which
        still favours universes with few columns. "auto" corrects that where it misplaces objects.
    max_clusters : int, default=10
        The most clusters that "auto" looks for in one universe.
    init : {"density", "random", "both"}, default="density"
        Start from the densest places, or from random objects as the authors do. "both" adds a
        density start to the random ones, and keeps it only if it ends better.
    n_init : int, default=3
        Number of starts; the lowest objective wins.
    max_iter : int, default=300
    tol : float, default=1e-4
        Stop when no universe membership, and no prototype in units of the universe's radius,
        changes by more than this.
    random_state : int, numpy Generator, RandomState or None, default=None

    Attributes
    ----------
    labels_ : ndarray of shape (n_samples,)
        Clusters numbered across universes; -1 is noise.
    universe_labels_ : ndarray of shape (n_samples,)
        The position of each object's universe; -1 for noise.
    universe_membership_ : ndarray of shape (n_samples, n_universes)
        z; every row sums to one.
    membership_ : ndarray of shape (n_samples, total clusters)
        z times the membership within the universe; every row sums to one.
    noise_membership_ : ndarray of shape (n_samples,)
    overlap_ : bool ndarray of shape (n_samples, total clusters)
        Every cluster that an object belongs to, which may be one in each universe.
    cluster_probability_ : ndarray of shape (n_samples, total clusters)
        The probability of each cluster when its universe is judged alone.
    n_clusters_, universe_names_, cluster_centers_ : list
        A count, a name and an array of prototypes for each universe.
    cluster_universe_ : ndarray of shape (total clusters,)
        The position of each cluster's universe.
    objective_, m_, q_ : float
    n_iter_ : int
    warning_ : str
        What `fit` warned of, or empty.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> objects = sw.datasets.make_universes(3, n_clusters=[2, 0, 3], random_state=0)
    >>> sw.ParallelUniverses(random_state=0).fit(objects.views).n_clusters_
    [2, 0, 3]
    """

    def __init__(
        self,
        n_clusters: Any = "auto",
        *,
        metric: Any = "euclidean",
        groups: Any = None,
        m: float = 2.0,
        q: float = 2.0,
        noise: str | bool | float = "auto",
        scaling: str = "auto",
        max_clusters: int = 10,
        init: str = "density",
        n_init: int = 3,
        max_iter: int = 300,
        tol: float = 1e-4,
        random_state: Any = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.metric = metric
        self.groups = groups
        self.m = m
        self.q = q
        self.noise = noise
        self.scaling = scaling
        self.max_clusters = max_clusters
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.tol = tol
        self.random_state = random_state

    def fit(self, X: Any, y: Any = None) -> Self:
        """Cluster a list or dict of tables, or one table split by ``groups`` or a MultiIndex."""
        drain(self.fit_steps(X), type(self).__name__)
        if self.warning_:
            warnings.warn(self.warning_, ConvergenceWarning, stacklevel=2)
        return self

    def fit_steps(self, X: Any) -> Generator[Any, None, Self]:
        """`fit`, a step at a time. Every snapshot has ``progress``.

        Those of the winning start are `UniverseStep` tuples, counted from ``iteration`` 0.
        """
        return (yield from self._refit((yield from self.survey_steps(X))))

    def survey_steps(self, X: Any) -> Generator[Any, None, list[Universe]]:
        """The first half of `fit_steps`, which finds ``n_clusters_``; `refit_steps` is the rest."""
        self._check_settings()
        universes = self._read(X, reset=True)
        rng = make_rng(self.random_state)
        yield from self._survey(universes, rng)
        self._training_seed = int(rng.integers(2**63))
        return universes

    def refit_steps(self, X: Any) -> Generator[Any, None, Self]:
        """Like `fit_steps` on the same ``X``, but keeping the cluster counts, which is faster.

        For a change of ``m``, ``q``, ``noise``, ``scaling`` or ``init``.
        """
        check_is_fitted(self, "n_clusters_")
        self._check_settings()
        return (yield from self._refit(self._read(X, reset=False)))

    def _refit(self, universes: list[Universe]) -> Generator[Any, None, Self]:
        self.m_, self.q_, self.n_iter_, self.objective_ = float(self.m), float(self.q), 0, 0.0
        self._prototypes = [np.empty((0, universe.rows.features)) for universe in universes]
        if any(self.n_clusters_):
            yield from self._train(universes, np.random.default_rng(self._training_seed))
        else:
            self.warning_ = "No universe has clusters, so every object is labelled noise (-1)."
        self.cluster_centers_ = self._outward(self._prototypes)
        self.cluster_universe_ = np.repeat(np.arange(len(universes)), self.n_clusters_)
        for name, value in self._assign(universes).items():
            setattr(self, name, value)
        return self

    def predict(self, X: Any) -> np.ndarray:
        """Labels of new objects, given in the same form as to `fit`."""
        check_is_fitted(self, "labels_")
        return self._assign(self._read(X, reset=False))["labels_"]

    def predict_proba(self, X: Any) -> np.ndarray:
        """``membership_`` of new objects."""
        check_is_fitted(self, "labels_")
        return self._assign(self._read(X, reset=False))["membership_"]

    def _check_settings(self) -> None:
        for name in ("max_clusters", "n_init", "max_iter"):
            check_count(name, getattr(self, name))
        for name in ("m", "q"):
            check_number(name, getattr(self, name), 1, inclusive=False)
        check_number("tol", self.tol)
        check_choice("scaling", self.scaling, ("auto", "variance"))
        check_choice("init", self.init, ("density", "random", "both"))
        if not (is_auto(self.noise) or isinstance(self.noise, bool)):
            check_number('noise, unless "auto" or False,', self.noise, inclusive=False)

    def _read(self, X: Any, reset: bool) -> list[Universe]:
        views = split_views(X, self.groups)
        if reset:
            self.universe_names_ = list(views)
        elif set(views) != set(self.universe_names_):
            raise ValueError(f"Expected the universes {self.universe_names_}; got {list(views)}.")
        names = self.universe_names_
        metrics = per_universe("metric", self.metric, names)
        for metric in metrics:
            check_choice("metric", metric, METRICS)
        tables = list(map(check_view, names, (views[name] for name in names), metrics))
        check_same_objects(views)
        columns = [list(getattr(views[name], "columns", ())) for name in names]
        if reset:
            universes = list(map(Universe, tables, metrics))
            self._units, self._columns = [one.rows.units for one in universes], columns
            return universes
        for u, (name, seen) in enumerate(zip(names, self._columns, strict=True)):
            width = len(self._units[u].origin)
            if tables[u].shape[1] != width or (seen and columns[u] and seen != columns[u]):
                raise ValueError(f"Universe {name!r} needs the {seen or width} columns of the fit.")
        return list(map(Universe, tables, metrics, self._units))

    def _survey(self, universes: list[Universe], rng: np.random.Generator) -> Iterator[Any]:
        """Look at each universe alone, for the cluster counts and the share of noise."""
        n = universes[0].rows.n
        wanted = per_universe("n_clusters", self.n_clusters, self.universe_names_)
        for count in wanted:
            if not is_auto(check_count("n_clusters", count, 0, auto=True)) and count > n:
                raise ValueError(f"n_clusters={count} needs at least as many rows; got {n}.")
        self._surveys, self.n_clusters_ = [], []
        for universe, count in zip(universes, wanted, strict=True):
            fewest = 0 if is_auto(count) else count
            most = fewest + self.max_clusters
            found = yield from survey(universe.rows, universe.metric == "cosine", fewest, most, rng)
            self._surveys.append(found)
            # All objects would sit on a constant universe's prototype, and be claimed by it.
            if not np.ptp(universe.rows.points, axis=0).any():
                count = 0
            self.n_clusters_.append(found.count if is_auto(count) else int(count))

        self._shares = None
        pairs = zip(self._surveys, self.n_clusters_, strict=True)
        # Where the survey missed clusters that were asked for, it cannot say what is noise.
        trusted = any(self.n_clusters_) and all(found.count or not count for found, count in pairs)
        if trusted:
            self._shares = clustered_shares(self._log_evidence(universes))

    def _log_evidence(self, universes: list[Universe]) -> np.ndarray:
        parts = zip(universes, self._surveys, self.n_clusters_, strict=True)
        logs = [found.log_evidence(one.rows.points) for one, found, count in parts if count]
        return np.array(logs).T

    def _belonging(self, universes: list[Universe]) -> np.ndarray:
        """Probabilities of clustering in each universe that has clusters and, last, in none."""
        assert self._shares is not None
        logs = np.vstack([self._log_evidence(universes).T, np.zeros(universes[0].rows.n)]).T
        return softmax(logs + np.log(self._shares + 1e-300), axis=1) * (self._shares > 0)

    def _finds_noise(self) -> bool:
        return self._shares is not None and (is_auto(self.noise) or self.noise is True)

    def _train(self, universes: list[Universe], rng: np.random.Generator) -> Iterator[Any]:
        weights = np.ones(universes[0].rows.n)
        belonging = None if self._shares is None else self._belonging(universes).T
        if belonging is not None and self._finds_noise():
            weights = np.maximum(1 - belonging[-1], 1e-12)
        spreads = np.array([universe.spread(weights) or 1.0 for universe in universes])
        delta = np.inf if isinstance(self.noise, str | bool) else float(self.noise)
        objective = Objective(self.m_, self.q_, spreads, delta)
        if belonging is not None and is_auto(self.scaling):
            guess = [self._start(u, one, "survey", rng) for u, one in enumerate(universes)]
            inhabited = np.flatnonzero(self.n_clusters_)
            costs = objective.costs(universes, guess)[inhabited]
            spreads[inhabited] *= balance(costs, belonging[:-1])
        sample, sample_weights = universes, weights
        if len(weights) > SAMPLE_ROWS:
            chosen = rng.choice(len(weights), SAMPLE_ROWS, replace=False)
            sample = [Universe(one.rows.X[chosen], one.metric, one.rows.units) for one in universes]
            sample_weights = weights[chosen]

        while True:
            fits: list[UniverseFit] = []
            for kind in self._start_kinds():
                start = [self._start(u, one, kind, rng) for u, one in enumerate(sample)]
                limits = self.max_iter, max(self.tol, ROUGH_TOL)
                steps = descend_universes(sample, start, objective, sample_weights, *limits)
                fits.append((yield from relay(steps, lambda _: Progress())))
            lowest = min(fit.last.objective for fit in fits)
            best = next(fit for fit in fits if fit.last.objective <= lowest * (1 + 1e-4))
            steps = descend_universes(
                universes, best.start, objective, weights, self.max_iter, self.tol
            )
            sharpened = replace(objective, m=sharper(objective.m), q=sharper(objective.q))
            if not best.collapsed or sharpened == objective or lowest < 1e-20:
                break
            objective = sharpened

        fit = yield from relay(steps, lambda s: s._replace(prototypes=self._outward(s.prototypes)))
        self._objective, self._prototypes = objective, fit.last.prototypes
        self.m_, self.q_ = objective.m, objective.q
        self.n_iter_, self.objective_ = fit.last.iteration, fit.last.objective
        if fit.collapsed:
            message = "Some prototypes coincide. Ask for fewer clusters."
        elif (self.m_, self.q_) != (self.m, self.q):
            message = f"Prototypes coincided, so m={self.m_:g} and q={self.q_:g} were used."
        elif not fit.converged and self.tol > 0:
            message = f"The prototypes were still moving after max_iter={self.max_iter} iterations."
        else:
            message = ""
        self.warning_ = message

    def _start_kinds(self) -> list[str]:
        if self.init == "density":
            return ["survey"] + ["density"] * (self.n_init - 1)
        return ["random"] * self.n_init + ["survey"] * (self.init == "both")

    def _start(self, u: int, universe: Universe, kind: str, rng: np.random.Generator) -> np.ndarray:
        rows, found, count = universe.rows, self._surveys[u], self.n_clusters_[u]
        if kind == "random" or not count:
            return rows.points[rng.choice(rows.n, count, replace=False)]
        if kind == "survey" and found.count == count:
            return universe.project(found.centers())
        dense = found.posteriors(rows.points, rows.points[:1])[:, 0] + 1e-3
        seeds = draw_start(Rows(rows.X, dense, rows.units), count, self.m_, "k-means++", rng)
        return universe.project(seeds)

    def _outward(self, prototypes: list[np.ndarray]) -> list[np.ndarray]:
        return [units.outward(own) for units, own in zip(self._units, prototypes, strict=True)]

    def _assign(self, universes: list[Universe]) -> dict[str, np.ndarray]:
        """The fitted attributes that have a row per object."""
        n, total = universes[0].rows.n, len(self.cluster_universe_)
        z, noise = np.full((len(universes), n), 1 / len(universes)), np.ones(n)
        if total:
            costs = self._objective.costs(universes, self._prototypes)
            z, noise, _ = self._objective.share_out(costs)
        is_noise = noise > (1 - noise) * z.max(axis=0)
        if self._finds_noise():
            noise = self._belonging(universes)[:, -1]
            is_noise = noise > 0.5
        home = np.where(is_noise, -1, z.argmax(axis=0))

        labels = np.full(n, -1)
        membership, probability = np.zeros((n, total)), np.zeros((n, total))
        for u in np.flatnonzero(self.n_clusters_):
            rows, prototypes = universes[u].rows, self._prototypes[u]
            own = np.flatnonzero(self.cluster_universe_ == u)
            within = rows.membership(prototypes, self.m_)
            labels[home == u] = own[within[home == u].argmax(axis=1)]
            membership[:, own] = within * z[u][:, None]
            probability[:, own] = self._surveys[u].posteriors(rows.points, prototypes)
        overlap = (probability > 0.5) & ~is_noise[:, None] | (labels[:, None] == np.arange(total))
        return {
            "labels_": labels,
            "universe_labels_": home,
            "universe_membership_": z.T,
            "membership_": membership,
            "noise_membership_": noise,
            "overlap_": overlap,
            "cluster_probability_": probability,
        }
