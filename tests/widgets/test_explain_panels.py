import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import swarmwidgets as sw
from swarmwidgets.widgets.swarm.explain import explain_panels

RANDOM = np.random.default_rng(0).random((40, 2))
EVERY_TYPE = pd.DataFrame(
    {
        "x": RANDOM[:, 0],
        "list": [[1]] * 40,
        "category": pd.Categorical(["a", "b"] * 20),
        "zoned": pd.date_range("2020", periods=40, tz="UTC"),
        "period": pd.period_range("2020", periods=40),
        "nullable": pd.array([1, None] * 20),
    },
    index=pd.MultiIndex.from_product([range(8), range(5)]),
)
AWKWARD = {
    "three rows": ([[1.0], [2.0], [4.0]], {"n_clusters": 2}),
    "constant": (np.ones((20, 2)), {"n_clusters": 2}),
    "sparse": (sparse.csr_array(RANDOM), {"n_clusters": 3}),
    "a cluster per row": (RANDOM, {"n_clusters": 40}),
    "every type": (EVERY_TYPE, {"n_clusters": 2}),
}


def started(data, **settings):
    return sw.Dendrogram(data, random_state=0, structure="compact", **settings).state


@pytest.mark.parametrize("case", AWKWARD)
def test_every_panel_shows_something_or_says_why_not(case):
    state = started(AWKWARD[case][0], **AWKWARD[case][1])
    panels = explain_panels(state)
    for all_outliers in (False, True):
        state.ask(selection=[0])
        if all_outliers:
            state.assign(-1, np.arange(state.settings.data.shape[0]))
        for name, panel in panels.items():
            panel.active = True
            panel.wait()
            assert panel._view or not panel.shown or "need two or more" in panel.note, name


def test_a_hidden_panel_waits_until_it_is_opened():
    rules = sw.Rules(started(RANDOM, n_clusters=2), active=False)
    rules.n_clusters = 3
    rules.wait()
    assert rules._view is None
    rules.active = True
    rules.wait()
    assert [entry["label"] for entry in rules._view] == [0, 1, 2]


def test_rows_are_sorted_by_value_across_pages():
    table = pd.DataFrame({"n": [f"{5 * row:,}.0" for row in range(300)], "cluster": "mine"})
    rows = sw.SelectedRows(started(table), sort_by="n", descending=True, page=1)
    rows.wait()
    assert rows._view["columns"][0]["cells"][:2] == ["1,245.0", "1,240.0"]
    frame = rows.to_frame()
    assert (list(frame), frame.index[0]) == (["n", "cluster", "cluster_"], 299)
