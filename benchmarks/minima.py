"""`find_minima` beside shgo and multistart, and global k-means beside global-kmeans-pp.

One call is one point's value and gradient. A match is within 1e-4 of the box.
"""

import os
import statistics
import tempfile
import time
import warnings
from functools import cache
from itertools import product

import numpy as np
import pandas as pd
from scipy.optimize import minimize, shgo
from scipy.stats import qmc
from sklearn.datasets import make_blobs

import swarmwidgets as sw
from benchmarks import landscapes
from benchmarks.harness import SHARED_DATA, print_table, run_python, run_sections, seconds
from benchmarks.landscapes import compare
from swarmwidgets.minima.objective import Objective
from swarmwidgets.minima.swarm import swarm_steps
from swarmwidgets.spectral.spectrum import largest_gap, spectrum_of

SEEDS = range(30)
TABLES = {
    sw.functions.rastrigin: "rastrigin",
    sw.functions.shubert: "shubert",
    sw.functions.ackley: "ackley",
    sw.functions.styblinski_tang: "styblinski_tang5",
    sw.functions.vincent: "vincent",
}
PUBLISHED = list(TABLES)[:3]


def truth(function):
    return pd.read_csv(SHARED_DATA / "minima" / f"{TABLES[function]}.csv").to_numpy()[:, :-2]


def median(values):
    return f"{statistics.median(values):,.0f}"


class Counted:
    """Value and gradient as plain Python functions that count distinct points."""

    def __init__(self, function):
        self.function, self.seen = function, {}

    def both(self, x):
        key = x.tobytes()
        if key not in self.seen:
            self.seen[key] = self.function.value_and_gradient(x)
        return self.seen[key]

    def value(self, x):
        return self.both(x)[0]

    def gradient(self, x):
        return self.both(x)[1].copy()


def run_auto(function, seed):
    return sw.find_minima(function.value_and_gradient, function.bounds, jac=True, rng=seed)


def run_shgo(function, settings):
    counted, (method, ftol, sampling) = Counted(function), settings
    local = {"method": method, "jac": counted.gradient, "options": {"ftol": ftol}}
    with warnings.catch_warnings(action="ignore"):
        result = shgo(counted.value, function.bounds, minimizer_kwargs=local, **sampling)
    return len(counted.seen), compare(result.get("xl", []), truth(function), function.bounds)


@cache
def tuned_shgo(function, samplers=("simplicial", "halton", "sobol")):
    """The cheapest sampler, size and local method that find every minimum: tuned with hindsight."""
    best = (np.inf, None, None)
    for sampler, local in product(samplers, ("L-BFGS-B", "SLSQP")):
        # Grow the sample until it is enough, then bisect.
        low, high, n = 64, None, 128
        while n < min(best[0], 9000) and (high is None or high > 1.01 * low + 1):
            settings = (local, 1e-9, {"sampling_method": sampler, "n": n})
            calls, errors = run_shgo(function, settings)
            low, high = (n, high) if errors[0] else (low, n)
            if not errors[0] and calls < best[0]:
                best = (calls, errors, settings)
            n = (low + high) // 2 if high else int(1.5 * n)
    return best


def multistart(function, seed):
    """Calls until L-BFGS-B from Sobol points has reached every minimum, told when to stop."""
    low, high = np.array(function.bounds, dtype=float).T
    missing, calls = truth(function), 0
    for start in qmc.Sobol(len(low), rng=seed).random(2**15):
        settings = {"jac": True, "bounds": function.bounds, "options": {"ftol": 1e-12}}
        end = minimize(function.value_and_gradient, low + start * (high - low), **settings)
        calls += end.nfev
        missing = missing[np.linalg.norm((missing - end.x) / (high - low), axis=1) > 1e-4]
        if not len(missing):
            break
    return calls


def calls():
    """Counts only; takes several minutes."""
    rows = []
    for function in TABLES:
        results = [sw.find_minima(function, rng=seed) for seed in SEEDS]
        exact = sum(not any(compare(r.xl, truth(function), function.bounds)) for r in results)
        found = [r.found_at.max() for r in results]
        peer, errors, _ = tuned_shgo(function)
        rows.append(
            [
                *(function.name, f"{exact} of {len(SEEDS)}", median(found)),
                median([r.nfev for r in results]),
                f"{peer:,} ({errors[1]} false, {errors[2]} repeats)" if errors else "never all",
                median([multistart(function, seed) for seed in range(5)]),
                statistics.median(found) / peer,
            ]
        )
    header = [
        "function",
        "all found, none false",
        "calls until all verified",
        "calls until it stops",
    ]
    print_table([*header, "tuned shgo", "Sobol multistart", "ours / shgo"], rows)


def unseen():
    """Counts only; takes several minutes."""
    functions = sw.functions
    cases = [
        landscapes.rotated(functions.rastrigin, 1, seed=11),
        landscapes.rotated(functions.shubert, 4, seed=12),
        landscapes.rotated(functions.ackley, 2.5, seed=13),
        landscapes.rotated(functions.styblinski_tang, 6, seed=14),
        *(landscapes.waves(d, frequency, 15) for d, frequency in ((1, 60), (2, 15), (3, 5))),
        landscapes.wells(2, 15, (0.02, 0.08), seed=16),
        landscapes.wells(4, 10, (0.08, 0.16), seed=17),
        landscapes.wells(10, 8, (0.2, 0.3), seed=18),
    ]
    rows = []
    for function in cases:
        minima = landscapes.brute_force_minima(function)
        results = [sw.find_minima(function, rng=seed) for seed in range(10)]
        missed, false, repeats = np.array(
            [compare(r.xl, minima, function.bounds) for r in results]
        ).T
        share = f"{1 - missed.mean() / len(minima):.1%}"
        counts = (f"{(missed == 0).sum()} of 10", share, int((false + repeats).sum()))
        rows.append([function.name, len(minima), *counts, median([r.nfev for r in results])])
    print_table(["function", "minima", "runs with all", "found", "not in the truth", "calls"], rows)


NICHING_DIMENSIONS = (1, 1, 1, 2, 2, 2, 2, 3, 3, 2, 2, 2, 2, 3, 3, 5, 5, 10, 10, 20)
NICHING_BUDGETS = (50_000,) * 5 + (200_000,) * 2 + (400_000,) * 2 + (200_000,) * 4 + (400_000,) * 7


def peak_ratio(number, seed):
    """The share of global optima in ``xl``, as the suite's report counts, and the other rows."""
    import ioh

    problem = ioh.get_problem(
        1100 + number, 1, NICHING_DIMENSIONS[number - 1], ioh.ProblemClass.CEC2013
    )
    bounds = np.column_stack([problem.bounds.lb, problem.bounds.ub])
    if number == 5:
        bounds[1] = -1.1, 1.1  # ioh's box is not the report's
    budget = NICHING_BUDGETS[number - 1]
    result = sw.find_minima(
        lambda x: -np.array(problem(x.T)),
        bounds,
        within=1e-4,
        maxfev=budget,
        vectorized=True,
        rng=seed,
    )
    assert problem.state.evaluations <= budget
    peaks = []
    for x in result.xl:
        is_new = all(np.linalg.norm(x - peak) > problem.rho for peak in peaks)
        if is_new and abs(problem(x) - problem.optimum.y) <= 1e-4:
            peaks.append(x)
    return min(len(peaks) / len(problem.optima), 1), len(result.xl) - len(peaks)


def niching():
    """Counts only; takes about a quarter of an hour."""
    runs = np.array([[peak_ratio(number, seed) for seed in range(10)] for number in range(1, 21)])
    rows = [
        [f"F{n}", f"{run[:, 0].mean():.3f}", int(run[:, 1].sum())] for n, run in enumerate(runs, 1)
    ]
    by_seed = runs[..., 0].mean(axis=0)
    mean = f"{by_seed.mean():.3f} (seeds {by_seed.min():.3f} to {by_seed.max():.3f})"
    print_table(["function", "peak ratio", "other rows in ten runs"], [*rows, ["mean", mean, ""]])


def awkward():
    """Without gradients, so a call is one value. Takes a few minutes."""
    eggholder, noise = sw.functions.eggholder, np.random.default_rng(0)
    cases = {
        "Eggholder": (lambda x: eggholder(x), eggholder.bounds, 30),
        "bowl, 8-D": (lambda x: ((x - 3) ** 2).sum(), [(-5, 5)] * 8, 10),
        "bowl, 50-D": (lambda x: ((x - 3) ** 2).sum(), [(-5, 5)] * 50, 10),
        "bowl on ±1e30": (lambda x: ((x - 3) ** 2).sum(), [(-1e30, 1e30)] * 2, 10),
        "sin x on (0, 10000)": (lambda x: np.sin(x[0]), [(0, 10_000)], 3),
        "sinusoid, 4 parameters": (*landscapes.sinusoid_fit(), 10),
        "Himmelblau, noise 0.1": (
            lambda x: sw.functions.himmelblau(x) + noise.normal(0, 0.1),
            [(-5, 5)] * 2,
            10,
        ),
        "Lennard-Jones, 5 atoms": (landscapes.lennard_jones(5), [(-2, 2)] * 9, 1),
        "Lennard-Jones, 7 atoms": (landscapes.lennard_jones(7), [(-2, 2)] * 15, 1),
    }
    rows = []
    for name, (function, bounds, seeds) in cases.items():
        start = time.perf_counter()
        results = [sw.find_minima(function, bounds, rng=seed) for seed in range(seeds)]
        each, calls = (time.perf_counter() - start) / seeds, [r.nfev for r in results]
        found = [median([len(r[key]) for r in results]) for key in ("xl", "levels")]
        stopped = f"{sum(r.success for r in results)} of {seeds}"
        rows.append([name, *found, stopped, f"{median(calls)} ({max(calls):,})", each])
    print_table(
        ["function", "minima", "values", "stopped by itself", "calls (most)", "seconds"], rows
    )


def published():
    """Counts only: the published method, and what gradients add at a wide σ after five steps."""
    rows = []
    for function in PUBLISHED:
        results = [sw.find_minima(function, method="eigengap", rng=seed) for seed in SEEDS]
        right = np.zeros((2, 2), dtype=int)
        for seed in SEEDS:
            *_, swarm = swarm_steps(Objective(function), 1024, 5, np.random.default_rng(seed))
            for row, sigma in zip(right, (2 / 32, 3 / 32), strict=True):
                spectra = (spectrum_of(swarm.best, sigma, g) for g in (None, swarm.gradients))
                row += [largest_gap(values) == function.n_minima for values in spectra]
        rows.append(
            [
                *(function.name, function.n_minima),
                sum(r.n_clusters == function.n_minima for r in results),
                sum(not any(compare(r.xl, truth(function), function.bounds)) for r in results),
                *(median([r.nfev for r in results]), *(f"{a} → {b}" for a, b in right)),
            ]
        )
    header = ["function", "k", "k right, of 30", "all found, none false", "calls"]
    print_table([*header, "k right at σ = 2h", "at σ = 3h"], rows)


def speed():
    rows = []
    for function in list(TABLES)[:4]:
        settings = tuned_shgo(function, ("simplicial",))[2]
        plain = {"fun": function.value_and_gradient, "bounds": function.bounds, "jac": True}
        rows.append(
            [
                function.name,
                ours := seconds(lambda f=function: run_auto(f, 0), 5),
                peer := seconds(lambda f=function, s=settings: run_shgo(f, s), 5),
                ours / peer,
                seconds(lambda f=function: multistart(f, 0), 1, False),
                seconds(lambda f=function: sw.find_minima(f, method="eigengap", rng=0), 3),
                seconds(lambda p=plain: sw.find_minima(**p, method="eigengap", rng=0), 1),
            ]
        )
    header = ["function", "auto, s", "tuned shgo, s", "ours / shgo", "multistart, s"]
    print_table([*header, "eigengap, vectorised, s", "eigengap, point by point, s"], rows)


def kmeans():
    from global_kmeans_pp.global_clustering import GlobalKMeans, GlobalKMeansPP

    rows = []
    for variant, n, d, k in (
        *(("exact", 100, 2, 8), ("exact", 1000, 2, 8), ("exact", 1000, 20, 8)),
        *(("sampled", 1000, 2, 20), ("sampled", 10_000, 10, 20), ("sampled", 100_000, 5, 10)),
    ):
        X = make_blobs(n, d, centers=k + 2, cluster_std=2, random_state=1)[0]
        ours = sw.GlobalKMeans(k, variant=variant)
        peer = GlobalKMeans(k) if variant == "exact" else GlobalKMeansPP(k)
        our_time = seconds(lambda m=ours, X=X: m.fit(X), 3)
        peer_time = seconds(lambda m=peer, X=X: m.fit(X), 1, False)
        ratios = (peer_time / our_time, f"{ours.inertia_ / peer.inertia_[k]:.4f}")
        rows.append([variant, f"{n:,} × {d}", k, our_time, peer_time, *ratios])
    header = [
        "variant",
        "data",
        "k",
        "ours, s",
        "global-kmeans-pp, s",
        "times faster",
        "error ratio",
    ]
    print_table(header, rows)


def estimators():
    rows = []
    for n in (100, 1000, 10_000, 100_000):
        X = make_blobs(n, 5, centers=8, random_state=2)[0]
        models = (sw.EigengapClustering(), sw.GlobalKMeans(8), sw.GlobalKMedoids(8))
        rows.append([f"{n:,}", *(seconds(lambda m=m, X=X: m.fit(X), 1, n == 100) for m in models)])
    print_table(["rows", "EigengapClustering, s", "GlobalKMeans, s", "GlobalKMedoids, s"], rows)


def cold():
    rows = []
    for method in ("auto", "eigengap"):
        code = (
            "import time; start = time.perf_counter(); import swarmwidgets as sw; "
            f"sw.find_minima(sw.functions.rastrigin, method={method!r}); "
            "print(time.perf_counter() - start)"
        )
        with tempfile.TemporaryDirectory() as folder:
            env = {**os.environ, "NUMBA_CACHE_DIR": folder}
            rows.append([method, float(run_python(code, env)), float(run_python(code, env))])
    print_table(["method", "first ever call, s", "first call of a process, s"], rows)


MOVE_SIGMA = """async (card, values) => {
  const slider = card.querySelector('input[aria-label="Width σ"]'), times = [];
  for (const value of values) {
    await new Promise((resolve) => setTimeout(resolve, 900));
    const start = performance.now();
    const painted = new Promise((resolve) =>
      new MutationObserver(resolve).observe(card, { attributeFilter: ["data-paints"] }));
    slider.value = Math.log(value);
    slider.dispatchEvent(new Event("input"));
    await Promise.race([painted, new Promise((resolve) => setTimeout(resolve, 5000))]);
    times.push(performance.now() - start);
  }
  return times;
}"""


def widget():
    from tests.browser import lab

    rows = []
    with (
        tempfile.TemporaryDirectory() as folder,
        lab.chromium() as browser,
        lab.Server(folder) as server,
    ):
        notebook = lab.Notebook(server, lab.new_page(browser))
        notebook.run("import swarmwidgets as sw; sw.explore_minima().wait()")
        start = time.perf_counter()
        notebook.run("ex = sw.explore_minima(); ex")
        card = lab.panel(notebook.page, "Map")
        lab.wait_until(lambda: lab.paints(card))
        rows.append(
            ["cell to first picture, warm", f"{1000 * (time.perf_counter() - start):.0f} ms"]
        )
        notebook.python(setup="ex.stage = 'swarm'")
        before = lab.paints(card)
        notebook.page.wait_for_timeout(3000)
        rows.append(["swarm with trails", f"{(lab.paints(card) - before) / 3:.0f} frames a second"])
        for step in (60, 5, 0):
            notebook.python(setup=f"ex.stage = 'eigenvalues'; ex.step = {step}; ex.wait()")
            card = lab.panel(notebook.page, "Eigenvalues")
            lab.wait_until(lambda card=card: lab.paints(card))
            # Below this range a settled swarm's spectrum does not change, so nothing repaints.
            times = card.evaluate(MOVE_SIGMA, np.geomspace(0.04, 0.2, 7).tolist())
            text = f"{median(times)} ms (slowest {max(times):.0f})"
            rows.append([f"σ change to repaint, 1,024 particles at step {step}", text])
        for view in ("map", "surface"):
            notebook.python(setup=f"ex.stage = 'barriers'; ex.view = {view!r}; ex.wait()")
            tree, card = (lab.panel(notebook.page, title) for title in ("Barrier tree", "Map"))
            notebook.page.wait_for_timeout(1500)
            before, start = lab.paints(card), time.perf_counter()
            lab.drag(lab.body(tree), *((0.5, 0.2 + 0.6 * (turn % 2)) for turn in range(20)))
            each = 1000 * (time.perf_counter() - start) / (lab.paints(card) - before)
            rows.append([f"dragging the water level, {view}", f"{each:.0f} ms a frame"])
        notebook.close()
    print_table(["action", "measured"], rows)


if __name__ == "__main__":
    run_sections(
        calls, unseen, niching, awkward, published, speed, kmeans, estimators, cold, widget
    )
