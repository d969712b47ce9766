"""Fuzzy c-means with cluster density immunity, as a scikit-learn estimator."""

from collections.abc import Generator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils.validation import check_is_fitted

from ..common.steps import finish
from ..common.validation import check_number, number_or_auto
from .cmeans import FuzzyCMeans
from .descent import Fit, Step, descend
from .rows import Rows
from .tuning import fit_immune, stable_limit


class FCMCDI(FuzzyCMeans):
    """Fuzzy c-means whose sparse clusters are not dragged towards dense ones.

    Starting from the plain FCM solution, it minimises
    ``Σ u^m |x - v|² - (α / C) Σ_{j<k} |v_j - v_k|² + β Σ_ij |x_i - v_j|²``.
    The paper's J1 is ``beta=0`` and its J2 is ``alpha=0``. The equations are reconstructed from
    the paper's prose.

    Parameters
    ----------
    n_clusters : int, default=3
        Number of clusters.
    alpha : float or "auto", default="auto"
        Reward for keeping the centres apart. It is measured in rows: twice the rows need twice
        the α. Past the stable range, `fit` raises an error that gives the range.
    beta : float or "auto", default="auto"
        Pull of every centre towards the mean of all rows. For either, "auto" takes the value
        that brings the centres closest to the means of a Student-t mixture, or 0 if the
        clusters are not round enough for that mixture to be trusted.
    m, metric, init, n_init, max_iter, tol, on_collapse, random_state
        As in `FuzzyCMeans`. ``max_iter`` applies to the FCM and the FCM-CDI stage each.
        Gustafson-Kessel shapes are fitted in the first stage, and held in the second.

    Attributes
    ----------
    alpha_, beta_ : float
        The values that were used. Passing them back with the same seed gives the same fit.
    fcm_centers_ : ndarray of shape (n_clusters, n_features)
        The plain FCM centres, in the same order as ``cluster_centers_``.
    cluster_centers_, membership_, labels_, objective_, center_path_, m_, n_iter_
        As in `FuzzyCMeans`. The path and the count cover both stages.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> blobs = sw.datasets.make_density_bias("pair", random_state=0)
    >>> model = sw.FCMCDI(2, random_state=0).fit(blobs.data)
    >>> before = sw.center_error(model.fcm_centers_, blobs.centers)
    >>> sw.center_error(model.cluster_centers_, blobs.centers) < before / 2
    True
    """

    def __init__(
        self,
        n_clusters: int = 3,
        alpha: float | str = "auto",
        beta: float | str = "auto",
        *,
        m: float = 2.0,
        metric: str = "euclidean",
        init: str | ArrayLike = "k-means++",
        n_init: int = 4,
        max_iter: int = 1000,
        tol: float = 1e-5,
        on_collapse: str = "sharpen",
        random_state: Any = None,
    ) -> None:
        super().__init__(
            n_clusters,
            m,
            metric=metric,
            init=init,
            n_init=n_init,
            max_iter=max_iter,
            tol=tol,
            on_collapse=on_collapse,
            random_state=random_state,
        )
        self.alpha = alpha
        self.beta = beta

    def alpha_limit(
        self, X: ArrayLike, beta: float | None = None, sample_weight: ArrayLike | None = None
    ) -> float:
        """The largest stable α, to within 1%, for the ``X`` that was fitted.

        ``beta`` defaults to ``beta_``.
        """
        check_is_fitted(self, "cluster_centers_")
        beta = self.beta_ if beta is None else check_number("beta", beta)
        given = self._new_rows(X, sample_weight)
        rows = Rows(given.X, given.weights, metric=given.metric).shaped(given.shapes)
        plain = finish(descend(rows, rows.units.inward(self.fcm_centers_), self.m_))
        return finish(stable_limit(rows, plain, beta, self.max_iter, self.tol))

    def _descend(self, rows: Rows, rng: np.random.Generator) -> Generator[Step, None, Fit]:
        alpha, beta = number_or_auto("alpha", self.alpha), number_or_auto("beta", self.beta)
        plain = yield from super()._descend(rows, rng)
        fit, self.alpha_, self.beta_ = yield from fit_immune(
            rows.shaped(plain.shapes), plain, alpha, beta, rng, self.max_iter, self.tol
        )
        self.fcm_centers_ = rows.units.outward(plain.centers)
        return fit._replace(path=plain.path[:-1] + fit.path)
