"""Speed, memory and faithfulness of the Databionic swarm.

Run ``python -m benchmarks.dbs_speed [section ...]``. The peers need the ``bench`` extra.
The sections from ``peers`` on take minutes.
"""

import json
import os
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.harness import labelled_sets, print_table, run_python, run_sections, seconds

# Pswarm, U-matrix and clustering in R's DatabionicSwarm 2.0.0, on two cores of a 2.6 GHz Xeon.
R_SECONDS = {
    "hepta": 2.7,
    "tetra": 11.8,
    "lsun3d": 12.0,
    "leukemia": 16.0,
    "twodiamonds": 79.9,
    "chainlink": 214.8,
}


def blobs(n, columns=20, clusters=10, seed=0):
    rng = np.random.default_rng(seed)
    labels = rng.integers(clusters, size=n)
    X = rng.standard_normal((n, columns))
    X += rng.uniform(-10, 10, (clusters, columns))[labels]
    return X, labels


def noise(n):
    return np.random.default_rng(0).standard_normal((n, 20)), np.zeros(n, int)


def topics(n, columns=10_000, words=100, clusters=10):
    """Sparse counts: half of a row's words come from its topic's own 200."""
    from scipy.sparse import csr_array

    rng = np.random.default_rng(0)
    labels = rng.integers(clusters, size=n)
    own = 200 * labels[:, None] + rng.integers(200, size=(n, words))
    chosen = np.where(rng.random((n, words)) < 0.5, own, rng.integers(columns, size=(n, words)))
    entries = (np.ones(chosen.size), (np.repeat(np.arange(n), words), chosen.ravel()))
    return csr_array(entries, shape=(n, columns)), labels


def ours(X, **options):
    import swarmwidgets as sw

    return sw.DatabionicSwarm(**{"random_state": 0} | options).fit(X).labels_


def umap_hdbscan(X):
    from fast_hdbscan import HDBSCAN
    from umap import UMAP

    # No seed: UMAP would then keep to one core.
    return HDBSCAN(min_cluster_size=50).fit_predict(UMAP().fit_transform(X))


def evoc(X):
    from evoc import EVoC

    return EVoC().fit_predict(X)


def embeddings(n):
    X, labels = blobs(n, 384)
    return X.astype(np.float32), labels


def timed(function, repeats):
    """Median wall seconds and mean CPU seconds of ``function()``."""
    started = time.process_time()
    wall = seconds(function, repeats, warm_up=False)
    return wall, (time.process_time() - started) / repeats


def peak_gigabytes():
    # Linux only. getrusage would count the peak of the parent process too.
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 2**20


def report(method, data, repeats):
    """Print the figures of one method. Meant for a process of its own."""
    X, truth = data
    first, _ = timed(lambda: method(X[:20_000]), 1)
    found = []
    warm, cpu = timed(lambda: found.append(method(X)), repeats)
    peak = peak_gigabytes()

    from sklearn.metrics import adjusted_rand_score

    print(json.dumps([warm, cpu, first, peak, adjusted_rand_score(truth, found[0])]))


def isolated(method, data, repeats=1):
    """Warm wall and CPU seconds, seconds of the first call on 20,000 rows, peak GB and ARI."""
    code = f"from benchmarks.dbs_speed import *; report({method}, {data}, {repeats})"
    return json.loads(run_python(code))


def against_r():
    sets = labelled_sets("fcps")
    rows = []
    for name, theirs in R_SECONDS.items():
        X = sets[name][0]
        metric = "precomputed" if name == "leukemia" else "euclidean"
        ours(X, metric=metric)
        seeds = iter(range(9))
        wall, cpu = timed(lambda X=X, m=metric, s=seeds: ours(X, metric=m, random_state=next(s)), 9)
        rows.append([name, len(X), theirs, 1000 * wall, theirs / wall, 1000 * cpu, theirs / cpu])
    means = [statistics.geometric_mean(row[i] for row in rows) for i in range(2, 7)]
    header = ["set", "rows", "R, s", "ours, ms", "ratio", "ours, CPU ms", "ratio to CPU"]
    print_table(header, [*rows, ["geometric mean", "", *means]])


def sizes():
    import swarmwidgets as sw

    rows = []
    for n in (100, 1000, 4000, 10_000, 100_000):
        X, new = np.split(blobs(n + 1000)[0], [n])
        repeats = 3 if n < 100_000 else 1
        swarm = sw.DatabionicSwarm(random_state=0)
        calls = [
            lambda X=X: sw.Pswarm(random_state=0).fit(X),
            lambda X=X, swarm=swarm: swarm.fit(X),
            lambda new=new, swarm=swarm: swarm.predict(new),
        ]
        rows.append([f"{n:,}", *(seconds(call, repeats) for call in calls)])
    print_table(["rows × 20", "`Pswarm`, s", "`DatabionicSwarm`, s", "`predict` 1,000, s"], rows)


def inputs():
    cases = {
        "5,000 × 10,000 dense": ("ours", "blobs(5000, 10_000)"),
        "5,000 × 10,000 sparse": ("ours", "topics(5000)"),
        "20,000 × 10,000 sparse, cosine": ("lambda X: ours(X, metric='cosine')", "topics(20_000)"),
        "20,000 × 784": ("ours", "blobs(20_000, 784)"),
        "20,000 × 20, cityblock": ("lambda X: ours(X, metric='cityblock')", "blobs(20_000)"),
    }
    rows = []
    for name, case in cases.items():
        warm, cpu, _, peak, ari = isolated(*case)
        rows.append([name, warm, cpu, peak, ari])
    print_table(["input", "whole fit, s", "CPU, s", "peak memory, GB", "ARI"], rows)


def cold():
    code = (
        "import time; from benchmarks.dbs_speed import blobs, ours; X = blobs({})[0]; "
        "started = time.perf_counter(); ours(X); print(time.perf_counter() - started)"
    )
    rows = []
    for n in (500, 100_000):
        with tempfile.TemporaryDirectory() as cache:
            env = os.environ | {"NUMBA_CACHE_DIR": cache}
            rows.append([f"{n:,}", *(float(run_python(code.format(n), env)) for _ in range(2))])
    print_table(["rows × 20", "first fit ever, s", "first fit in a later process, s"], rows)


def faithfulness():
    from sklearn.datasets import load_digits

    from swarmwidgets.common.steps import finish
    from swarmwidgets.dbs.space import make_space
    from swarmwidgets.dbs.swarm.pswarm import swarm_steps
    from swarmwidgets.dbs.torus import RADII, grid_for
    from swarmwidgets.dbs.trust import trustworthiness

    space = make_space(load_digits().data)
    rows = []
    for name, exact_radii in (("default", None), ("all exact", RADII), ("all linear-time", 0)):
        scores, times = [], []
        for seed in range(10):
            started = time.perf_counter()
            steps = swarm_steps(space, np.random.default_rng(seed), exact_radii)
            embedding = finish(steps)
            times.append(time.perf_counter() - started)
            scores.append(trustworthiness(space, embedding, grid_for(space.n)))
        rows.append([name, statistics.median(scores), min(scores), statistics.median(times)])
    print_table(["sweeps", "median trustworthiness", "worst of 10 seeds", "seconds"], rows)


def neighbours():
    from swarmwidgets.dbs.space import make_space
    from swarmwidgets.dbs.space.base import sample_rows

    make_space(blobs(10_000)[0]).neighbours(7)
    rows = []
    for name, (X, _) in (("blobs", blobs(100_000)), ("no clusters", noise(100_000))):
        space = make_space(X)
        taken = seconds(lambda space=space: space.neighbours(7), 1, warm_up=False)
        some = sample_rows(space.n, 300)
        true = np.sort(space.block(some, np.arange(space.n)), axis=1)[:, 1:8]
        found = space.neighbours(7)[1][some]
        recall = (found <= true[:, -1:] * 1.00001).mean()
        rows.append([name, taken, float(recall), f"{found.mean() / true.mean() - 1:.2%}"])
    print_table(["100,000 × 20", "seconds", "recall of 7 nearest", "excess distance"], rows)


def peers():
    mine = isolated("ours", "blobs(100_000)", 3)
    theirs = isolated("umap_hdbscan", "blobs(100_000)")
    print_table(
        [
            "100,000 × 20",
            "warm, s",
            "CPU, s",
            "first call, 20,000 rows, s",
            "peak memory, GB",
            "ARI",
            "ratio",
        ],
        [["`DatabionicSwarm`", *mine, 1], ["UMAP, fast_hdbscan", *theirs, theirs[0] / mine[0]]],
    )


def against_evoc():
    mine = isolated("lambda X: ours(X, metric='cosine')", "embeddings(100_000)", 3)
    theirs = isolated("evoc", "embeddings(100_000)")
    rows = [["`DatabionicSwarm`", *mine, 1], ["EVoC", *theirs, theirs[0] / mine[0]]]
    header = ["warm, s", "CPU, s", "first call, s", "peak memory, GB", "ARI", "ratio"]
    print_table(["100,000 × 384, cosine", *header], rows)


def _against_tsne(n):
    from openTSNE import TSNE

    import swarmwidgets as sw

    X, _ = blobs(n)
    swarm, flat = sw.Pswarm(random_state=0).fit(X), []
    mine = timed(lambda: swarm.fit(X), 3)
    theirs = timed(lambda: flat.append(TSNE(n_jobs=-1).fit(X)), 1)
    print_table(
        [f"{n:,} × 20, projection alone", "seconds", "CPU, s", "trustworthiness", "ratio"],
        [
            ["`Pswarm`", *mine, sw.trustworthiness(X, swarm.embedding_, swarm.grid_shape_), 1],
            ["openTSNE", *theirs, sw.trustworthiness(X, np.asarray(flat[0])), theirs[0] / mine[0]],
        ],
    )


def opentsne():
    _against_tsne(10_000)


def opentsne_large():
    _against_tsne(100_000)


def _tenfold(data):
    small, large = isolated("ours", f"{data}(100_000)", 3), isolated("ours", f"{data}(1_000_000)")
    print_table(
        [f"{data} × 20", "seconds", "CPU, s", "peak memory, GB", "ARI"],
        [
            ["100,000", *small[:2], *small[3:]],
            ["1,000,000", *large[:2], *large[3:]],
            ["ratio", large[0] / small[0], large[1] / small[1], "", ""],
        ],
    )


def million():
    _tenfold("blobs")


def five_million():
    small, large = (isolated("ours", f"blobs({n})") for n in (1_000_000, 5_000_000))
    rows = [["1,000,000", *small[:2], small[3]], ["5,000,000", *large[:2], large[3]]]
    print_table(["blobs × 20", "seconds", "CPU, s", "peak memory, GB"], rows)


def million_noise():
    _tenfold("noise")


if __name__ == "__main__":
    run_sections(
        *(against_r, sizes, inputs, cold, faithfulness, neighbours),
        *(peers, against_evoc, opentsne, opentsne_large, million, five_million, million_noise),
    )
