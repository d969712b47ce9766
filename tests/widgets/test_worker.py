"""The worker, the stages, and failures that must not leave a reader waiting."""

import contextvars
import threading

import pytest

import swarmwidgets as sw
from swarmwidgets.common.steps import finish
from swarmwidgets.studies.stages import Stages
from swarmwidgets.widgets.base.worker import THREAD_NAME, Worker


def test_a_newer_request_ends_the_job_and_many_count_as_one():
    started, proceed, runs = threading.Event(), threading.Event(), []

    def job():
        runs.append(len(runs))
        started.set()
        proceed.wait()
        while len(runs) == 1:
            yield

    worker = Worker(job, bool)
    worker.request()
    started.wait()
    for _ in range(20):
        worker.request()
    proceed.set()
    worker.wait()
    assert runs == [0, 1]


def test_the_job_sees_the_context_of_its_request():
    cell, seen = contextvars.ContextVar("cell"), []
    cell.set("this one")
    worker = Worker(lambda: (seen.append(cell.get()) for _ in [1]), bool)
    worker.request()
    worker.wait()
    assert seen == ["this one"]


def test_a_stage_goes_on_where_it_was_left_unless_its_inputs_changed():
    stage, log = Stages(), []

    def slow(name):
        for step in range(3):
            log.append(f"{name}{step}")
            yield
        return name

    for name in "aab":
        next(stage.steps(slow, name))
    assert finish(stage.steps(slow, "b")) == stage(slow, "b") == "b"
    assert log == ["a0", "a1", "b0", "b1", "b2"]


def fail_on_the_worker(monkeypatch, error):
    def send(self, *_, **__):
        if threading.current_thread().name == THREAD_NAME:
            raise error

    monkeypatch.setattr("ipywidgets.Widget._send", send)


def test_results_are_read_even_if_nothing_can_be_sent(blobs, monkeypatch):
    fail_on_the_worker(monkeypatch, LookupError("shell_parent"))
    assert sw.explore(blobs).n_clusters == 4
    with pytest.raises(ZeroDivisionError):
        sw.explore(blobs, metric=lambda a, b: 1 / 0).wait()


def test_even_the_end_of_the_thread_reaches_the_reader(blobs, monkeypatch):
    fail_on_the_worker(monkeypatch, SystemExit("gone"))
    with pytest.raises(SystemExit, match="gone"):
        sw.explore(blobs).wait()


def test_a_broken_panel_or_observer_spoils_no_result(explorer, monkeypatch):
    explorer.wait()
    explorer.observe(lambda _: 1 / 0, "labels")
    explorer.n_clusters = 2
    assert "ZeroDivisionError" in explorer.state.error
    monkeypatch.setattr("swarmwidgets.widgets.swarm.explain.profiles.profile_bars", None)
    explorer.n_clusters = 3
    assert explorer.labels.max() == 2
    with pytest.raises(TypeError):
        explorer.profiles.wait()


def test_an_observer_may_read_results_whoever_moves_the_cut(explorer):
    explorer.wait()
    seen = []
    for name in "n_clusters", "labels":
        explorer.observe(lambda change: seen.append((change.name, explorer.labels.max())), name)
    explorer.n_clusters = 2
    assert sorted(seen) == [("labels", 1), ("n_clusters", 1)]
    explorer.state.set_state({"n_clusters": 3})
    explorer.wait()
    assert sorted(seen[2:]) == [("labels", 2), ("n_clusters", 2)]


def test_a_refused_value_from_the_browser_is_taken_back(explorer):
    explorer.wait()
    explorer.state.set_state({"structure": "round"})
    assert explorer.state.structure == explorer.structure == "auto"
    assert "structure must be" in explorer.state.error
