"""Fuzzy clustering in parallel universes, as an estimator."""

import warnings
from collections.abc import Generator, Iterator
from typing import Any, Self

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.validation import check_is_fitted

from ...common.seeds import make_rng
from ...common.steps import Stepper, drain
from ...common.validation import check_choice, check_count, check_number, is_auto
from ..survey import clustered_shares
from .descent import Objective, UniverseStep, balance
from .links import RECOGNISED, jaccard, link
from .training import start_in, train
from .universe import METRICS, Universe, check_same_objects, check_view, per_universe, split_views
from .worlds import belonging, find_worlds, log_evidence


class ParallelUniverses(ClusterMixin, BaseEstimator):
    """Fuzzy c-means for objects with several descriptions (Wiswedel and Berthold).

    Each description is a universe with its own clusters and distance, and every object learns
    which universe it clusters in. Clusters that hold the same objects in several universes are
    linked into one.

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
    link : bool, default=True
        Whether to link clusters. Universes that agree throughout then share all of theirs, and
        add up their evidence. False is the published method.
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
    prototype_clusters_ : list
        For each universe, the cluster of each of its prototypes.
    lives_in_ : bool ndarray of shape (total clusters, n_universes)
        The universes in which each cluster can be seen.
    cluster_universe_ : ndarray of shape (total clusters,)
        The position of the first of those.
    n_agreeing_ : ndarray of shape (n_universes,)
        How many universes, itself included, each shares all its clusters with.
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
        link: bool = True,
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
        self.link = link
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
        spaces = self._spaces(universes)
        self._prototypes = [np.empty((0, space.rows.features)) for space in spaces]
        if any(self.n_clusters_):
            yield from self._train(spaces, np.random.default_rng(self._training_seed))
        else:
            self.warning_ = "No universe has clusters, so every object is labelled noise (-1)."
        self.cluster_centers_ = self._outward(self._prototypes)
        self._homes = np.repeat(np.arange(len(spaces)), [world.count for world in self._worlds])
        self._clusters = np.arange(len(self._homes))
        if self.link:
            self._clusters = link(self._probabilities(spaces) > 0.5, self._homes)
        self.prototype_clusters_ = [self._clusters[self._homes == w] for w in self._world_of]
        for name, value in self._assign(spaces).items():
            setattr(self, name, value)
        self.lives_in_ = self._lives_in(universes)
        self.cluster_universe_ = self.lives_in_.argmax(axis=1)
        return self

    def predict(self, X: Any) -> np.ndarray:
        """Labels of new objects, given in the same form as to `fit`."""
        check_is_fitted(self, "labels_")
        return self._assign(self._spaces(self._read(X, reset=False)))["labels_"]

    def predict_proba(self, X: Any) -> np.ndarray:
        """``membership_`` of new objects."""
        check_is_fitted(self, "labels_")
        return self._assign(self._spaces(self._read(X, reset=False)))["membership_"]

    def _check_settings(self) -> None:
        for name in ("max_clusters", "n_init", "max_iter"):
            check_count(name, getattr(self, name))
        for name in ("m", "q"):
            check_number(name, getattr(self, name), 1, inclusive=False)
        check_number("tol", self.tol)
        check_choice(
            "link", bool(self.link) if isinstance(self.link, np.bool_) else self.link, (True, False)
        )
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
        worlds = yield from find_worlds(universes, wanted, self.max_clusters, self.link, rng)
        self._worlds, self._world_of = worlds, np.zeros(len(universes), dtype=int)
        for w, world in enumerate(worlds):
            self._world_of[world.members] = w
        self.n_clusters_ = [worlds[w].count for w in self._world_of]
        self.n_agreeing_ = np.bincount(self._world_of)[self._world_of]
        self._shares = None
        if any(world.judges_noise for world in worlds):
            self._shares = clustered_shares(log_evidence(worlds, self._spaces(universes)))

    def _spaces(self, universes: list[Universe]) -> list[Universe]:
        return [world.of(universes) for world in self._worlds]

    @property
    def judges_noise(self) -> bool:
        """Whether ``noise="auto"`` has anything to go by: dense clusters, and rows enough."""
        return self._shares is not None

    def _noise(self, spaces: list[Universe]) -> np.ndarray | None:
        """Each object's probability of being background everywhere, if that is wanted."""
        if self._shares is None or not (is_auto(self.noise) or self.noise is True):
            return None
        return belonging(self._worlds, spaces, self._shares)[:, -1]

    def _train(self, spaces: list[Universe], rng: np.random.Generator) -> Iterator[Any]:
        worlds, noise = self._worlds, self._noise(spaces)
        weights = np.ones(spaces[0].rows.n) if noise is None else np.maximum(1 - noise, 1e-12)
        spreads = np.array([space.spread(weights) or 1.0 for space in spaces])
        delta = np.inf if isinstance(self.noise, str | bool) else float(self.noise)
        objective = Objective(self.m_, self.q_, spreads, delta)
        if self._shares is not None and is_auto(self.scaling):
            guess = [
                start_in(*pair, "survey", self.m_, rng) for pair in zip(worlds, spaces, strict=True)
            ]
            judges = [world.judges_noise for world in worlds]
            costs = objective.costs(spaces, guess)[judges]
            spreads[judges] *= balance(costs, belonging(worlds, spaces, self._shares).T[:-1])
        limits = self._start_kinds(), self.max_iter, self.tol
        for step in (training := Stepper(train(worlds, spaces, objective, weights, *limits, rng))):
            if isinstance(step, UniverseStep):
                z = self._by_universe(step.universe_membership)
                step = step._replace(
                    prototypes=self._outward(step.prototypes), universe_membership=z
                )
            yield step
        fit, self._objective = training.result
        self._prototypes, self.m_, self.q_ = (
            fit.last.prototypes,
            self._objective.m,
            self._objective.q,
        )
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

    def _outward(self, prototypes: list[np.ndarray]) -> list[np.ndarray]:
        """From the worlds' prototypes to each universe's, in the data's units."""
        parts = [
            world.split(own, self._units)
            for world, own in zip(self._worlds, prototypes, strict=True)
        ]
        return [parts[w][self._worlds[w].members.index(u)] for u, w in enumerate(self._world_of)]

    def _by_universe(self, z: np.ndarray) -> np.ndarray:
        """Universes that agree share their world's column equally."""
        return z[:, self._world_of] / self.n_agreeing_

    def _probabilities(self, spaces: list[Universe]) -> np.ndarray:
        """Of each prototype's cluster, when its world is judged alone."""
        parts = zip(self._worlds, spaces, self._prototypes, strict=True)
        found = [w.survey.posteriors(space.rows.points, own) for w, space, own in parts if len(own)]
        return np.hstack([np.empty((spaces[0].rows.n, 0)), *found])

    def _assign(self, spaces: list[Universe]) -> dict[str, np.ndarray]:
        """The fitted attributes that have a row per object."""
        n, total = spaces[0].rows.n, self._clusters.max(initial=-1) + 1
        z, noise = np.full((len(spaces), n), 1 / len(spaces)), np.ones(n)
        if total:
            z, noise, _ = self._objective.share_out(self._objective.costs(spaces, self._prototypes))
        is_noise = noise > (1 - noise) * z.max(axis=0)
        if (background := self._noise(spaces)) is not None:
            noise, is_noise = background, background > 0.5
        home = np.where(is_noise, -1, z.argmax(axis=0))

        labels, alone = np.full(n, -1), self._probabilities(spaces)
        membership, probability = np.zeros((2, n, total))
        for w in np.unique(self._homes):
            own = self._clusters[self._homes == w]
            within = spaces[w].rows.membership(self._prototypes[w], self.m_)
            labels[home == w] = own[within[home == w].argmax(axis=1)]
            membership[:, own] += within * z[w][:, None]
            probability[:, own] = np.maximum(probability[:, own], alone[:, self._homes == w])
        elsewhere = ~self._shares_a_world(labels)
        overlap = (probability > 0.5) & elsewhere | (labels[:, None] == np.arange(total))
        return {
            "labels_": labels,
            "universe_labels_": np.array([*(world.members[0] for world in self._worlds), -1])[home],
            "universe_membership_": self._by_universe(z.T),
            "membership_": membership,
            "noise_membership_": noise,
            "overlap_": overlap & ~is_noise[:, None],
            "cluster_probability_": probability,
        }

    def _shares_a_world(self, labels: np.ndarray) -> np.ndarray:
        """For each object, the clusters that lie beside its own, and so cannot hold it too."""
        inhabits = np.zeros((self._clusters.max(initial=-1) + 2, len(self._worlds)), dtype=int)
        inhabits[self._clusters, self._homes] = 1
        return (inhabits @ inhabits[:-1].T > 0)[labels]

    def _lives_in(self, universes: list[Universe]) -> np.ndarray:
        """Of universes that agree, a cluster lives in those that alone find most of its objects."""
        members = self.labels_[:, None] == np.arange(self.membership_.shape[1])
        seen = np.zeros((members.shape[1], len(universes)))
        for u, own in enumerate(self.prototype_clusters_):
            seen[own, u] = 1
            if len(self._worlds[self._world_of[u]].members) > 1:
                nearest = cdist(universes[u].rows.X, self.cluster_centers_[u]).argmin(axis=1)
                found = (nearest[:, None] == np.arange(len(own))) & (self.labels_ >= 0)[:, None]
                seen[own, u] = jaccard(found, members[:, own]).diagonal() + 1e-9
        return seen >= np.minimum(RECOGNISED, seen.max(axis=1, keepdims=True))
