"""Every dashboard that takes a table, on the inputs that break clustering code."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw

DASHBOARDS = {
    "explore": lambda X: sw.explore(X, random_state=0),
    "fuzzy": sw.explore_fuzzy,
    "universes": lambda X: sw.explore_universes([X, X], n_clusters=[min(3, len(X) - 1), 0]),
    "eigengap": sw.EigengapPanel,
}
SAME_CLUSTERS = {
    "tiny": lambda X: X * 1e-10,
    "huge": lambda X: X * 1e10,
    "shifted": lambda X: X + 1e6,
    "constant column": lambda X: np.column_stack([X, np.full(len(X), 7.0)]),
    "duplicates": lambda X: np.vstack([X, X]),
    "one column": lambda X: X[:, :1],
    "a gap and text": lambda X: pd.DataFrame(X).mask(np.eye(*X.shape) > 0).assign(note="a"),
}


def labels_of(dashboard, data):
    shown = DASHBOARDS[dashboard](data)
    for panel in shown.walk():
        getattr(panel, "wait", int)()
    labels = np.asarray(shown.labels)
    shown.close()
    return labels


@pytest.mark.parametrize("dashboard", DASHBOARDS)
@pytest.mark.parametrize("change", SAME_CLUSTERS)
def test_three_plain_clusters_are_found_in_any_form(dashboard, change):
    truth = np.arange(120) % 3
    noise = np.random.default_rng(len(change)).uniform(-1, 1, (120, 2))
    X = noise + np.array([[0, 0], [14, 24], [28, 0]])[truth]
    before = np.random.get_state()[1].copy()  # noqa: NPY002
    labels = labels_of(dashboard, SAME_CLUSTERS[change](X))
    assert adjusted_rand_score(np.resize(truth, len(labels)), labels) > 0.95
    np.testing.assert_array_equal(np.random.get_state()[1], before)  # noqa: NPY002


@pytest.mark.parametrize("dashboard", DASHBOARDS)
def test_three_rows_are_all_labelled(dashboard):
    assert len(labels_of(dashboard, np.array([[0.0, 0], [0, 1], [9, 9]]))) == 3
