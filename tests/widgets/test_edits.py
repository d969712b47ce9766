import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

import swarmwidgets as sw


def test_assigned_rows_stay_put_at_every_cut(explorer):
    rows = np.flatnonzero(explorer.labels == 0)[:6]
    new = explorer.assign(rows=rows[:3])
    explorer.assign(-1, rows[3:])
    for k in (1, 4, 9, 50):
        explorer.n_clusters = k
        np.testing.assert_array_equal(np.flatnonzero(explorer.labels == new), rows[:3])
        assert (explorer.labels[rows[3:]] == -1).all()


def test_merge_split_and_release(explorer):
    before = explorer.labels
    explorer.merge(1, 3)
    np.testing.assert_array_equal(explorer.labels, np.where(before == 3, 1, before))
    explorer.split(1)
    assert adjusted_rand_score(explorer.labels, before) == 1
    explorer.release(np.ones(len(before), bool))
    np.testing.assert_array_equal(explorer.labels, before)


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_retrace_random_edits(explorer, seed):
    rng = np.random.default_rng(seed)

    def seen():
        return explorer.labels.tolist(), explorer.names

    steps = [seen()]
    for step in range(12):
        present = [label for label in explorer.names if label >= 0]
        explorer.selection = rng.choice(160, 5)
        match rng.integers(4):
            case 0:
                explorer.assign()
            case 1:
                explorer.assign(rng.choice([-1, *present]))
            case 2:
                explorer.rename(rng.choice(present), f"name {step}")
            case 3:
                explorer.release()
        steps.append(seen())
    for expected in steps[-2::-1]:
        explorer.undo()
        assert seen() == expected
    for expected in steps[1:]:
        explorer.redo()
        assert seen() == expected


def test_names_and_edits_follow_their_rows_into_a_new_fit(explorer):
    for label in range(4):
        explorer.rename(label, f"was {label}")
    explorer.assign(2, np.flatnonzero(explorer.labels == 1)[:4])
    before = explorer.to_frame()["cluster_name"]
    for seed, structure in enumerate(["compact", "connected", "auto"], start=1):
        explorer.structure = structure
        explorer.restart(seed)
        assert explorer.to_frame()["cluster_name"].equals(before)


def test_an_impossible_edit_says_why_and_changes_nothing(explorer):
    before = explorer.labels
    with pytest.raises(ValueError, match="No rows are selected"):
        explorer.assign()
    with pytest.raises(ValueError, match="no cluster 9"):
        explorer.merge(0, 9)
    with pytest.raises(ValueError, match="two or more"):
        explorer.merge(0)
    assert explorer.labels is before
    assert not explorer.state.can_undo


@pytest.fixture
def tour():
    made = sw.explore(sw.datasets.make_blobs(n_clusters=5), random_state=0)
    yield made
    made.close()


def names_by_row(explorer):
    return explorer.to_frame()["cluster_name"]


def test_names_return_to_their_rows_by_any_route(tour):
    for label in range(5):
        tour.rename(label, f"was {label}")
    before = names_by_row(tour)
    tour.n_clusters = 2
    tour.structure = "compact"
    tour.n_clusters = 5
    assert names_by_row(tour).equals(before)


def test_a_split_at_a_coarse_cut_takes_no_name_or_moved_row_astray(tour):
    named, moved = tour.labels == 4, np.flatnonzero(tour.labels == 0)[:3]
    tour.rename(4, "mine")
    tour.assign(4, moved)
    tour.n_clusters = 2
    assert tour.split(1) == 5
    tour.n_clusters = 5
    named[moved] = True
    np.testing.assert_array_equal(names_by_row(tour) == "mine", named)


@pytest.mark.parametrize("k", [1, 2, 3, 4, 12, 60])
def test_merged_clusters_stay_together_at_every_cut(tour, k):
    rows = np.isin(tour.labels, [3, 4])
    tour.merge(3, 4)
    tour.n_clusters = k
    assert len(set(tour.labels[rows])) == 1


def test_a_name_waits_while_its_rows_are_a_minority(tour):
    tour.rename(0, "mine")
    tour.n_clusters = 1
    assert tour.names == {0: "Cluster 0"}
    tour.n_clusters = 5
    assert tour.names[0] == "mine"


def test_a_merge_keeps_the_name_of_its_target(tour):
    tour.rename(0, "mine")
    tour.merge(0, 1, 2)
    assert tour.names == {0: "mine", 3: "Cluster 3", 4: "Cluster 4"}


def test_a_part_and_its_whole_keep_their_own_names(tour):
    tour.rename(0, "whole")
    tour.n_clusters = 30
    tour.rename(0, "part")
    tour.n_clusters = 5
    assert tour.names[0] == "whole"
    tour.n_clusters = 30
    assert tour.names[0] == "part"


def test_a_new_name_replaces_that_of_nearly_the_same_rows(tour):
    tour.assign(-1, np.flatnonzero(tour.labels == 0)[:2])
    tour.rename(0, "old")
    tour.release(np.flatnonzero(tour.labels == -1))
    tour.rename(0, "new")
    tour.assign(-1, np.flatnonzero(tour.labels == 0)[:2])
    assert tour.names[0] == "new"
    tour.rename(0, "")
    assert tour.names[0] == "Cluster 0"


def test_a_name_from_a_rule_goes_when_the_rule_fails(tour):
    tour.rules.use_names()
    named = tour.names
    # Still mostly the named rows, but the rule says nothing of those that came.
    tour.assign(0, np.flatnonzero(tour.labels == 1)[:50])
    assert tour.names[0] == "Cluster 0" != named[0]
    tour.undo()
    assert tour.names == named


def test_the_covid_names_never_describe_other_countries(shared_data):
    path = shared_data / "covid" / "Covid19data_16April2020.csv"
    explorer = sw.explore(path, n_clusters=5, structure="compact", random_state=0)
    explorer.rules.use_names()
    before = explorer.to_frame().set_index("Country")["cluster_name"]
    explorer.scaling = "none"
    assert "low" not in explorer.to_frame().set_index("Country").loc["USA", "cluster_name"]
    explorer.scaling = "auto"
    assert explorer.to_frame().set_index("Country")["cluster_name"].equals(before)


def test_a_straight_stroke_is_no_coast_but_a_figure_eight_is(explorer):
    with pytest.raises(ValueError, match="encloses next to nothing"):
        explorer.landscape.draw_island([(5, 5), (20, 20), (40, 40.2)])
    assert not explorer.state.can_undo
    explorer.landscape.draw_island([(5, 5), (35, 35), (5, 35), (35, 5)])
    assert explorer.state.can_undo
