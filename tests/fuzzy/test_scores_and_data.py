import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.metrics import homogeneity_score

from swarmwidgets.analysis.fuzzy_scores import center_error, entropy_quality
from swarmwidgets.data.fuzzy_generators import make_density_bias, make_universes


def test_entropy_quality_is_homogeneity_for_equal_classes():
    truth, labels = np.arange(600) % 3, np.arange(600) % 3
    labels[:250] = np.random.default_rng(0).integers(5, size=250)
    assert entropy_quality(truth, labels) == pytest.approx(homogeneity_score(truth, labels))
    assert entropy_quality(["a", "a"], [0, 1]) == 1
    with pytest.raises(ValueError, match="equally long"):
        entropy_quality([0, 1], [0])


def test_center_error_pairs_optimally():
    assert center_error([[1], [-5]], [[0], [2]]) == 6
    assert center_error([[1], [50], [3]], [[0], [3]]) == 1
    assert center_error([[1]], [[0], [4]]) == 4


def test_density_layouts():
    assert_array_equal(np.bincount(make_density_bias("corner").target), [500, 100, 100])
    blobs = make_density_bias("pair", density_ratio=3, n_samples=20_000)
    assert_array_equal(np.bincount(blobs.target), [15_000, 5000])
    assert_allclose(blobs.data[blobs.target == 1].mean(axis=0), blobs.centers[1], atol=0.1)
    assert_array_equal(make_density_bias("pair", 2).data[:5], make_density_bias("pair", 9).data[:5])


def test_objects_cluster_in_their_own_universe_only():
    objects = make_universes(3, 6000, n_clusters=[2, 0, 1], noise=0.2, overlap=0.5)
    assert_allclose(np.bincount(objects.members.sum(axis=1)) / 6000, [0.2, 0.4, 0.4], atol=0.03)
    inside = objects.members[:, 2]
    assert_allclose(objects.views[2][inside].mean(axis=0), objects.centers[2][0], atol=0.01)
    assert objects.views[2][inside].std(axis=0) == pytest.approx(0.04, rel=0.1)
    assert objects.views[2][~inside].std() == pytest.approx(12**-0.5, rel=0.05)
    with pytest.raises(ValueError, match="share"):
        make_universes(noise=20)
