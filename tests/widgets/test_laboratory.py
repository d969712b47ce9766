"""The laboratory from Python: each rule does what it says, and the default is `Pswarm`."""

import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.datasets import load_digits

import swarmwidgets as sw
from swarmwidgets.dbs.torus import torus_offsets
from swarmwidgets.studies.lab.settings import PRESETS

TABLE = sw.datasets.make_blobs(120, n_clusters=3)
VALUES = TABLE.drop(columns="label")


def lab_of(table=TABLE, **rules):
    return sw.explore_dynamics(table, **{"scaling": "none", "playing": False} | rules)


def steps(lab, start, end):
    return np.linalg.norm(torus_offsets(start * 1.0, end * 1.0, lab.grid_shape), axis=-1)


def trust(lab):
    return lab.history.trustworthiness.iloc[-1]


@pytest.mark.parametrize("rows", [120, 1100])
def test_default_rules_give_pswarms_map(rows):
    values = sw.datasets.make_blobs(rows).drop(columns="label")
    lab, model = lab_of(values, random_state=3).run(7).run(), sw.Pswarm(random_state=3).fit(values)
    np.testing.assert_array_equal(lab.embedding, model.embedding_)
    assert lab.history.sweep.tolist() == list(range(1, len(lab.history) + 1))
    assert lab.history.radius.is_monotonic_decreasing
    expected = sw.trustworthiness(values, lab.embedding, lab.grid_shape)
    assert trust(lab) == pytest.approx(expected, abs=0.01)


def test_a_radius_is_held_from_the_next_sweep_and_auto_anneals_on():
    lab = lab_of().run(3)
    lab.radius = 12
    assert lab.run(4).history.radius.tolist()[3:] == [12] * 4
    lab.radius = "auto"
    later = lab.run().history.radius[7:]
    assert later.max() == pytest.approx(12, rel=0.1)
    assert later.min() < 7


def test_annealing_is_what_orders_the_map():
    digits = load_digits().data[:300]
    final = {name: trust(lab_of(digits, preset=name).run()) for name in PRESETS}
    assert min(final["default"], final["published"], final["walls"]) > 0.93
    for name in ("always narrow", "always wide", "restless", "crowded"):
        assert final[name] < final["default"] - 0.05, name


@pytest.mark.parametrize("rows", [120, 1100])
def test_jumps_pins_and_walls_hold_in_both_kinds_of_sweep(rows):
    lab = lab_of(sw.datasets.make_blobs(rows), jump=2, torus=False)
    start = lab.embedding
    lab.pin(np.arange(10))
    moved = np.abs(lab.run(1).embedding - start).max(axis=1)
    assert moved.max() == 2
    assert not moved[:10].any()
    lab.shake()
    np.testing.assert_array_equal(lab.run(5).embedding[:10], start[:10])
    lab.release()
    assert (lab.run(5).embedding[:10] != start[:10]).any()


def test_trials_random_moves_and_room():
    first = {trials: lab_of(trials=trials).run(1).history.moves[0] for trials in (1, 16)}
    assert first[1] < 0.6 < 0.8 < first[16]
    assert lab_of(random_moves=1).run(20).history.moves.min() > 0.9
    lab = lab_of().run(5)
    lab.cells_per_bot = 2
    assert 2 <= np.prod(lab.grid_shape) / len(TABLE) < 2.2


def test_a_carried_bot_finds_its_way_back():
    lab = lab_of(radius=6).run()
    kin = np.flatnonzero(TABLE.label == TABLE.label[0])[1:]
    stranger = lab.embedding[TABLE.label != TABLE.label[0]][0]
    lab.place([0], stranger)
    assert steps(lab, lab.embedding[0], stranger) < 5
    lab.run(30)
    assert 1 + steps(lab, lab.embedding[1:], lab.embedding[0]).argmin() in kin


def test_new_rows_join_their_kind():
    lab = lab_of(TABLE[:110], radius=6).run()
    lab.add(VALUES[110:])
    assert lab.selection.tolist() == list(range(110, 120))
    places = lab.run(40).embedding
    nearest = steps(lab, places[110:, None], places[:110]).argmin(axis=1)
    assert TABLE.label[nearest].tolist() == TABLE.label[110:].tolist()
    assert len(lab.to_frame()) == 120
    with pytest.raises(ValueError, match="x1"):
        lab.add(VALUES.drop(columns="x1"))
    assert len(lab.embedding) == 120


def test_rows_added_as_an_array_keep_their_values():
    lab = lab_of(VALUES[:20].add_prefix("size "))
    lab.add(VALUES[20:22].to_numpy())
    np.testing.assert_array_equal(lab.to_frame().iloc[:, : VALUES.shape[1]], VALUES[:22])


def test_a_rival_and_repeats_are_swarms_of_their_own():
    lab = lab_of(rival={"radius": 2}, random_state=4).run()
    np.testing.assert_array_equal(lab.embedding, lab_of(random_state=4).run().embedding)
    alone = lab_of(radius=2, random_state=4).run()
    np.testing.assert_array_equal(lab.rival_embedding, alone.embedding)
    runs = lab.repeat(2).groupby("seed")
    second = runs.get_group(5).drop(columns="seed").reset_index(drop=True)
    pd.testing.assert_frame_equal(second, lab_of(random_state=5).run().history)
    lab.trials = 2
    lab.wait()
    assert not lab.state.spread


def test_own_functions_replace_the_scent_and_the_move():
    def like(distances, dissimilarities, radius):
        weights = np.exp(-((distances / radius) ** 2))
        return weights @ dissimilarities / weights.sum()

    assert trust(lab_of(scent=like, radius=6).run(12)) > 0.8
    assert trust(lab_of(scent=lambda *seen: -like(*seen), radius=6).run(12)) < 0.6
    assert not lab_of(move=lambda costs, rng: 0).run(2).history.moves.any()


def test_a_function_that_fails_loses_nothing():
    lab = lab_of().run(3)
    before = lab.embedding
    lab.move = lambda costs, rng: 99
    with pytest.raises(ValueError, match="position of one of the costs"):
        lab.run(1)
    lab.playing = True
    lab.state.advance()
    assert (lab.playing, "move must return" in lab.state.error) == (False, True)
    np.testing.assert_array_equal(lab.embedding, before)
    lab.move = None
    lab.wait()
    assert (len(lab.run(1).history), lab.state.error) == (4, "")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"radius": "wide"}, "radius, unless 'auto' or 'published'"),
        ({"radius": np.nan}, "radius"),
        ({"at_once": 2}, "at most 1"),
        ({"trials": 0}, "trials"),
        ({"preset": "calm"}, "published"),
        ({"rival": {"radios": 2}}, "radios"),
        ({"table": TABLE[:3]}, "5 to 20,000 rows"),
        ({"table": np.eye(501, 2), "move": min}, "up to 500 rows"),
    ],
)
def test_bad_rules_are_named(rules, message):
    with pytest.raises(ValueError, match=message):
        lab_of(**rules)


def test_exports_hold_the_sweep_on_screen(tmp_path):
    lab = lab_of(rival="published").run(6)
    lab.to_csv(tmp_path / "a.csv")
    table = pd.read_csv(tmp_path / "a.csv")
    np.testing.assert_array_equal(table[["map_row", "map_column"]], lab.embedding)
    saved = pd.read_csv(io.BytesIO(bytes(lab.download_history()["content"])))
    np.testing.assert_allclose(saved.payoff, lab.history.payoff)
    assert lab.headline == lab.state.status
    for panel, word in ("swarm", "radius"), ("curves", "beside it"):
        assert word in lab.savefig(tmp_path / "a.svg", panel, dpi=40).read_text("utf-8")


ACTIONS = [
    lambda lab: lab.run(2),
    lambda lab: lab.shake(),
    lambda lab: lab.pin([1, 2]),
    lambda lab: lab.place(np.arange(30), (0, 0)),
    lambda lab: lab.add(VALUES[:25]),
    lambda lab: lab.start_again(),
    *(
        lambda lab, name=name, value=value: setattr(lab, name, value)
        for name, value in [
            ("cells_per_bot", 1.05),
            ("cells_per_bot", "auto"),
            ("torus", False),
            ("at_once", 1),
            ("metric", "cosine"),
            ("scent", "plain"),
            ("rival", "crowded"),
            ("preset", "published"),
        ]
    ),
]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(ACTIONS), min_size=3, max_size=9))
def test_after_any_steps_each_row_has_a_cell_of_its_own(actions):
    lab = lab_of(TABLE[:40]).run(1)
    for action in actions:
        action(lab)
        places = lab.embedding
        assert len(np.unique(places, axis=0)) == len(lab.to_frame())
        assert ((places >= 0) & (places < lab.grid_shape)).all()
    lab.close()
