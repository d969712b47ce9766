import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime
from scipy.spatial.distance import cdist
from sklearn.base import clone
from sklearn.datasets import make_blobs
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import adjusted_rand_score, f1_score

import swarmwidgets as sw
from benchmarks.universes import overlap_f1, with_other_universe
from swarmwidgets import FuzzyCMeans, ParallelUniverses
from swarmwidgets.analysis.fuzzy_scores import entropy_quality
from swarmwidgets.data.fuzzy_generators import make_universes
from swarmwidgets.fuzzy.universes.descent import UniverseStep

SMALL = make_universes(2, 300)


def fit(views, *counts, **settings):
    return ParallelUniverses(*counts, random_state=0, **settings).fit(views)


def tanimoto(X, prototypes):
    products = X @ prototypes.T
    return 1 - products / ((X**2).sum(1)[:, None] + (prototypes**2).sum(1) - products)


DISTANCES = {
    "euclidean": lambda X, prototypes: cdist(X, prototypes, "sqeuclidean"),
    "cosine": lambda X, prototypes: cdist(X, prototypes, "cosine"),
    "tanimoto": tanimoto,
}


@pytest.mark.parametrize("metric", DISTANCES)
def test_the_fit_descends_to_a_stationary_point_of_the_objective(metric):
    views, m, q = [abs(view) for view in make_universes(2, 200, n_features=3).views], 1.8, 2.4
    model = ParallelUniverses(
        2, metric=metric, m=m, q=q, noise=False, init="random", tol=1e-10, random_state=0
    )
    values = [step.objective for step in model.fit_steps(views) if isinstance(step, UniverseStep)]
    assert (np.diff(values) < 1e-9).all()

    def cost(view, prototypes):
        distances = DISTANCES[metric](view, prototypes.reshape(2, 3))
        return (distances ** (-1 / (m - 1))).sum(axis=1) ** (1 - m)

    costs = np.column_stack(list(map(cost, views, model.cluster_centers_)))
    # z depends on the costs through one scale per universe, the same for every object.
    z = model.universe_membership_
    scales = (z[:, 0] / z[:, 1]) ** (q - 1) * costs[:, 0] / costs[:, 1]
    assert_allclose(scales, scales[0], rtol=1e-6)
    for view, prototypes, pull in zip(views, model.cluster_centers_, z.T**q, strict=True):
        slope = approx_fprime(prototypes.ravel(), lambda w, X=view, g=pull: g @ cost(X, w))
        assert abs(slope).max() < 1e-4


def test_one_universe_is_fcm():
    view = SMALL.views[0]
    model = fit([view], 2, noise=False, tol=1e-9)
    plain = FuzzyCMeans(2, init=model.cluster_centers_[0] + 0.01, tol=1e-9).fit(view)
    assert_allclose(model.membership_, plain.membership_, atol=1e-6)


@pytest.mark.parametrize(("universes", "bound"), [(2, 0.90), (3, 0.86), (4, 0.83), (5, 0.80)])
def test_quality_and_counts(universes, bound):
    draws = [make_universes(universes, random_state=seed) for seed in range(3)]
    models = [fit(draw.views) for draw in draws]
    assert all(model.n_clusters_ == [2] * universes for model in models)
    assert all(model.labels_.min() == 0 for model in models)
    scores = [entropy_quality(d.target, m.labels_) for d, m in zip(draws, models, strict=True)]
    assert np.mean(scores) >= bound


def test_a_universe_may_have_no_clusters():
    objects = make_universes(3, n_clusters=[1, 0, 4])
    model = fit(objects.views)
    assert model.n_clusters_ == [1, 0, 4]
    assert not model.universe_membership_[:, 1].any()
    assert_array_equal(model.cluster_universe_, [0, 2, 2, 2, 2])
    assert_allclose(model.membership_.sum(axis=1), 1)
    assert adjusted_rand_score(model.labels_, fit(objects.views, [1, 0, "auto"]).labels_) > 0.99


def test_structureless_data_is_all_noise():
    rng = np.random.default_rng(0)
    with pytest.warns(ConvergenceWarning, match="No universe has clusters"):
        model = fit([rng.random((500, 2)), rng.normal(size=(500, 3)), np.ones((500, 1))])
    assert model.n_clusters_ == [0, 0, 0]
    assert_array_equal(model.labels_, -1)


@pytest.mark.parametrize(("noise", "bound"), [("auto", 0.80), (0.25, 0.7)])
def test_noise_is_found(noise, bound):
    objects = make_universes(3, noise=0.2)
    model = fit(objects.views, noise=noise)
    assert f1_score(objects.target < 0, model.labels_ < 0) >= bound
    assert_array_equal(model.universe_labels_ < 0, model.labels_ < 0)
    assert not model.overlap_[model.labels_ < 0].any()


def test_noise_can_be_switched_off():
    assert fit(make_universes(2, 400, noise=0.3).views, noise=False).labels_.min() == 0


def test_overlap_is_found():
    objects = make_universes(3, overlap=0.3)
    assert overlap_f1(objects.members, fit(objects.views).overlap_) >= 0.92


@pytest.mark.parametrize(
    "kind", ["cosine", "tanimoto", "40 columns", "Gaussian background", "elongated", "one outlier"]
)
def test_unlike_universes(kind):
    objects, metric = with_other_universe(kind, seed=0)
    model = fit(objects.views, metric=["euclidean", metric])
    assert model.n_clusters_ == [2, 2]
    assert adjusted_rand_score(objects.target, model.labels_) > 0.85


def test_wide_clusters_in_many_dimensions_are_not_background():
    X, truth = make_blobs(300, 200, centers=3, cluster_std=9, random_state=0)
    assert adjusted_rand_score(truth, fit([X]).labels_) == 1


def test_units_do_not_matter():
    first, second = SMALL.views
    assert_array_equal(fit([first * 1e-10, second * 1e10]).labels_, fit(SMALL.views).labels_)
    assert_array_equal(fit([first + 1e6, second]).labels_, fit(SMALL.views).labels_)


def test_every_way_to_give_the_universes():
    expected = fit(SMALL.views).labels_
    table = pd.DataFrame(np.hstack(SMALL.views), columns=list("abcd")).assign(note="text")
    named = {"shape": table[["a", "b"]], "colour": table[["c", "d"]]}
    grouped = fit(table, groups={"shape": ["a", "b"], "colour": ["c", "d"]})
    assert grouped.universe_names_ == ["shape", "colour"]
    by_position = fit(np.hstack(SMALL.views), groups=[[0, 1], [2, 3]])
    for model in grouped, by_position, fit(named), fit(pd.concat(named, axis=1)):
        assert_array_equal(model.labels_, expected)
    assert fit(named, {"colour": 1, "shape": 3}).n_clusters_ == [3, 1]
    assert_array_equal(clone(grouped).fit_predict(table), expected)


def test_new_objects():
    objects = make_universes(2, 5000, noise=0.1)
    model = fit([view[:4500] for view in objects.views])
    assert_array_equal(model.predict([view[:9] for view in objects.views]), model.labels_[:9])
    assert_allclose(model.predict_proba([v[:9] for v in objects.views]), model.membership_[:9])
    later = model.predict([view[4500:] for view in objects.views])
    assert adjusted_rand_score(objects.target[4500:], later) > 0.8
    with pytest.raises(ValueError, match="Universe 1 needs the 2 columns"):
        model.predict([objects.views[0], objects.views[1][:, :1]])


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_three_rows_duplicates_and_constant_columns():
    tiny = fit([[[0], [1], [9]], [[5, 1], [5, 1], [5, 2]]], [2, 1])
    assert tiny.labels_.min() >= 0
    assert np.isfinite(tiny.membership_).all()
    views = [np.column_stack([view, np.ones(300)]).repeat(2, axis=0) for view in SMALL.views]
    assert adjusted_rand_score(SMALL.target.repeat(2), fit(views).labels_) > 0.85


def test_a_constant_universe_attracts_nobody():
    model = fit([*SMALL.views, np.ones((300, 2))], 2)
    assert adjusted_rand_score(SMALL.target, model.labels_) > 0.85


@pytest.mark.parametrize(
    ("views", "settings", "message"),
    [
        (SMALL.views[0], {}, "one table per universe"),
        ([], {}, "At least one universe"),
        ([SMALL.views[0], SMALL.views[1][:5]], {}, "row counts"),
        ({"size": pd.DataFrame({"a": [1, None]})}, {}, "Universe 'size': Column 'a' contains NaN"),
        ([pd.DataFrame({"a": [1, 2]}), pd.DataFrame({"a": [1, 2]})[::-1]], {}, "indexes"),
        (pd.DataFrame({"a": [1, 2]}), {"groups": [["b"]]}, r"lacks: \['b'\]"),
        ([[[0, 0], [1, 1]]], {"metric": "cosine"}, "Row 0 is all zeros"),
        ([[[0, -1], [1, 1]]], {"metric": "tanimoto"}, "negative"),
        (SMALL.views, {"metric": "manhattan"}, "metric must be"),
        (SMALL.views, {"n_clusters": [2]}, "1 entries for 2 universes"),
        (SMALL.views, {"n_clusters": 301}, "as many rows"),
        (SMALL.views, {"q": 1}, "q must be"),
        (SMALL.views, {"noise": "yes"}, "noise"),
    ],
)
def test_bad_input_is_refused(views, settings, message):
    with pytest.raises(ValueError, match=message):
        fit(views, **settings)


def shuffled_views(keys):
    first, second = (pd.DataFrame(view, columns=["x", "y"]).assign(id=keys) for view in SMALL.views)
    return first, second, second.sample(frac=1, random_state=0).reset_index(drop=True)


def test_views_in_another_order_are_matched_by_their_names():
    first, second, shuffled = shuffled_views([f"mol-{i}" for i in range(300)])
    explorer = sw.explore_universes([first, shuffled])
    assert_array_equal(explorer.labels, sw.explore_universes([first, second]).labels)
    assert_array_equal(explorer.predict([first, shuffled]), explorer.labels)
    assert "matched by id" in " ".join(explorer.notes)


@pytest.mark.parametrize("keys", [np.arange(300), [f"mol-{i}" for i in range(300)]])
def test_views_that_cannot_safely_be_matched_are_refused(keys):
    first, _, shuffled = shuffled_views(keys)
    shuffled["id"] = shuffled["id"].replace("mol-7", "mol-x")
    with pytest.raises(ValueError, match="differently in the column 'id'"):
        sw.explore_universes([first, shuffled])
