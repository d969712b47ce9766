"""Pswarm as a scikit-learn transformer."""

from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from ..common.steps import drain
from ..common.validation import validate_table
from .space.base import Metric
from .steps import fit_steps
from .swarm_map import SwarmMap


class MapTransformer(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator, ABC):
    """What the estimators that fit a :class:`SwarmMap` have in common."""

    metric: Metric
    _n_features_out: int

    def fit(self, X: Any, y: Any = None) -> Self:
        """Let the swarm organize the rows of ``X``. ``y`` is ignored.

        After an error or an interrupt, an earlier fit is still whole.
        """
        earlier = dict(vars(self))
        try:
            self._fit(X)
        except BaseException:
            self.__dict__ = earlier
            raise
        return self

    @abstractmethod
    def _fit(self, X: Any) -> None: ...

    def fit_transform(self, X: Any, y: Any = None) -> np.ndarray:
        """Fit, and return each row's position on the torus."""
        return self.fit(X).embedding_.copy()

    def transform(self, X: Any) -> np.ndarray:
        """Place new rows beside the fitted rows that they resemble most. The map does not change.

        With ``metric="precomputed"``, ``X`` holds their dissimilarities to the fitted rows.
        """
        X = self._check_new(X)
        return self.map_.place(X)

    def _check(self, X: Any, reset: bool = True) -> Any:
        return validate_table(
            self,
            X,
            reset=reset,
            accept_sparse="csr",
            dtype=[np.float64, np.float32],
            ensure_min_samples=2 if reset else 1,
        )

    def _check_new(self, X: Any) -> Any:
        check_is_fitted(self, "map_")
        return self._check(X, reset=False)

    def _keep(self, swarm_map: SwarmMap) -> None:
        self.map_ = swarm_map
        self.embedding_ = swarm_map.embedding
        self.grid_shape_ = swarm_map.grid_shape
        self._n_features_out = 2

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        precomputed = self.metric == "precomputed"
        tags.input_tags.sparse = not precomputed
        tags.input_tags.pairwise = tags.input_tags.positive_only = precomputed
        return tags


class Pswarm(MapTransformer):
    """Project rows onto a torus with a swarm that has nothing to tune.

    Each row is a bot on a grid. Bots jump to cells where their neighbours resemble them more,
    and their neighbourhood narrows whenever no jump pays any longer (Thrun and Ultsch, 2020).

    Parameters
    ----------
    metric : str or callable, default="euclidean"
        A scipy metric, a function of two rows, or ``"precomputed"``.
    random_state : int, numpy Generator or RandomState, optional
        The same seed gives the same map, on any number of cores.
    scent : {"walk", "plain"}, default="walk"
        What the bots smell: our walk distance, or the metric itself as in the paper.

    Attributes
    ----------
    embedding_ : ndarray of shape (n, 2)
        Column ``i`` lies in ``[0, grid_shape_[i])`` and wraps round.
    grid_shape_ : tuple of int
    map_ : SwarmMap
        The landscape and the trees of clusters, computed on first use.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> table = sw.datasets.make_rings(300).drop(columns="label")
    >>> sw.Pswarm(random_state=0).fit_transform(table).shape
    (300, 2)
    """

    def __init__(
        self, metric: Metric = "euclidean", random_state: Any = None, *, scent: str = "walk"
    ) -> None:
        self.metric = metric
        self.random_state = random_state
        self.scent = scent

    def _fit(self, X: Any) -> None:
        steps = fit_steps(
            self._check(X), metric=self.metric, random_state=self.random_state, scent=self.scent
        )
        self._keep(drain(steps, "Pswarm"))
