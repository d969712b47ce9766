"""Accuracy of the Databionic swarm's clustering, as the adjusted Rand index (ARI)."""

import warnings
from contextlib import nullcontext
from functools import cache
from itertools import combinations, product
from unittest.mock import patch

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree
from sklearn import cluster, datasets
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

import swarmwidgets as sw
from benchmarks.harness import SHARED_DATA, labelled_sets, print_table, run_sections
from swarmwidgets.dbs.clustering import boundary, division, natural, valley
from swarmwidgets.dbs.clustering.graph import delaunay_edges
from swarmwidgets.dbs.hierarchy import build_hierarchy

COLLECTIONS = ("real", "fcps", "battery")
SEEDS = 3


def _real_sets():
    for path in sorted((SHARED_DATA / "real").glob("*.csv.gz")):
        table = pd.read_csv(path)
        truth = pd.factorize(table.pop("label"))[0] + 1
        yield path.name.split(".")[0], (sw.prepare(table).values, truth)


@cache
def sets_of(collection):
    sets = dict(_real_sets()) if collection == "real" else labelled_sets(collection)
    return {name: pair for name, pair in sets.items() if name != "golfball"}


@cache
def maps_of(collection, name, scent="walk"):
    X, _ = sets_of(collection)[name]
    return [fit(name, X, seed, scent=scent).map_ for seed in range(SEEDS)]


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
    """The paper's structures with the true k, under either scent: the mean over sets and seeds."""
    rows = []
    for structure, scent in product(("compact", "connected"), ("plain", "walk")):
        means = [
            np.mean([
                score(truth, swarm_map.hierarchy(structure).labels(truth.max()))
                for name, (_, truth) in sets_of(collection).items()
                for swarm_map in maps_of(collection, name, scent)
            ])
            for collection in COLLECTIONS
        ]  # fmt: skip
        rows.append([f"`{structure}`", f"`{scent}`", *means])
    show(["structure", "scent", *COLLECTIONS], rows, 3)


def in_main_piece(swarm_map, labels):
    """The share of the clustered rows that lie in their cluster's largest region of the map."""
    edges = delaunay_edges(swarm_map.embedding, swarm_map.grid_shape)
    first, second = edges[labels[edges[:, 0]] == labels[edges[:, 1]]].T
    within = coo_array((np.ones(len(first)), (first, second)), shape=(len(labels),) * 2)
    _, piece = connected_components(within, directed=False)
    largest = [np.bincount(piece[labels == k]).max() for k in range(labels.max() + 1)]
    return sum(largest) / np.count_nonzero(labels >= 0)


def purity(truth, positions, grid_shape=None):
    """The share of a row's ten neighbours on a map that are of its class."""
    near = KDTree(positions, boxsize=grid_shape).query(positions, 11)[1][:, 1:]
    return (truth[near] == truth[:, None]).mean()


def ours():
    """Every set, as the mean over the seeds."""
    for collection in COLLECTIONS:
        rows = []
        for name, (_, truth) in sets_of(collection).items():
            maps = maps_of(collection, name)
            trees = [swarm_map.hierarchy() for swarm_map in maps]
            cuts = [tree.labels(tree.n_clusters) for tree in trees]
            rows.append([
                name,
                f"{truth.max()} / {trees[0].n_clusters}",
                trees[0].verdict,
                *np.mean([both_scores(truth, tree) for tree in trees], axis=0),
                np.mean([adjusted_rand_score(*pair) for pair in combinations(cuts, 2)]),
                np.mean(list(map(in_main_piece, maps, cuts))),
                np.mean([purity(truth, one.embedding, one.grid_shape) for one in maps]),
            ])  # fmt: skip
        groups = {"mean": rows}
        if collection == "real":
            groups |= {"tuned on": [row for row in rows if row not in rows[2::3]]}
            groups |= {"held out": rows[2::3]}
        means = [
            [f"**{title}**", "", "", *(f"{x:.3f}" for x in np.mean([r[3:] for r in some], axis=0))]
            for title, some in groups.items()
        ]
        measures = ["k given", "k automatic", "two seeds", "main piece", "purity"]
        show([collection, "k true / found", "verdict", *measures], rows + means)


def _umap_rivals(X):
    import igraph
    import leidenalg
    from umap import UMAP

    model = UMAP(random_state=0).fit(X)
    graph = igraph.Graph.Weighted_Adjacency(model.graph_, mode="undirected")
    leiden = leidenalg.find_partition(
        graph,
        leidenalg.RBConfigurationVertexPartition,
        weights="weight",
        resolution_parameter=0.25,
        seed=0,
    )
    hdbscan = cluster.HDBSCAN(min_cluster_size=max(10, len(X) // 100))
    return model.embedding_, np.array(leiden.membership), hdbscan.fit_predict(model.embedding_)


def rivals():
    """Other methods on the same prepared real tables. The first three are told k."""
    rows = []
    for X, truth in sets_of("real").values():
        k = int(truth.max())
        X = PCA(50, random_state=0).fit_transform(X) if X.shape[1] > 64 else X
        with warnings.catch_warnings(action="ignore"):
            embedding, *automatic = _umap_rivals(X)
            given = [
                cluster.KMeans(k, n_init=10, random_state=0).fit_predict(X),
                cluster.AgglomerativeClustering(k).fit_predict(X),
                GaussianMixture(k, n_init=3, random_state=0).fit_predict(X),
            ]
        scores = [score(truth, labels) for labels in given + automatic]
        rows.append([*scores, purity(truth, embedding)])
    header = ["real", "k-means", "Ward", "mixture", "Leiden", "UMAP, HDBSCAN", "UMAP's purity"]
    show(header, [["all", *np.mean(rows, 0)], ["held out", *np.mean(rows[2::3], 0)]], 3)


WITHOUT = {
    "valley test": lambda: patch.object(natural, "valley_evidence", lambda *_, **__: 0.0),
    "test for overlapping groups": lambda: patch.object(division, "are_groups", lambda *_: False),
    "check for bends": lambda: patch.object(valley, "_is_bend", lambda *_: False),
    "winding valleys": lambda: patch.object(valley, "_winding_evidence", lambda *_: 0.0),
    "comparison of borders": lambda: patch.object(natural, "_usual_ties", lambda _: np.inf),
    "Gaussian boundaries": lambda: patch.object(boundary, "TOUCHING", np.inf),
}


def parts():
    """Mean ARI of one seed, k given / automatic, with one part of `auto` left out at a time."""

    def row(title, change=nullcontext, shuffle=False):
        cells = [title]
        for collection in COLLECTIONS:
            scores = []
            for name, (_, truth) in sets_of(collection).items():
                swarm_map = maps_of(collection, name)[0]
                places = swarm_map.embedding
                places = np.random.default_rng(0).permutation(places) if shuffle else places
                with change():
                    tree = build_hierarchy(swarm_map.space, places, swarm_map.grid_shape)
                scores.append(both_scores(truth, tree))
            cells.append("{:.3f} / {:.3f}".format(*np.mean(scores, axis=0)))
        return cells

    rows = [row("`auto`"), row("on a shuffled map", shuffle=True)]
    rows += [row(f"without {name}", change) for name, change in WITHOUT.items()]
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
        "correlated Gaussian": lambda shape: (
            rng.normal(size=shape) + rng.normal(size=(shape[0], 1))
        ),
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
    run_sections(ours, rivals, paper, parts, tendency, large)
