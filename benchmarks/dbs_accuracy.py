"""Accuracy of the Databionic swarm's clustering, as the adjusted Rand index (ARI)."""

import warnings
from contextlib import nullcontext
from functools import cache
from itertools import combinations
from unittest.mock import patch

import genieclust
import kmedoids
import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist, squareform
from sklearn import cluster, datasets
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

import swarmwidgets as sw
from benchmarks.dbs_held_out import held_out_sets
from benchmarks.harness import labelled_sets, print_table, run_sections
from swarmwidgets.dbs.clustering import auto, boundary, division, natural, valley
from swarmwidgets.dbs.clustering.outliers import Outliers
from swarmwidgets.dbs.hierarchy import build_hierarchy
from swarmwidgets.dbs.space import make_space

COLLECTIONS = ("fcps", "battery", "held out")
SEEDS = 10


@cache
def sets_of(collection):
    sets = held_out_sets() if collection == "held out" else labelled_sets(collection)
    return {name: pair for name, pair in sets.items() if name != "golfball"}


def score(truth, labels):
    """Rows that the authors call noise are left out. Our outliers count as one more cluster."""
    return adjusted_rand_score(truth[truth > 0], labels[truth > 0])


def fit(name, X, seed=0, **options):
    metric = "precomputed" if name == "leukemia" else "euclidean"
    return sw.DatabionicSwarm(metric=metric, random_state=seed, **options).fit(X)


def both_scores(truth, hierarchy):
    return [score(truth, hierarchy.labels(k)) for k in (truth.max(), hierarchy.n_clusters)]


def show(header, rows, digits=2):
    def cell(value):
        return f"{round(value, digits) + 0:.{digits}f}" if isinstance(value, float) else value

    print_table(header, [[cell(value) for value in row] for row in rows])


def paper():
    """The paper's structures with the true k: median and range over the seeds."""
    rows = []
    for name, (X, truth) in sets_of("fcps").items():
        row = [name]
        for structure in ("compact", "connected"):
            options = {"structure": structure, "n_clusters": int(truth.max())}
            scores = [score(truth, fit(name, X, seed, **options).labels_) for seed in range(SEEDS)]
            row.append(f"{np.median(scores):.2f} ({min(scores):.2f} to {max(scores):.2f})")
        rows.append(row)
    print_table(["set", "compact", "connected"], rows)


def rival_labels(name, X, k):
    distances = X if name == "leukemia" else squareform(pdist(X))
    if name == "leukemia":
        X = make_space(X, "precomputed").coordinates.astype(float)
    condensed = squareform(distances, checks=False)
    spectral = cluster.SpectralClustering(k, affinity="nearest_neighbors", random_state=0)
    with warnings.catch_warnings(action="ignore"):
        return {
            "k-means": cluster.KMeans(k, n_init=10, random_state=0).fit_predict(X),
            "PAM": kmedoids.fasterpam(distances, k, random_state=0, n_cpu=1).labels,
            "Ward": fcluster(linkage(condensed, "ward"), k, "maxclust"),
            "single": fcluster(linkage(condensed, "single"), k, "maxclust"),
            "spectral": spectral.fit_predict(X),
            "mixture": GaussianMixture(k, n_init=3, random_state=0).fit_predict(X),
            "Genie": genieclust.Genie(k).fit_predict(X),
            "HDBSCAN": cluster.HDBSCAN().fit_predict(X),
        }


def rivals():
    """Every set, beside the rivals. All but HDBSCAN are told k."""
    for collection in COLLECTIONS:
        rows = []
        for name, (X, truth) in sets_of(collection).items():
            k = int(truth.max())
            theirs = rival_labels(name, X, k)
            given, automatic = fit(name, X, n_clusters=k), fit(name, X)
            labelings = [given.labels_, automatic.labels_, *theirs.values()]
            counts = f"{k} / {automatic.n_clusters_}"
            rows.append([name, counts, *(score(truth, labels) for labels in labelings)])
        means = np.mean([row[2:] for row in rows], axis=0)
        rows.append(["**mean**", "", *(f"**{mean:.3f}**" for mean in means)])
        show([collection, "k true / found", "ours, k given", "ours, automatic", *theirs], rows)


def seeds():
    """The range of each collection's mean over the seeds, and the worst agreement of two seeds."""
    rows = []
    for collection in COLLECTIONS:
        scores, agreement = [], []
        for name, (X, truth) in sets_of(collection).items():
            models = [fit(name, X, seed) for seed in range(SEEDS)]
            scores.append([both_scores(truth, model.map_.hierarchy()) for model in models])
            pairs = combinations([model.labels_ for model in models], 2)
            agreement.append(min(adjusted_rand_score(*pair) for pair in pairs))
        means = np.mean(scores, axis=0).T
        spans = [f"{some.min():.3f} to {some.max():.3f}" for some in means]
        rows.append([collection, *spans, min(agreement)])
    show(["collection", "k given", "k automatic", "least ARI of two seeds on any set"], rows, 3)


def _no_outliers(space, sample, labels):
    return Outliers(np.zeros(len(labels), bool), np.full(len(labels), np.inf), [])


WITHOUT = {
    "valley test": lambda: patch.object(natural, "valley_evidence", lambda *_, **__: 0.0),
    "check for bends": lambda: patch.object(valley, "_is_bend", lambda *_: False),
    "winding valleys": lambda: patch.object(valley, "_winding_evidence", lambda *_: 0.0),
    "comparison of borders": lambda: patch.object(natural, "_usual_ties", lambda _: np.inf),
    "Gaussian boundaries": lambda: patch.object(boundary, "TOUCHING", np.inf),
    "rule for splits with no bottleneck": lambda: patch.object(division, "BOTTLENECK", np.inf),
    "outliers": lambda: patch.object(auto, "find_outliers", _no_outliers),
}


def parts():
    """Mean ARI, k given / automatic, with one part of `auto` left out at a time."""
    maps = {
        collection: [(fit(name, X).map_, truth) for name, (X, truth) in sets_of(collection).items()]
        for collection in COLLECTIONS
    }

    def row(title, structure="auto", change=nullcontext, shuffle=False):
        cells = [title]
        for fitted in maps.values():
            scores = []
            for swarm_map, truth in fitted:
                places = swarm_map.embedding
                places = np.random.default_rng(0).permutation(places) if shuffle else places
                with change():
                    tree = build_hierarchy(swarm_map.space, places, swarm_map.grid_shape, structure)
                scores.append(both_scores(truth, tree))
            cells.append("{:.3f} / {:.3f}".format(*np.mean(scores, axis=0)))
        return cells

    rows = [row("`auto`"), row("without the swarm (a shuffled map)", shuffle=True)]
    rows += [row(f"without {name}", change=change) for name, change in WITHOUT.items()]
    rows += [row(f"`{structure}`", structure) for structure in ("compact", "connected")]
    print_table(["method", *COLLECTIONS], rows)


def tendency():
    """How often noise is called clustered, over five draws in 1, 2, 3, 10, 50 and 500 columns."""
    rng = np.random.default_rng(2027)
    kinds = {
        "uniform": rng.random,
        "Gaussian": rng.standard_normal,
        "exponential": rng.standard_exponential,
        "log-normal": lambda shape: rng.lognormal(size=shape),
        "Poisson counts": lambda shape: rng.poisson(4, shape).astype(float),
    }
    widths, sizes, rows = (1, 2, 3, 10, 50, 500) * 5, (30, 200, 1000), []
    for kind, draw in kinds.items():
        alarms = [sum(fit("", draw((n, d))).n_clusters_ > 1 for d in widths) for n in sizes]
        large = sum(fit("", draw((30_000, d))).n_clusters_ > 1 for d in (1, 2, 20))
        rows.append([kind, *(f"{count} of {len(widths)}" for count in alarms), f"{large} of 3"])
    print_table(["noise", *(f"{n:,} rows" for n in (*sizes, 30_000))], rows)
    ball, _ = labelled_sets("fcps")["golfball"]
    print("GolfBall:", [fit("", ball, seed).n_clusters_ for seed in range(SEEDS)], "\n")


def large():
    """Tables of 200,000 rows, which are clustered through a sample."""
    n = 200_000
    lattice = 5 * np.indices((8, 8)).reshape(2, -1).T
    sets = {
        "two moons": datasets.make_moons(n, noise=0.1, random_state=5),
        "64 touching Gaussians": datasets.make_blobs(n, centers=lattice, random_state=5),
        "30 Gaussians in 20-D": datasets.make_blobs(
            n, 20, centers=30, cluster_std=4, random_state=5
        ),
        "sizes 189,800 to 200": datasets.make_blobs([189_800, 9000, 1000, 200], 8, random_state=5),
    }
    rows = []
    for name, (X, truth) in sets.items():
        model = fit(name, X)
        counts = f"{truth.max() + 1} / {model.n_clusters_}"
        rows.append([name, counts, *both_scores(truth + 1, model.map_.hierarchy())])
    show(["set", "k true / found", "k given", "k automatic"], rows)


if __name__ == "__main__":
    run_sections(paper, rivals, seeds, parts, tendency, large)
