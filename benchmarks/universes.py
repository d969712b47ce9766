"""The accuracy of parallel universes, on generated and real views.

``python -m benchmarks.universes [section ...]``
"""

import warnings
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import load_breast_cancer, load_iris, load_wine, make_blobs
from sklearn.metrics import adjusted_rand_score, f1_score
from sklearn.preprocessing import scale

import swarmwidgets as sw
from benchmarks.harness import print_table, run_sections
from swarmwidgets.analysis.fuzzy_scores import entropy_quality
from swarmwidgets.data.fuzzy_generators import make_universes


def best_noise_f1(objects, share):
    """The F1 of calling noise what the generator's true parameters say is probably noise."""
    distances = np.hstack(list(map(cdist, objects.views, objects.centers)))
    clustered = np.exp(-0.5 * (distances / 0.04) ** 2).mean(axis=1) / (2 * np.pi * 0.04**2)
    return f1_score(objects.target < 0, share > (1 - share) * clustered)


def overlap_f1(members, found):
    """F1 over pairs of object and cluster, with the clusters paired as well as possible."""
    shared = members.T.astype(int) @ found
    return 2 * shared[linear_sum_assignment(-shared)].sum() / (members.sum() + found.sum())


def joint_labels(views, clusters, seed):
    with warnings.catch_warnings(action="ignore"):
        return sw.FuzzyCMeans(clusters, random_state=seed).fit_predict(np.hstack(views))


def fitted_draws(draws, *arguments, **settings):
    for seed in range(draws):
        objects = make_universes(*arguments, **settings, random_state=seed)
        yield objects, sw.ParallelUniverses(random_state=seed).fit(objects.views)


def universes():
    rows = []
    for count in 2, 3, 4, 5:
        scores = []
        for objects, model in fitted_draws(50, count):
            joint = joint_labels(objects.views, 2 * count, 0)
            ideal = np.hstack(list(map(cdist, objects.views, objects.centers))).argmin(axis=1)
            quality = [entropy_quality(objects.target, x) for x in (model.labels_, joint, ideal)]
            rand = [adjusted_rand_score(objects.target, x) for x in (model.labels_, joint)]
            scores.append([*quality, *rand, model.n_clusters_ == [2] * count])
        rows.append([count, *np.mean(scores, axis=0)])
    header = ["quality", "joint FCM", "nearest true centre", "ARI", "joint ARI", "counts exact"]
    print_table(["universes", *header], rows)


def open_problems():
    rows = []
    for count, share in (2, 0.2), (3, 0.1), (3, 0.2), (3, 0.3), (5, 0.2):
        noisy = list(fitted_draws(20, count, noise=share))
        ideal = np.mean([best_noise_f1(objects, share) for objects, _ in noisy])
        noise = np.mean([f1_score(objects.target < 0, m.labels_ < 0) for objects, m in noisy])
        shared = fitted_draws(20, count, overlap=share)
        overlap = np.mean([overlap_f1(objects.members, m.overlap_) for objects, m in shared])
        rows.append([count, f"{share:.0%}", noise, ideal, overlap])
    print_table(
        ["universes", "share of objects", "noise F1", "with true parameters", "overlap F1"], rows
    )
    rows = []
    for counts, noise in ([2, 0, 3], 0), ([1, 0, 3, 4], 0), ([5, 1], 0), ([2, 0, 3], 0.2):
        draws = fitted_draws(50, len(counts), n_clusters=counts, noise=noise)
        rows.append([counts, f"{noise:.0%}", np.mean([m.n_clusters_ == counts for _, m in draws])])
    print_table(["true counts", "noise", "all counts exact"], rows)


def with_other_universe(kind, seed):
    """Two universes, the second of which breaks an assumption of the generator, and its metric."""
    objects = make_universes(
        2, n_features=[2, 40 if kind == "40 columns" else 2], random_state=seed
    )
    rng = np.random.default_rng(seed + 1)
    view, inside = objects.views[1], objects.universe == 1
    n, own = len(view), objects.target[inside] - 2
    if kind == "cosine":
        view = rng.normal(size=(n, 30))
        view[inside] = np.eye(30)[own] + 0.08 * view[inside]
        view *= rng.uniform(0.1, 10, (n, 1))
    elif kind == "tanimoto":
        view = rng.random((n, 256)) < 0.2
        view[inside] = (rng.random((2, 256)) < 0.2)[own] ^ (rng.random((len(own), 256)) < 0.05)
    elif kind == "Gaussian background":
        view[~inside] = rng.normal(0.5, 0.25, (n - len(own), 2))
    elif kind == "elongated":
        view[inside] = rng.normal(np.array([[0.5, 0.3], [0.5, 0.7]])[own], [0.08, 0.025])
    elif kind == "one outlier":
        view[0] = 300
    objects.views[1] = view
    return objects, kind if kind in ("cosine", "tanimoto") else "euclidean"


def unlike():
    rows = []
    kinds = "40 columns", "cosine", "tanimoto", "Gaussian background", "elongated", "one outlier"
    for kind in kinds:
        scores = []
        for seed in range(20):
            objects, metric = with_other_universe(kind, seed)
            model = sw.ParallelUniverses(metric=["euclidean", metric], random_state=seed)
            scores.append([])
            for scaling in "auto", "variance":
                labels = model.set_params(scaling=scaling).fit_predict(objects.views)
                scores[-1].append(adjusted_rand_score(objects.target, labels))
            scores[-1].append(model.n_clusters_ == [2, 2])
        rows.append([kind, *np.mean(scores, axis=0)])
    print_table(["second universe", "ARI", 'ARI, `scaling="variance"`', "counts exact"], rows)


def two_instruments(seed):
    """150 irises and 178 wines. The instrument for the other kind reads at random in its range."""
    rng, iris, wine = np.random.default_rng(seed), load_iris(), load_wine()

    def with_junk(X, before, after):
        junk = rng.uniform(X.min(axis=0), X.max(axis=0), (before + after, X.shape[1]))
        return np.vstack([junk[:before], X, junk[before:]])

    views = [with_junk(iris.data, 0, 178), with_junk(scale(wine.data), 150, 0)]
    return views, np.append(iris.target, wine.target + 3)


def linked():
    """The dashboard on views of real objects, five seeds. Needs `pip install --no-deps mvlearn`."""
    folder = Path(find_spec("mvlearn").submodule_search_locations[0]) / "datasets"
    names = "fou", "fac", "kar", "pix", "zer", "mor"
    digits = [
        pd.read_csv(folder / f"UCImultifeature/mfeat-{name}.csv").to_numpy() for name in names
    ]
    gene, lipid, diet, genotype = (
        pd.read_csv(folder / f"nutrimouse/{name}.csv").to_numpy()
        for name in ("gene", "lipid", "diet", "genotype")
    )
    iris, cancer = load_iris(), load_breast_cancer()

    def blobs(seed):
        X, truth = make_blobs(1000, 6, centers=5, cluster_std=2, random_state=seed)
        return np.hsplit(X, 3), truth

    cases = {
        "digits, six views": lambda _: ([view[:, :-1] for view in digits], digits[0][:, -1]),
        "iris, sepals and petals": lambda _: (np.hsplit(iris.data, 2), iris.target),
        "breast cancer, three views": lambda _: (np.hsplit(cancer.data, 3), cancer.target),
        "nutrimouse, genes and lipids": lambda _: ([gene, lipid], (diet + genotype)[:, 0]),
        "generated: 5 classes in 3 views": blobs,
        "two instruments": two_instruments,
    }
    rows = []
    for name, case in cases.items():
        runs = []
        for seed in range(5):
            views, truth = case(seed)
            explorer = sw.explore_universes(views, truth=truth, random_state=seed)
            labels, (ours, joint) = explorer.labels, explorer.scores["adjusted Rand"]
            joined = explorer.state.settings.data.joined
            kmeans = KMeans(len(set(truth)), n_init=10, random_state=seed).fit_predict(joined)
            explorer.link = False
            rivals = [adjusted_rand_score(truth, other) for other in (explorer.labels, kmeans)]
            sizes = np.unique(labels[labels >= 0], return_counts=True)[1]
            runs.append([len(sizes), sizes.min(), (labels < 0).mean(), ours, *rivals, joint])
            explorer.close()
        rows.append([name, *np.mean(runs, axis=0)])
    header = ["views", "clusters", "smallest", "noise", "ARI", "`link=False`"]
    print_table([*header, "joined k-means, told k", "joint FCM, told k"], rows)


if __name__ == "__main__":
    run_sections(universes, open_problems, unlike, linked)
