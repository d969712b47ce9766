"""Reading, preparing and explaining tables: python -m benchmarks.tables [section ...]"""

import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist
from sklearn.cluster import AgglomerativeClustering
from sklearn.datasets import make_blobs
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.metrics import adjusted_rand_score, silhouette_samples
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from benchmarks.harness import ROOT, SHARED_DATA, labelled_sets, print_table, run_sections, seconds
from swarmwidgets import DatabionicSwarm
from swarmwidgets.analysis.distances import ordered_distances, silhouettes
from swarmwidgets.analysis.profiles import feature_profile
from swarmwidgets.analysis.rules import cluster_rules
from swarmwidgets.data.prepare import prepare
from swarmwidgets.data.read import read_table
from swarmwidgets.dbs.space import make_space


def blobs(rows, columns):
    return make_blobs(rows, columns, centers=8, cluster_std=3, random_state=0)


def named_table(rows, columns):
    table = pd.DataFrame(blobs(rows, columns)[0].round(4)).add_prefix("m")
    table.insert(0, "name", [f"item {row}" for row in range(rows)])
    return table


def compared(ours, peer, repeats=3):
    ours, peer = (1000 * seconds(function, repeats) for function in (ours, peer))
    return ours, peer, peer / ours


def best_in_turn(ours, peer, repeats=21):
    """Both use every core, so other work slows them unevenly, and the best runs least."""
    runs = [
        [seconds(function, 1, warm_up=False) for function in (ours, peer)] for _ in range(repeats)
    ]
    ours, peer = 1000 * np.min(runs, axis=0)
    return ours, peer, peer / ours


def saved(table, kind, options):
    if "aligned" in kind:
        rows = [table.columns, *table.to_numpy()]
        return "".join("".join(f"{cell:>10}" for cell in row) + "\n" for row in rows)
    lines = table.to_csv(index=False, **options).splitlines()
    if "short rows" in kind:
        lines[7::100] = [line.rsplit(",", 2)[0] for line in lines[7::100]]
    return "\n".join(lines) + ("\nSource: us\n" if "source" in kind else "\n")


def reading():
    """Against pandas, which is told the separator and decimal mark that we must find."""
    named = named_table(100_000, 20)
    full = pd.DataFrame(blobs(100_000, 20)[0]).add_prefix("m")
    cases = [
        ("short floats", full.round(4), {}),
        ("short floats, text", named, {}),
        ("full floats", full, {}),
        ("full floats, text", full.assign(name=named["name"]), {}),
        ("whole numbers", (100 * full).astype(int), {}),
        ("decimal commas, text", named, {"sep": ";", "decimal": ","}),
        ("short floats, text, a source line", named, {}),
        ("short floats, text, 1% short rows", named, {}),
        ("short floats, aligned", full.round(4), {"sep": r"\s+"}),
        ("short floats, text", named[:100], {}),
        ("short floats, text", named[:10_000], {}),
        ("short floats, text", named_table(200, 5000), {}),
        ("workbook", named[:5000], None),
    ]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for kind, table, options in cases:
            path = Path(folder, "table.xlsx" if options is None else "table.csv")
            if options is None:
                table.to_excel(path, index=False)
                peer = partial(pd.read_excel, path, engine="calamine")
            else:
                path.write_bytes(saved(table, kind, options).encode())
                peer = partial(pd.read_csv, path, **options)
            size = "{:,} × {:,}".format(*table.select_dtypes("number").shape)
            rows.append([kind, size, *best_in_turn(partial(read_table, path), peer)])
    print_table(["file", "numbers", "read_table, ms", "pandas, ms", "speed ratio"], rows)


def preparing():
    """Against scikit-learn's scaler and a like imputation, with 2% of the values missing."""
    rows = []
    for count, width in [(100, 20), (10_000, 20), (1_000_000, 20), (2000, 10_000)]:
        X = blobs(count, width)[0] * np.logspace(0, 5, width)
        X[np.random.default_rng(0).random(X.shape) < 0.02] = np.nan
        impute = prepare(X).impute
        imputer = KNNImputer(n_neighbors=15) if impute == "knn" else SimpleImputer(strategy=impute)
        peer = make_pipeline(StandardScaler(), imputer)
        times = compared(lambda X=X: prepare(X), lambda X=X, p=peer: p.fit_transform(X), repeats=1)
        rows.append([f"{count:,} × {width:,}", impute, *times])
    print_table(["size", "imputation", "prepare, ms", "scikit-learn, ms", "speed ratio"], rows)


def subscribers(count):
    """Three numbers with gaps, two flags, a rating, and six categories of 3,000 values."""
    rng = np.random.default_rng(0)
    X, groups = make_blobs(count, 3, centers=3, random_state=0)
    table = pd.DataFrame(X, columns=["age", "income", "calls"]).mask(rng.random(X.shape) < 0.05)
    table["female"], table["paperless"] = rng.random((2, count)) < 0.2 + 0.3 * groups
    table["rating"] = groups + rng.integers(1, 4, count)
    towns = np.array([f"town {code}" for code in range(3000)], dtype=object)
    return table.assign(**{c: towns[rng.zipf(1.5, count) % 1000 * 3 + groups] for c in "abcdef"})


def mixed():
    """The time and the memory that a table of numbers, flags and text takes."""
    rows = []
    for count in (10_000, 100_000, 1_000_000):
        table = subscribers(count)
        tracemalloc.start()
        features = len(prepare(table).features)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        took = seconds(partial(prepare, table), 1, warm_up=False)
        rows.append([f"{count:,}", features, 1000 * took, peak])
    print_table(["rows", "features", "prepare, ms", "peak memory, MB"], rows)


def explain_times(count, width):
    X, labels = blobs(count, width)
    prepared, space = prepare(X), make_space(X)
    ours = [
        lambda: ordered_distances(space, labels),
        lambda: silhouettes(space, labels),
        lambda: feature_profile(prepared, labels == 0),
        lambda: cluster_rules(prepared, labels),
    ]
    return [f"{count:,} × {width:,}", *(1000 * seconds(function, 3) for function in ours)]


def explaining():
    """Milliseconds in Python; the baseline is the library call on all rows."""
    sizes = [(100, 20), (10_000, 20), (100_000, 20), (1_000_000, 20), (10_000, 784)]
    rows = [explain_times(*size) for size in sizes]
    X, labels = blobs(10_000, 20)
    tree = DecisionTreeClassifier(max_leaf_nodes=16, random_state=0)
    peers = [
        lambda: cdist(X, X),
        lambda: silhouette_samples(X, labels),
        lambda: pd.DataFrame(X).rank().groupby(labels == 0).describe(),
        lambda: (cross_val_score(tree, X, labels), tree.fit(X, labels)),
    ]
    rows.append(["baseline, 10,000 × 20", *(1000 * seconds(peer, 1) for peer in peers)])
    print_table(["size", "heatmap", "silhouettes", "profile", "rules"], rows)


def sampling():
    """What sampling costs in accuracy, on the labelled sets that are large enough to be sampled."""
    errors, gaps = [], []
    for X, labels in (labelled_sets("fcps") | labelled_sets("battery")).values():
        X, labels = X[labels > 0], labels[labels > 0]
        if len(X) <= 2000 or labels.max() < 2:
            continue
        errors.append(
            silhouettes(make_space(X), labels).mean - silhouette_samples(X, labels).mean()
        )
        half = np.random.default_rng(0).random(len(X)) < 0.8
        result = cluster_rules(prepare(X[half]), labels[half])
        unseen = prepare(X[~half])
        for cluster, rule in result.rules.items():
            gaps.append(rule.fits(unseen)[labels[~half] == cluster].mean() - rule.coverage)
    rows = [
        [name, len(values), float(np.mean(values)), float(np.abs(values).max())]
        for name, values in [
            ("mean silhouette, sampled − exact", errors),
            ("rule coverage, unseen rows − stated", gaps),
        ]
    ]
    print_table(["difference", "cases", "mean", "largest"], rows)


def covid():
    """Adjusted Rand index against the paper's hand-edited labels, over ten seeds."""
    published = read_table(SHARED_DATA / "covid" / "published_clustering.csv")
    table = read_table(SHARED_DATA / "covid" / "Covid19data_16April2020.csv")
    inputs = {
        "our defaults": prepare(table).values,
        "signed log": prepare(table, scaling="signed_log").values,
        "unscaled": prepare(table, scaling="none").values,
        "the authors' eight features": published.filter(regex=r"^x\d").to_numpy(),
    }
    rows = []
    for name, X in inputs.items():
        counts = [DatabionicSwarm(random_state=seed).fit(X).n_clusters_ for seed in range(10)]
        spreads = []
        for structure in ("auto", "compact"):
            swarms = (
                DatabionicSwarm(5, structure=structure, random_state=seed) for seed in range(10)
            )
            scores = [
                adjusted_rand_score(published.label, swarm.fit_predict(X)) for swarm in swarms
            ]
            spreads.append(f"{np.mean(scores):.2f} ({min(scores):.2f} to {max(scores):.2f})")
        ward = adjusted_rand_score(published.label, AgglomerativeClustering(5).fit_predict(X))
        rows.append([name, f"{min(counts)} to {max(counts)}", *spreads, f"{ward:.2f}"])
    print_table(["features", "clusters found", "auto, 5 clusters", "compact, 5", "Ward, 5"], rows)
    ours = DatabionicSwarm(random_state=0).fit_predict(inputs["our defaults"])
    print(pd.crosstab(ours, published.label, rownames=["ours"]), "\n")
    print(table.groupby(ours).TotalCases.median(), "\n")


PANEL_CLOCK = """async ([title, source]) => {
  const card = document.querySelector(`section.sw[aria-label="${title}"]`);
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  const started = performance.now();
  let painted = Number.NaN;
  const observer = new MutationObserver(() => { painted = performance.now(); });
  observer.observe(card, { attributeFilter: ["data-paints"] });
  await kernel.requestExecute({ code: source, silent: true }).done;
  const deadline = () => (painted ? painted + 500 : started + 9000);
  while (performance.now() < deadline()) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  observer.disconnect();
  return painted - started;
}"""
PANEL_SETUP = """
import numpy as np, swarmwidgets as sw
from benchmarks.tables import named_table
from swarmwidgets.analysis.countries import world
table = named_table(10_000, 20)
table["country"] = np.resize([country["name"] for country in world()], len(table))
ex = sw.explore(table, random_state=0)
ex.wait()
ex.playing, ex.position = False, 1
ex
"""


def panels():
    """From a change made in Python to the panel's last repaint, in the whole dashboard."""
    from tests.browser.lab import Notebook, Server, chromium, new_page, paints, panel, wait_until

    names = {"Profiles": "profiles", "Rules": "rules", "Heatmap": "heatmap"}
    names |= {"Silhouettes": "silhouettes", "World": "world_map", "Rows": "rows"}
    rows = []
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        Server(folder, env={"PYTHONPATH": str(ROOT)}) as server,
    ):
        notebook = Notebook(server, new_page(browser))
        notebook.run(PANEL_SETUP)
        page = notebook.page
        for title, name in names.items():
            page.get_by_role("tab", name=title, exact=True).click()
            card = panel(page, title)
            card.scroll_into_view_if_needed()
            wait_until(partial(paints, card))
            notebook.python(setup=f"ex.selection = []; ex.n_clusters = 3; ex.{name}.wait()")
            cuts = [f"ex.n_clusters = {k}" for k in (2, 7, 4, 9, 8)]
            if name == "profiles":
                # Most clusters survive a cut unchanged, and their profile is not drawn again.
                cuts = [f"{cut}; ex.profiles.group = ex.labels.max()" for cut in cuts]
            selections = [f"ex.selection = np.arange(2000) + {1000 * k}" for k in range(4)]
            medians = []
            for changes in (cuts, [] if name == "rules" else selections):
                times = [page.evaluate(PANEL_CLOCK, [title, source]) for source in changes]
                medians.append(float(np.median(times[1:])) if times else "no change")
            rows.append([title, *medians])
        notebook.close()
    print_table(["panel, 10,000 × 20", "new cut, ms", "new selection, ms"], rows)


if __name__ == "__main__":
    run_sections(reading, preparing, mixed, explaining, sampling, covid, panels)
