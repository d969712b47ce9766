import datetime
import json
import zipfile
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy import sparse

import swarmwidgets as sw
from swarmwidgets.common.files import replacing
from swarmwidgets.data.parquet import table_from_parquet, table_to_parquet

VERSION_1 = Path(__file__).with_name("version1")


def reopened(explorer, folder):
    explorer.save(folder / "saved.swarm")
    return sw.load(folder / "saved.swarm")


def test_everything_comes_back_without_a_fit(explorer, tmp_path, monkeypatch):
    explorer.structure, explorer.n_clusters, explorer.colour_by = "compact", 5, "x2"
    explorer.assign(rows=[0, 1])
    explorer.rename(1, "=Élan")
    explorer.selection = [4, 5]
    explorer.landscape.draw_island([(5, 5), (5, 50), (45, 50), (45, 5)])
    explorer.landscape.layer = "P"
    monkeypatch.setattr("swarmwidgets.dbs.steps.fit_steps", None)
    monkeypatch.setattr("swarmwidgets.dbs.hierarchy.hierarchy_steps", None)
    loaded = reopened(explorer, tmp_path)
    for k in (5, 2, 12):
        loaded.n_clusters = explorer.n_clusters = k
        pd.testing.assert_frame_equal(loaded.to_frame(), explorer.to_frame())
    np.testing.assert_array_equal(loaded.map.umatrix, explorer.map.umatrix)
    np.testing.assert_array_equal(loaded.state.wait().outline, explorer.state.wait().outline)
    assert loaded.state.wait().film.sweeps == explorer.state.wait().film.sweeps
    assert (loaded.structure, loaded.colour_by, loaded.landscape.layer) == ("compact", "x2", "P")
    assert loaded.notes == explorer.notes
    for name in "verdict", "choices", "headline", "scent":
        assert getattr(loaded, name) == getattr(explorer, name)


@pytest.mark.parametrize("form", ["sparse", "function", "pca", "given"])
def test_other_kinds_of_map_come_back(blobs, tmp_path, form):
    X = blobs.drop(columns="label").to_numpy()[::3]
    options = {
        "function": {"metric": lambda a, b: np.abs(a - b).max()},
        "pca": {"projection": "pca"},
        "given": {"projection": X[:, :2]},
    }
    explorer = sw.explore(sparse.csr_array(X) if form == "sparse" else X, **options.get(form, {}))
    loaded = reopened(reopened(explorer, tmp_path), tmp_path)
    pd.testing.assert_frame_equal(loaded.to_frame(), explorer.to_frame())
    first, second = (each.map.space for each in (explorer, loaded))
    assert first.pairs(0, 1) / first.pairs(0, 2) == pytest.approx(
        second.pairs(0, 1) / second.pairs(0, 2)
    )


def test_version_1_still_opens():
    loaded = sw.load(VERSION_1 / "plain.swarm")
    assert loaded.names == {-1: "Outliers", 0: "Low", 1: "Cluster 1", 2: "Cluster 2", 3: "By hand"}
    assert np.flatnonzero(loaded.labels == 3).tolist() == [0, 1]
    assert (loaded.predict(loaded.to_frame()) == loaded.labels).all()
    assert (loaded.scent, loaded.verdict, loaded.choices) == ("plain", "", ())
    assert (loaded.labels[2], loaded.n_clusters, loaded.random_state) == (-1, 3, 7)
    assert loaded.to_frame().loc["item 5", "note"] == "né 5"


def test_awkward_tables_survive():
    table = pd.DataFrame(
        {
            "mixed": [1, "two", datetime.datetime(2020, 4, 16, 3), None],
            "exact": [Decimal("0.10"), 2**70, True, [1, 2]],
            "when": pd.date_range("2020-01-01", periods=4, tz="Europe/Berlin"),
            "kind": pd.Categorical(list("abab"), ordered=True),
            "count": pd.array([1, None, 3, 2**60], "Int64"),
            "text": ["", None, "NaN", "日本"],
        },
        index=pd.MultiIndex.from_product([["x", "y"], [1, 1]], names=["text", 0]),
    )
    content, description = table_to_parquet(table)
    restored = table_from_parquet(content, json.loads(json.dumps(description)))
    pd.testing.assert_frame_equal(restored, table)


def test_damage_is_named_and_never_gives_other_labels(explorer, tmp_path):
    path = tmp_path / "saved.swarm"
    explorer.save(path)
    whole = path.read_bytes()
    damaged = [b"", b"x1,x2\n1,2\n", whole[: len(whole) // 2]]
    for at in (200, len(whole) // 3, len(whole) - 5000):
        damaged.append(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
    for content in damaged:
        path.write_bytes(content)
        with pytest.raises(ValueError, match=r"saved\.swarm is damaged"):
            sw.load(path)


def test_a_later_version_asks_for_an_upgrade(tmp_path):
    with zipfile.ZipFile(tmp_path / "new.swarm", "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": "swarmwidgets", "version": 99}))
    with pytest.raises(ValueError, match=r"version 99.*Upgrade"):
        sw.load(tmp_path / "new.swarm")


def test_a_failed_save_leaves_the_old_file(explorer, tmp_path, monkeypatch):
    path = tmp_path / "saved.swarm"
    explorer.save(path)
    before = path.read_bytes()

    def full_disk(*args, **options):
        raise OSError("No space left")

    monkeypatch.setattr(np, "save", full_disk)
    with pytest.raises(OSError, match="No space"):
        explorer.save(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((VERSION_1 / "expected.json").read_text()).items()
)
def test_version_1_opens_as_it_was_saved_and_saves_again(name, expected, tmp_path):
    first = sw.load(VERSION_1 / f"{name}.swarm")
    for loaded in first, reopened(first, tmp_path):
        assert loaded.labels.tolist() == expected["labels"]
        assert {str(label): text for label, text in loaded.names.items()} == expected["names"]
        assert loaded.selection.tolist() == expected["selection"]
        assert loaded.n_clusters == expected["n_clusters"]


def test_version_1_keeps_waiting_names_drawn_coasts_and_roles():
    edited = sw.load(VERSION_1 / "edited.swarm")
    assert edited.state.wait().outline.tolist() == [[5, 5], [5, 30], [25, 30], [25, 5]]
    edited.n_clusters = 4
    assert "Waiting" in edited.names.values()
    roles = sw.load(VERSION_1 / "roles.swarm")
    notes = roles.notes
    roles.scaling = "standard"
    assert roles.notes[:2] == notes[:2]


def test_version_2_still_opens():
    loaded = sw.load(Path(__file__).with_name("version2.swarm"))
    assert loaded.names == {-1: "Outliers", 0: "Low", 1: "Cluster 1", 4: "By hand"}
    assert np.flatnonzero(loaded.labels == 4).tolist() == [0, 1]
    assert (loaded.predict(loaded.to_frame()) == loaded.labels).all()
    assert loaded.weights == {"x3": 2}
    assert (loaded.selection.tolist(), loaded.landscape.layer) == ([4, 5], "P")
    assert (loaded.verdict, loaded.choices[0][0], loaded.scent) == ("separated", 3, "plain")
    loaded.redo()
    assert loaded.names[1] == "Undone"


COLUMNS = {
    "list": pd.array([[1, 2], None] * 30, pd.ArrowDtype(pa.list_(pa.int64()))),
    "struct": pd.array([{"a": 1}] * 60, pd.ArrowDtype(pa.struct([("a", pa.int64())]))),
    "decimal": pd.array([Decimal("1.5")] * 60, pd.ArrowDtype(pa.decimal128(4, 1))),
    "arrow text": pd.array(["a", None] * 30, pd.ArrowDtype(pa.string())),
    "arrow float": pd.array([0.5, None, 2.0] * 20, "float64[pyarrow]"),
    "string": pd.array(["a", None] * 30, "string[pyarrow]"),
    "complex": np.arange(60) * 1j,
    "half": np.arange(60, dtype=np.float16),
    "period": pd.period_range("2020", periods=60),
    "interval": pd.interval_range(0, 60),
    "bins": pd.cut(np.arange(60), 3),
    "duration": pd.to_timedelta(np.arange(60), "h"),
    "sparse": pd.arrays.SparseArray([0.0, 1.0] * 30),
    "flag": pd.array([True, None, False] * 20),
    "objects": [{"a": 1}, [2], None] * 20,
}


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    columns=st.lists(st.sampled_from(list(COLUMNS)), min_size=1, max_size=4, unique=True),
    cut=st.integers(1, 60) | st.floats(0, 2),
    moved=st.lists(st.tuples(st.sampled_from([None, -1]), st.integers(0, 50)), max_size=3),
)
@example(columns=list(COLUMNS), cut=30, moved=[])
@example(columns=["list"], cut=41, moved=[(None, 0)])
def test_any_cut_edits_and_columns_come_back(columns, cut, moved, tmp_path_factory):
    table = sw.datasets.make_blobs(60).assign(**{name: COLUMNS[name] for name in columns})
    explorer = sw.explore(table, columns=["x1", "x2"], random_state=0)
    setattr(explorer, "n_clusters" if isinstance(cut, int) else "cut_height", cut)
    for cluster, first in moved:
        explorer.assign(cluster, range(first, first + 9))
    loaded = reopened(explorer, tmp_path_factory.mktemp("saved"))
    assert (loaded.n_clusters, loaded.cut_height) == (explorer.n_clusters, explorer.cut_height)
    # Parquet has no sparse columns or categories of intervals; their cells come back.
    exact = explorer.to_frame().drop(columns=["sparse", "bins"], errors="ignore")
    pd.testing.assert_frame_equal(loaded.to_frame()[exact.columns], exact)
    texts = [one.to_frame().map(str).to_numpy().tolist() for one in (loaded, explorer)]
    assert texts[0] == texts[1]
    for one in explorer, loaded:
        one.close()


def test_a_loaded_analysis_goes_on_as_the_saved_one_would(shared_data, tmp_path):
    explorer = sw.explore(shared_data / "untidy" / "a.lrn", scaling="standard", random_state=0)
    explorer.n_clusters, explorer.rows.descending, explorer.landscape.top_view = 2, True, True
    loaded = reopened(explorer, tmp_path)
    assert (loaded.rows.descending, loaded.landscape.top_view) == (True, True)
    for name, value in [("n_clusters", 2), ("random_state", 3), ("scaling", "none")]:
        for one in explorer, loaded:
            setattr(one, name, value)
        assert loaded.notes == explorer.notes
        pd.testing.assert_frame_equal(loaded.to_frame(), explorer.to_frame())
        first, second = (one.to_pyvista()["surface"].points for one in (loaded, explorer))
        np.testing.assert_array_equal(first, second)


def test_reading_notes_outlive_a_new_preparation(blobs, tmp_path):
    (tmp_path / "a.csv").write_text(f"Exported today\n{blobs.to_csv(index=False)}")
    loaded = reopened(sw.explore(tmp_path / "a.csv"), tmp_path)
    loaded.scaling = "robust"
    assert loaded.notes[0] == "Skipped 1 line above the table."


def test_a_file_that_would_not_open_replaces_nothing(explorer, tmp_path, monkeypatch):
    path = tmp_path / "saved.swarm"
    explorer.save(path)
    before = path.read_bytes()
    unreadable = b"no table", {}
    monkeypatch.setattr("swarmwidgets.studies.swarm.storage.table_to_parquet", lambda _: unreadable)
    with pytest.raises(ValueError, match="Nothing was saved"):
        explorer.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_draft_lies_beside_its_target_and_is_as_private(tmp_path):
    path = tmp_path / "a.csv"
    path.touch(0o600)
    with replacing(path) as draft:
        assert (draft.parent, draft.stat().st_mode) == (tmp_path, path.stat().st_mode)
