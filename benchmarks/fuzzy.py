"""The accuracy of FCM and FCM-CDI, and the speed of all fuzzy methods.

``python -m benchmarks.fuzzy [section ...]``
"""

import tempfile
import tracemalloc
import warnings

import numpy as np
import pandas as pd
from sklearn.datasets import make_blobs
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

import swarmwidgets as sw
from benchmarks.harness import SHARED_DATA, print_table, run_python, run_sections, seconds
from swarmwidgets.analysis.fuzzy_scores import center_error
from swarmwidgets.common.steps import finish
from swarmwidgets.data.features import dense_values
from swarmwidgets.data.fuzzy_generators import LAYOUTS, make_density_bias, make_universes
from swarmwidgets.fuzzy.descent import descend, draw_start
from swarmwidgets.fuzzy.rows import Rows

# FCM, J1, J2 and FCM-CDI, with the paper's α and β.
OBJECTIVES = [(0, 0), (5.8, 0), (0, 0.0016), (5.8, 0.0016)]


def paper_errors(layout, draws):
    """Mean centre errors of the four objectives, each run from the same random memberships."""
    errors = []
    for seed in range(draws):
        blobs = make_density_bias(layout, random_state=seed)
        rows = Rows(blobs.data)
        rng = np.random.default_rng(seed)
        start = draw_start(rows, len(blobs.centers), 2.0, "random-partition", rng)
        fits = [finish(descend(rows, start, 2.0, *settings)) for settings in OBJECTIVES]
        errors.append([center_error(rows.units.outward(f.centers), blobs.centers) for f in fits])
    return np.mean(errors, axis=0)


def mean_error(centers_of, layout, ratio, draws):
    errors = []
    for seed in range(draws):
        blobs = make_density_bias(layout, ratio, random_state=seed)
        found = centers_of(blobs.data, len(blobs.centers), seed)
        errors.append([center_error(centers, blobs.centers) for centers in found])
    return np.mean(errors, axis=0)


def automatic_errors(layout, ratio, draws):
    """Mean centre errors of FCM and of FCM-CDI with automatic α and β."""

    def centers_of(X, clusters, seed):
        model = sw.FCMCDI(clusters, random_state=seed).fit(X)
        return model.fcm_centers_, model.cluster_centers_

    return mean_error(centers_of, layout, ratio, draws)


def gaussian_means(X, clusters, seed):
    mixture = GaussianMixture(clusters, covariance_type="spherical", tol=1e-4, random_state=seed)
    return [mixture.fit(X).means_]


def ordering():
    def estimators(X, clusters, seed):
        models = (sw.FCMCDI(clusters, *settings, random_state=seed) for settings in OBJECTIVES)
        return [model.fit(X).cluster_centers_ for model in models]

    rows = []
    for layout in "AB":
        mixture = mean_error(gaussian_means, layout, None, 500)[0]
        for start, (fcm, j1, j2, cdi) in {
            "random memberships": paper_errors(layout, 500),
            "`FCMCDI` defaults": mean_error(estimators, layout, None, 500),
        }.items():
            rows.append([layout, start, cdi, j1, fcm, j2, mixture])
    print_table(["layout", "start", "FCM-CDI", "J1", "FCM", "J2", "Gaussian mixture"], rows)


def automatic():
    rows = []
    cases = [("corner", 5), ("pair", 10), ("corner", 20), ("square", 4), ("A", 5), ("B", 4)]
    for layout, ratio in [*cases, ("corner", 1), ("pair", 1), ("square", 1)]:
        fcm, chosen = automatic_errors(layout, ratio, 200)
        mixture = mean_error(gaussian_means, layout, ratio, 200)[0]
        counts = "/".join(map(str, np.bincount(make_density_bias(layout, ratio).target)))
        rows.append([layout, counts, fcm, chosen / fcm, mixture / fcm])
    print_table(["layout", "points", "FCM error", "automatic ÷ FCM", "mixture ÷ FCM"], rows)


def suggestion():
    """The share of 20 draws in which the dashboard suggests the true count."""

    def is_right(X, count, seed):
        return sw.explore_fuzzy(X, 2, alpha=0, beta=0, random_state=seed).suggested == count

    rows = []
    for layout, ratio in [*((name, None) for name in LAYOUTS), ("corner", 20), ("pair", 20)]:
        draws = [make_density_bias(layout, ratio, random_state=100 + seed) for seed in range(20)]
        counts = "/".join(map(str, np.bincount(draws[0].target)))
        hits = [is_right(b.data, len(b.centers), seed) for seed, b in enumerate(draws)]
        rows.append([f"{layout}, {counts}", np.mean(hits)])
    for name, draw in (("one Gaussian", "normal"), ("uniform", "random"), ("skewed", "lognormal")):
        tables = [getattr(np.random.default_rng(s), draw)(size=(600, 2 + s % 4)) for s in range(20)]
        rows.append([f"noise, {name}", np.mean([is_right(X, 1, 0) for X in tables])])
    print_table(["data", "count right"], rows)


def real():
    """The dashboard at its defaults, two seeds, with the class column taken away."""
    rows = []
    for path in sorted((SHARED_DATA / "real").glob("*.csv.gz")):
        table = pd.read_csv(path)
        truth = pd.factorize(table.pop("label"))[0]
        X, k, runs = dense_values(sw.prepare(table)), truth.max() + 1, []
        means = np.array([X[truth == label].mean(axis=0) for label in range(k)])
        reduced = PCA(50, random_state=0).fit_transform(X) if X.shape[1] > 64 else X
        for seed in range(2):
            explorer = sw.explore_fuzzy(table, random_state=seed)
            automatic, suggested = explorer.labels, explorer.suggested
            explorer.n_clusters = k
            with warnings.catch_warnings(action="ignore"):
                round_ = sw.FCMCDI(k, random_state=seed).fit(X)
                mixture = GaussianMixture(k, random_state=seed).fit_predict(reduced)
            found = explorer.labels, automatic, round_.labels_, mixture
            errors = [
                center_error(c, means) for c in (round_.cluster_centers_, round_.fcm_centers_)
            ]
            runs.append([*(adjusted_rand_score(truth, x) for x in found), errors[0] / errors[1]])
            explorer.close()
        rows.append([path.name.split(".")[0], f"{k} / {suggested}", *np.mean(runs, axis=0)])
    rows.append(["mean", "", *np.mean([row[2:] for row in rows], axis=0)])
    header = ["table", "k / suggested", "k given", "k automatic", "Euclidean", "Gaussian mixture"]
    print_table([*header, "centre error, automatic ÷ FCM"], rows)


def iteration():
    """Milliseconds per iteration: the difference between a long and a short public fit."""
    import fcmeans
    import skfuzzy

    from swarmwidgets.common import threads

    X, _ = make_blobs(200_000, 8, centers=8, cluster_std=2, random_state=0)

    def per_iteration(fit, extra):
        short, long = (seconds(lambda n=n: fit(n), 3, extra > 10) for n in (2, 2 + extra))
        return (long - short) / extra * 1000

    rows = []
    plain = [("euclidean", m) for m in (2.0, 1.5, 2.7)]
    for metric, m in *plain, ("cosine", 2.0), ("gustafson-kessel", 2.0):

        def ours(n, m=m, metric=metric):
            with warnings.catch_warnings(action="ignore"):
                model = sw.FuzzyCMeans(8, m, metric=metric, init=X[:8], max_iter=n, tol=0).fit(X)
            assert model.n_iter_ == n

        first = per_iteration(lambda n, m=m: skfuzzy.cmeans(X.T, 8, m, 0, n, seed=0), 6)
        second = per_iteration(
            lambda n, m=m: fcmeans.FCM(n_clusters=8, m=m, max_iter=n, error=1e-9).fit(X), 6
        )
        together = per_iteration(ours, 25)
        cores, threads.core_count = threads.core_count, lambda: 1
        alone = per_iteration(ours, 25)
        threads.core_count = cores
        ratios = [f"{peer / together:.1f}× ({peer / alone:.1f}×)" for peer in (first, second)]
        rows.append([f"{metric}, {m}", together, alone, first, second, *ratios])
    peers = ["scikit-fuzzy", "fuzzy-c-means"]
    print_table(
        ["metric, m", "ours", "ours, one core", *peers, *(f"against {p}" for p in peers)], rows
    )


def fits():
    """Milliseconds for a whole fit. The peers make one start and stop at their usual tolerance."""
    import fcmeans
    import skfuzzy

    rows = []
    for n, features, clusters in (100, 2, 3), (700, 2, 3), (7000, 2, 3), (100_000, 8, 8):
        X, _ = make_blobs(n, features, centers=clusters, cluster_std=1.5, random_state=1)
        calls = [
            lambda X=X, c=clusters: sw.FuzzyCMeans(c, n_init=1, random_state=0).fit(X),
            lambda X=X, c=clusters: sw.FuzzyCMeans(c, random_state=0).fit(X),
            lambda X=X, c=clusters: skfuzzy.cmeans(X.T, c, 2, 1e-5, 1000, seed=0),
            lambda X=X, c=clusters: fcmeans.FCM(n_clusters=c, random_state=0).fit(X),
            lambda X=X, c=clusters: sw.FCMCDI(c, random_state=0).fit(X),
        ]
        sw.FCMCDI().fit(X[:100])
        times = [1000 * seconds(call, *((15, True) if n < 1e4 else (1, False))) for call in calls]
        rows.append(
            [f"{n:,} × {features}, {clusters}", *times, f"{min(times[2:4]) / times[1]:.1f}×"]
        )
    header = ["one start", "`FuzzyCMeans`", "scikit-fuzzy", "fuzzy-c-means", "`FCMCDI`"]
    print_table(["rows × columns, clusters", *header, "`FuzzyCMeans` against best peer"], rows)

    rows = []
    for n in 100, 1400, 14_000, 140_000:
        views = make_universes(3, n).views
        model = sw.ParallelUniverses(random_state=0)
        elapsed = seconds(lambda model=model, views=views: model.fit(views), 3)
        tracemalloc.start()
        model.fit(views)
        rows.append([f"{n:,}", 1000 * elapsed, tracemalloc.get_traced_memory()[1] / 1e6])
        tracemalloc.stop()
    print_table(["objects in 3 universes", "`ParallelUniverses`, ms", "peak MB"], rows)


def cold():
    """Seconds for the first fit in a new process, imports aside."""
    import os

    code = """
import time, swarmwidgets as sw
X, plain, immune = sw.datasets.make_density_bias().data, sw.FuzzyCMeans(), sw.FCMCDI()
for model in plain, immune:
    started = time.perf_counter()
    model.fit(X)
    print(time.perf_counter() - started)
"""
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"NUMBA_CACHE_DIR": cache}
        rows = [[state, *map(float, run_python(code, env).split())] for state in ("empty", "warm")]
    print_table(["numba cache", "`FuzzyCMeans`", "then `FCMCDI`"], rows)


# Forty values in quick succession. Then: from the last one until the picture stops changing.
FAST_DRAG = """async ([slider, end]) => {
  const card = document.querySelector('.sw[aria-label="Memberships"]');
  // The legend's markers are replaced once for each fit that arrives.
  const markers = card.querySelector(".sw-legend > .sw-chips");
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  let [paints, lastPaint] = [0, 0];
  const watcher = new MutationObserver(() => {
    [paints, lastPaint] = [paints + 1, performance.now()];
  });
  for (let step = 1; step <= 40; step++) {
    await pause(16);
    if (step == 1) watcher.observe(markers, { childList: true });
    slider.value = (end * step) / 40;
    slider.dispatchEvent(new Event("input"));
  }
  const released = performance.now();
  await pause(2000);
  watcher.disconnect();
  return [paints, lastPaint - released];
}"""


def slider_delays(opened, title, name, values, panels):
    """Median milliseconds from a slider's event until ``panels`` are painted."""
    from benchmarks.widgets import CUT_DELAY
    from tests.browser.lab import panel

    page, delays = opened.page, []
    slider = panel(page, title).get_by_role("slider", name=name, exact=True).element_handle()
    for value in values:
        opened.python(setup="ex.wait()")
        page.wait_for_timeout(600)
        delays.append(page.evaluate(CUT_DELAY, [slider, value, panels]))
    return float(np.median(delays))


def sliders():
    """Milliseconds from a slider's event until it is painted, in JupyterLab."""
    from benchmarks.widgets import notebook
    from tests.browser.lab import panel

    title, rows = "Fuzzy clustering and density bias", []
    with notebook() as opened:
        for n in 100, 5000, 50_000:
            opened.run(f"ex = sw.explore_fuzzy(sw.datasets.make_density_bias(n_samples={n})); ex")
            alpha, beta = opened.python("(ex.state.alpha_end, ex.state.beta_end)", "ex.wait()")
            opened.page.wait_for_timeout(2000)
            parts, picture = np.array([0.1, 0.3, 0.15, 0.35, 0.2]), ["Memberships"]
            moves = [
                ("α", alpha * parts, picture),
                ("α", alpha * parts / 2, [*picture, "Dendrogram", "Eigengap"]),
                ("β", beta * parts, picture),
            ]
            row = [slider_delays(opened, title, *move) for move in moves]
            slider = panel(opened.page, title).get_by_role("slider", name="α", exact=True)
            pictures, lag = opened.page.evaluate(FAST_DRAG, [slider.element_handle(), alpha / 3])
            opened.python(setup="ex.alpha = ex.beta = 0")
            for move in ("m", [1.5, 2.5, 1.8, 2.2, 2]), ("Centres", [2, 4, 6, 8, 5]):
                row.append(slider_delays(opened, title, *move, picture))
            rows.append([f"{n:,}", *row, pictures, float(lag)])
        header = ["α", "α, with tree and eigengap", "β", "m", "centres"]
        print_table(["rows", *header, "refits shown in a drag", "lag after it"], rows)

        rows = []
        for n in 100, 1400, 5000:
            opened.run(f"ex = sw.explore_universes(sw.datasets.make_universes(3, {n})); ex")
            opened.python(setup="ex.wait(); ex.playing, ex.position = False, 1")
            opened.page.wait_for_timeout(1500)
            move = "q", [1.5, 2.5, 1.8, 2.2, 2], ["Universe 1", "Universe 3"]
            rows.append([f"{n:,}", slider_delays(opened, "Parallel universes", *move)])
        print_table(["objects in 3 universes", "q"], rows)


if __name__ == "__main__":
    run_sections(ordering, automatic, suggestion, real, iteration, fits, cold, sliders)
