import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score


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
