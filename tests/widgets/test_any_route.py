"""After any sequence of steps, a dashboard gives what a fresh one gives for the final settings."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import swarmwidgets as sw
from swarmwidgets.studies.minima.settings import EXTENSIONS

pytestmark = pytest.mark.filterwarnings("ignore:α is past the stable range")

TABLE = sw.datasets.make_blobs(60, n_clusters=4).assign(x3=lambda table: 40 * table.x3)
OBJECTS = sw.datasets.make_universes(2, 90)


def one_setting(**choices):
    return st.sampled_from([(name, value) for name, values in choices.items() for value in values])


class Dashboards(RuleBasedStateMachine):
    """``asked`` is the test's own record of the settings. Most steps do not wait for a result."""

    def __init__(self):
        super().__init__()
        self.asked = {}
        self.shown = self.fresh()

    def change(self, name, value):
        setattr(self.shown, name, value)
        self.asked[name] = value

    @rule()
    def close(self):
        self.shown.close()

    @rule()
    def display(self):
        self.shown._repr_mimebundle_()

    @rule()
    def compare(self):
        fresh = self.fresh()
        for one in (self.shown, fresh):
            one._repr_mimebundle_()
            one.wait()
        pd.testing.assert_frame_equal(self.shown.to_frame(), fresh.to_frame())
        assert self.shown.headline == fresh.headline == self.shown.state.status
        np.testing.assert_equal(self.on_screen(self.shown), self.on_screen(fresh))
        fresh.close()

    def teardown(self):
        self.compare()
        self.shown.close()


class Swarm(Dashboards):
    """The fresh dashboard is handed the list of edits, which name rows and nothing else."""

    def __init__(self):
        self.edits, self.undone, self.named = [], [], {}
        super().__init__()

    def fresh(self):
        fresh = sw.explore(TABLE, **{"random_state": 0} | self.asked)
        fresh.state.ask(actions=tuple(self.edits))
        return fresh

    def on_screen(self, shown):
        lookup, k = shown.state.lookup, shown.state.n_clusters
        np.testing.assert_array_equal(lookup["table"][k - 1][lookup["groups"]], shown.labels)
        leaves = shown.dendrogram._cuts["counts"][k - 1]
        assert leaves == len(set(shown.labels) - {-1})
        return k, shown.names, shown.state.paint, shown.landscape._points, shown.profiles._groups

    def edited(self):
        self.edits.append(self.shown.state.settings.actions[-1])
        self.undone.clear()

    def cluster(self, which):
        clusters = [label for label in self.shown.names if label >= 0]
        return clusters[which % len(clusters)] if clusters else None

    @rule(
        setting=one_setting(
            n_clusters=["auto", 1, 2, 3, 7, 30, 41],
            structure=["auto", "compact", "connected"],
            scaling=["auto", "none"],
            weights=[None, {"x1": 3}],
            columns=[None, ["x1", "x2"]],
            metric=["euclidean", "cityblock"],
            projection=["swarm", "pca"],
            colour_by=["(cluster)", "label"],
            random_state=[0, 1],
        )
    )
    def set(self, setting):
        self.change(*setting)

    @rule(share=st.floats(0, 1.1))
    def drag_the_cut(self, share):
        merges = self.shown.map.hierarchy(self.shown.structure).linkage[:, 2]
        self.shown.cut_height = share * merges[-1]
        self.asked["n_clusters"] = 1 + int((merges > share * merges[-1]).sum())

    @rule(rows=st.sets(st.integers(0, 59), min_size=1, max_size=25), to=st.integers(-2, 5))
    def assign(self, rows, to):
        rows = sorted(rows)
        number = self.shown.assign({-2: None, -1: -1}.get(to, self.cluster(to)), rows)
        assert set(self.shown.labels[rows]) == {number}
        self.edited()

    @rule(rows=st.sets(st.integers(0, 59), min_size=1))
    def release(self, rows):
        self.shown.release(sorted(rows))
        self.edited()

    @rule(first=st.integers(0, 9), second=st.integers(0, 9))
    def merge(self, first, second):
        parts = self.cluster(first), self.cluster(second)
        if parts[0] != parts[1]:
            rows = np.isin(self.shown.labels, parts)
            self.shown.merge(*parts)
            np.testing.assert_array_equal(self.shown.labels == parts[0], rows)
            self.edited()

    @rule(which=st.integers(0, 9))
    def rename(self, which):
        if (cluster := self.cluster(which)) is not None:
            name = f"name {len(self.named)}"
            self.named[name] = self.shown.labels == cluster
            self.shown.rename(cluster, name)
            assert self.shown.names[cluster] == name
            self.edited()

    @precondition(lambda self: self.edits)
    @rule()
    def undo(self):
        self.shown.undo()
        self.undone.append(self.edits.pop())

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.shown.redo()
        self.edits.append(self.undone.pop())

    @rule()
    def save_and_load(self):
        with tempfile.TemporaryDirectory() as folder:
            self.shown.save(Path(folder, "a.swarm"))
            self.shown.close()
            self.shown = sw.load(Path(folder, "a.swarm"))

    @invariant()
    def a_name_is_on_the_cluster_with_most_of_its_rows(self):
        for label, name in self.shown.names.items() if self.named else ():
            if name in self.named:
                theirs = self.shown.labels[self.named[name]]
                assert (theirs == label).sum() == np.bincount(theirs[theirs >= 0]).max()


class Fuzzy(Dashboards):
    def fresh(self):
        later = ("density_ratio", "n_merged")
        fresh = sw.explore_fuzzy(**{key: v for key, v in self.asked.items() if key not in later})
        for name in later:
            setattr(fresh, name, self.asked.get(name))
        return fresh

    def on_screen(self, shown):
        fit, k = shown.state.fit, shown.state.n_merged
        np.testing.assert_array_equal(fit["labels"][k - 1], shown.membership.idxmax(axis=1))
        used = [getattr(shown.state, name) for name in ("n_clusters", "alpha", "beta", "m")]
        assert used == [shown.n_clusters, shown.alpha, shown.beta, shown.m]
        return used, fit["path"], fit["membership"], shown.dendrogram._cuts["levels"]

    @rule(
        setting=one_setting(
            n_clusters=["auto", 2, 6],
            alpha=["auto", 0, 4, 500],
            beta=["auto", 0.002],
            m=[None, 1.5],
            init=["k-means++", "random", "swarm"],
            metric=["euclidean", "gustafson-kessel", "cosine"],
            preset=["corner", "pair"],
            density_ratio=[1, 8],
            n_merged=[1, 2],
            random_state=[0, 1],
        )
    )
    def set(self, setting):
        resets = {"preset": ["n_clusters", "density_ratio", "n_merged"], "n_clusters": ["n_merged"]}
        for name in resets.get(setting[0], ()):
            self.asked.pop(name, None)
        self.change(*setting)


class Universes(Dashboards):
    def fresh(self):
        return sw.explore_universes(OBJECTS, **self.asked)

    def on_screen(self, shown):
        np.testing.assert_array_equal(shown.state.film["labels"], shown.labels)
        return shown.state.film, [panel.count for panel in shown.universes]

    @rule(
        setting=one_setting(
            n_clusters=["auto", [2, 0], [3, 1]],
            m=[1.5, 2.0],
            q=[1.3, 2.0],
            noise=[True, False],
            link=[True, False],
            random_state=[0, 1],
        )
    )
    def set(self, setting):
        self.change(*setting)


class Minima(Dashboards):
    def fresh(self):
        return sw.explore_minima(sw.functions.himmelblau, n_particles=64, n_steps=20, **self.asked)

    def on_screen(self, shown):
        state = shown.state
        table = state.replay["minima"] if shown.stage in EXTENSIONS else state.minima
        np.testing.assert_allclose(
            np.float64(table["columns"]).T[:, :2], shown.result.xl, atol=1e-4
        )
        assert shown.stage != "barriers" or len(state.tree["passes"]) == len(shown.barriers)
        assert state.n_clusters == shown.n_clusters == state.growth["labels"][-1].max() + 1
        return table, state.growth, state.ground, shown.eigengap._spectra, state.sigma, state.step

    @rule(
        setting=one_setting(
            function=["Himmelblau", "Branin"],
            seed=[0, 1],
            stage=["swarm", "minima", "economical", "barriers"],
            swarm=["modified", "standard"],
            step=[2, 20],
            sigma=[0.05, 0.2],
            affinity=["gradient", "distance"],
            chosen_k=[0, 2, 60],
            clustering=["kmedoids", "fast-kmeans"],
        )
    )
    def set(self, setting):
        for name in ("step", "sigma", "chosen_k") if setting[0] == "function" else ():
            self.asked.pop(name, None)
        self.change(*setting)


class Eigengap(Dashboards):
    def fresh(self):
        return sw.EigengapPanel(TABLE, **{"walk_steps": "auto"} | self.asked)

    def on_screen(self, shown):
        assert shown.state.n_clusters == shown.n_clusters == len(set(shown.labels))
        return shown._spectra, shown._patch, shown.sigma, shown.walk_steps

    @rule(
        setting=one_setting(sigma=[None, 0.3, 2], walk_steps=["auto", 1, 64], chosen_k=[0, 2, 99])
    )
    def set(self, setting):
        self.change(*setting)


def case(machine, examples):
    machine.TestCase.settings = settings(
        max_examples=examples,
        stateful_step_count=14,
        deadline=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
    )
    return machine.TestCase


TestSwarm, TestFuzzy, TestUniverses = case(Swarm, 12), case(Fuzzy, 10), case(Universes, 6)
TestMinima, TestEigengap = case(Minima, 10), case(Eigengap, 8)
