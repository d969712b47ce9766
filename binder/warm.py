"""Run every method once, so that numba's cache is full before the first student arrives."""

import numpy as np

import swarmwidgets as sw

small = sw.datasets.make_blobs(200, n_clusters=3).drop(columns="label")
large = sw.datasets.make_blobs(20_000, n_clusters=3).drop(columns="label")

sw.DatabionicSwarm(random_state=0).fit(large).predict(small)
for structure in ("compact", "connected"):
    sw.DatabionicSwarm(structure=structure, random_state=0).fit(small).predict(small)
sw.DatabionicSwarm(metric="cosine", random_state=0).fit(small)

explorer = sw.explore(small, random_state=0)
explorer.landscape.layer = "U*"
explorer.to_frame(stability=True)
explorer.to_pyvista()

sw.explore_dynamics(small, rival="published").run().shake()
sw.explore_dynamics(large[:1500]).run()

for estimator in (sw.FuzzyCMeans, sw.FCMCDI, sw.GlobalKMeans, sw.GlobalKMedoids):
    estimator(n_clusters=3).fit(small).predict(small)
sw.explore_fuzzy(small, metric="gustafson-kessel").wait()
sw.EigengapClustering().fit(small)
sw.ParallelUniverses(n_clusters=[2, 2]).fit([small.iloc[:, :2], small.iloc[:, 1:]])

for method in ("auto", "eigengap"):
    sw.find_minima(lambda x: np.sum((x**2 - 1) ** 2), [(-2, 2)] * 2, method=method, rng=0)
sw.find_minima(lambda x: abs(x).sum(), [(-2, 3)] * 2, within=0.1, maxfev=2000, rng=0)
sw.explore_minima(sw.functions.muller_brown, stage="barriers").wait()
