"""The scores of the fuzzy clustering papers: centre error and entropy quality."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from scipy.special import entr
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.cluster import contingency_matrix


def match_centers(centers: np.ndarray, others: np.ndarray) -> np.ndarray:
    """For each centre, the index of its partner among at least as many ``others``."""
    return linear_sum_assignment(cdist(centers, others))[1]


def center_error(centers: ArrayLike, true_centers: ArrayLike) -> float:
    """Sum of the distances from the true centres to the found ones, paired as well as possible.

    Spare centres cost nothing. With too few, a true centre left over counts its nearest.

    Examples
    --------
    >>> center_error([[9, 0], [0, 2]], [[0, 0], [10, 0]])
    3.0
    """
    distances = cdist(np.asarray(true_centers), np.asarray(centers))
    errors = distances.min(axis=1)
    paired, partners = linear_sum_assignment(distances)
    errors[paired] = distances[paired, partners]
    return float(errors.sum())


def entropy_quality(labels_true: ArrayLike, labels: ArrayLike) -> float:
    """1 if every cluster holds a single class, 0 if each holds all classes in equal parts.

    ``Σ_c (n_c / N) (1 - H_c / log K)``, for K classes and the entropy H_c of the classes in
    cluster c. Noise (-1) counts as one more class or cluster. Splitting clusters never lowers
    the score, so read it beside the adjusted Rand index.

    Examples
    --------
    >>> entropy_quality([0, 0, 1, 1], [5, 5, 2, 2]), entropy_quality([0, 0, 1, 1], [0, 1, 0, 1])
    (1.0, 0.0)
    """
    truth, found = np.asarray(labels_true), np.asarray(labels)
    if truth.ndim != 1 or truth.shape != found.shape or not len(truth):
        raise ValueError(
            f"Expected two equally long lists of labels; got shapes {truth.shape}, {found.shape}."
        )
    counts = contingency_matrix(truth, found)
    if len(counts) == 1:
        return 1.0
    sizes = counts.sum(axis=0)
    entropy = entr(counts / sizes).sum(axis=0) @ sizes / len(truth)
    return float(max(0.0, 1 - entropy / np.log(len(counts))))


def renumbered_like(labels: np.ndarray, joint: np.ndarray) -> np.ndarray:
    """``joint``, renumbered to agree with ``labels`` as far as it can."""
    shared = np.zeros((max(labels.max(), joint.max()) + 1,) * 2)
    np.add.at(shared, (joint[labels >= 0], labels[labels >= 0]), 1)
    return linear_sum_assignment(-shared)[1][joint]


def score_table(truth: np.ndarray | None, labels: np.ndarray, joint: np.ndarray) -> pd.DataFrame:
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
