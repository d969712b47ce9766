"""Fuzzy fits as the arrays that the browser plays, kept to a bounded size."""

import time
from typing import Any

import numpy as np

from ..common.steps import Steps
from ..fuzzy.universes.descent import UniverseStep
from ..fuzzy.universes.universe import Universe
from ..fuzzy.universes.views import Views
from .plane import Plane

# The longest rest before a film is made; a small one hardly waits.
REST_SECONDS, SHARES_PER_REST_SECOND = 0.15, 300_000
# The bytes that the frames of one playback may take.
FILM_BYTES = 4_000_000
FRAMES_PER_STAGE = 20
TRAINING_FRAMES = 24


def key_frames(count: int, most: int) -> np.ndarray:
    """At most ``most`` of ``range(count)``: all early ones, where most happens, and the last."""
    if count <= most:
        return np.arange(count)
    return np.unique(np.geomspace(1, count, max(most, 2)).round().astype(int)) - 1


def as_bytes(shares: np.ndarray) -> np.ndarray:
    """Values from 0 to 1, as 0 to 255."""
    return (shares * 255 + 0.5).astype(np.uint8)


def solution_picture(solution: Any, problem: Any, axes: tuple[str, str]) -> dict[str, Any]:
    """The centres' paths, the memberships, and the clusters at every cut."""
    iterations, steps, handover = _played(solution)
    path = problem.outward(solution.plain.rows, np.array([step.centers for step in steps]))
    return {
        "serial": solution.serial,
        "path": problem.plane.project(path, axes),
        "iterations": iterations,
        "handover": handover,
        "stable": solution.immune.stable,
        "membership": as_bytes(solution.membership),
        "numbers": solution.merging.center_numbers,
        "labels": solution.cuts.table,
    }


def membership_film(solution: Any) -> Steps[dict[str, Any]]:
    """The memberships in each frame of those paths."""
    # A large film that is sent during a drag holds up the next picture, so it waits for a rest.
    until = time.monotonic() + min(REST_SECONDS, solution.membership.size / SHARES_PER_REST_SECOND)
    while time.monotonic() < until:
        time.sleep(0.005)
        yield
    frames = []
    for step in _played(solution)[1]:
        yield
        frames.append(
            as_bytes(
                solution.plain.rows.shaped(step.shapes).membership(
                    step.centers, solution.plain.fit.m
                )
            )
        )
    return {"serial": solution.serial, "membership": np.array(frames)}


def _played(solution: Any) -> tuple[np.ndarray, list[Any], int]:
    """The iterations that are played, their steps, and the frame at which FCM ends."""
    most = min(FRAMES_PER_STAGE, max(3, FILM_BYTES // solution.membership.size // 2))
    plain, immune = solution.plain.fit.path, solution.immune.path
    first = key_frames(len(plain), most)
    second = key_frames(len(immune), most)[1:] if solution.alpha or solution.beta else first[:0]
    steps = [plain[i] for i in first] + [immune[i] for i in second]
    return np.concatenate([first, first[-1] + second]), steps, len(first) - 1


def planes(views: Views) -> list[Plane]:
    """One for each universe, and a last one for the joined columns."""
    own = [
        Plane(universe.rows.X, one.columns, one.scaling != "none" or universe.metric == "cosine")
        for universe, one in zip(views.universes, views.prepared, strict=True)
    ]
    names = [f"column {i + 1}" for i in range(views.joined.shape[1])]
    return [*own, Plane(views.joined, names, True)]


def universes_film(
    given: list[Universe],
    planes: list[Plane],
    model: Any,
    numbers: np.ndarray,
    recorded: list[UniverseStep],
) -> dict[str, Any]:
    """Each universe's prototypes and objects in some of the training's steps."""
    most = min(TRAINING_FRAMES, FILM_BYTES // (2 * len(model.labels_) * len(given)))
    steps = [recorded[i] for i in key_frames(len(recorded), most)]
    universes = []
    for u, (universe, plane) in enumerate(zip(given, planes, strict=True)):
        rows, own = universe.rows, model.prototype_clusters_[u]
        shown: dict[str, Any] = {"clusters": numbers[own], "path": None}
        if len(own):
            path = np.array([step.prototypes[u] for step in steps])
            nearest = [rows.membership(rows.units.inward(at), 2.0).argmax(axis=1) for at in path]
            shown |= {
                "path": plane.project(path, plane.default_axes),
                "nearest": np.array(nearest, np.uint8),
                "presence": np.array([step.universe_membership[:, u] for step in steps]),
                "overlap": model.overlap_[:, own].any(axis=1),
            }
        universes.append(shown)
    return {
        "universes": universes,
        "iterations": [step.iteration for step in steps],
        "objective": [step.objective for step in steps],
    }
