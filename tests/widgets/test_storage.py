import datetime
import json
import zipfile
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import swarmwidgets as sw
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
