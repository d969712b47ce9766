"""Thresholds of the `auto` structure, each with a table that is clustered worse without it."""

import pytest
from sklearn.metrics import adjusted_rand_score

from benchmarks.dbs_accuracy import fit
from tests.dbs.threshold_tables import table_named

NEVER = 10**9
CASES = [
    ("affinity.TRUSTED_SHARE", 1e-09, "real/diabetes"),
    ("boundary.SMOOTHING_STEPS", 0, "real/diabetes"),
    ("boundary.TOLERATED_CUT", NEVER, "real/diabetes"),
    ("division.CENTRING_ROUNDS", 0, "real/diabetes"),
    ("division.RESOLUTION", NEVER, "counts 60x4"),
    ("natural.BOTTLENECK", 0, "battery/wut_x2"),
    ("natural.CELL_ROWS", NEVER, "battery/sipu_r15"),
    ("natural.CONVINCING", 0, "correlated 200x1"),
    ("natural.CURVE_GAP", 0, "battery/wut_mk2"),
    ("natural.EVIDENCE_PER_EXCESS", 0, "fcps/lsun3d"),
    ("natural.FEW_EDGES", 0, "battery/sipu_jain"),
    ("natural.MAPPED_LINE", NEVER, "normal 20000x1"),
    ("natural.PLAUSIBLE", 0.5, "fcps/atom"),
    ("natural.SCRAP_CUT", 0, "tens"),
    ("outliers.FENCE", NEVER, "battery/other_iris5"),
    ("overlap.COMPONENTS", 99, "breast cancer"),
    ("overlap.LEAST_CONTRAST", 0, "shares 100x2"),
    ("overlap.LEAST_GAIN_PER_PARAMETER", 0, "correlated 100x30"),
    ("overlap.LEAST_GAIN_PER_ROW", 0, "shares"),
    ("overlap.LEAST_PEAKEDNESS", -1, "arc"),
    ("sample.CURVE_DIMENSION", 0, "battery/wut_mk2"),
    ("sample.SPACING_NEIGHBOURS", 15, "battery/wut_mk2"),
    ("sample.STRAIGHT", 2, "line"),
    ("subtypes.APART", NEVER, "fcps/leukemia"),
    ("subtypes.SLIGHT", 0, "fcps/leukemia"),
    ("tight.FEW_ROWS", 0, "chance jump"),
    ("tight.JUMP", NEVER, "triples"),
    ("tight.SHORTEST_SCALE", NEVER, "counts 20x1"),
    ("valley.FITTING_COST", 0, "real/satimage"),
    ("valley.HOLLOW", NEVER, "fcps/chainlink"),
    ("valley.REGROUPINGS", 0, "battery/other_hdbscan"),
    ("valley.ROWS_PER_DIMENSION", 1, "real/bodies"),
    ("valley.SMALLEST_WINDOW", NEVER, "battery/graves_zigzag_noisy"),
    ("walk.BRIDGE", 0, "strewn"),
    ("walk.PERSISTENCE", 0.01, "real/diabetes"),
    ("walk.PLAIN_WEIGHT", 0.001, "real/tissue"),
]


def accuracy(name, seed):
    """Adjusted Rand index with k given plus that with k automatic. Noise must be one cluster."""
    X, truth = table_named(name)
    model = fit(name.split("/")[-1], X, seed)
    if truth.max() == 1:
        return float(model.n_clusters_ == 1)
    cuts = model.labels_, model.map_.hierarchy().labels(int(truth.max()))
    return sum(adjusted_rand_score(truth[truth > 0], labels[truth > 0]) for labels in cuts)


# A seed gives another map where vectors round differently, so any of a few seeds may show it.
@pytest.mark.parametrize(("threshold", "without", "name"), CASES)
def test_a_threshold_earns_its_place(threshold, without, name, monkeypatch, request):
    if "/" in name:
        request.getfixturevalue("shared_data")
    for seed in range(8):
        expected = accuracy(name, seed)
        with monkeypatch.context() as patch:
            patch.setattr(f"swarmwidgets.dbs.clustering.{threshold}", without)
            if accuracy(name, seed) < expected - 0.05:
                return
    pytest.fail(f"{name} is clustered as well without {threshold}.")
