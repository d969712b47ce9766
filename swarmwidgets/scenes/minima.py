"""Runs of the algorithms, recorded as the arrays that the browser plays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

from ..minima.objective import Objective
from ..minima.rounds import Move
from ..minima.swarm import SwarmStep
from ..spectral.affinity import affinity_matrix
from ..spectral.growth import Partition

EARLY_STEPS = 10
"""Gradients are shown up to this step; later the particles sit on top of each other."""
MATRIX_SIZE = 342
DIGITS = 6
"""The table shows this many digits of a span, and up to two more if they tell values apart."""


def compact(unit: np.ndarray) -> np.ndarray:
    """Coordinates in the unit cube, in two bytes each."""
    return np.round(unit * 65535).astype(np.uint16)


def swarm_film(steps: Sequence[SwarmStep], spacing: float) -> dict[str, Any]:
    """Positions at every step, gradients at the early ones, and the occupied cells of a grid."""
    early = np.array([step.gradients for step in steps[: EARLY_STEPS + 1]])
    cells = [len(np.unique(np.round(step.positions / spacing), axis=0)) for step in steps]
    return {
        "positions": compact(np.array([step.positions for step in steps])),
        "gradients": (early / (abs(early).max() or 1)).astype("f4"),
        "occupied": np.array(cells),
    }


def growth_film(partitions: Sequence[Partition], defined: np.ndarray) -> dict[str, Any]:
    """Every particle's cluster, the centres and the error, for each number of centres."""
    labels = np.full((len(partitions), len(defined)), -1, np.int16)
    labels[:, defined] = [partition.labels for partition in partitions]
    return {
        "labels": labels,
        "centres": compact(np.concatenate([p.centres for p in partitions]).clip(0, 1)),
        "errors": np.array([partition.error for partition in partitions]),
    }


def matrix_picture(
    points: np.ndarray, gradients: np.ndarray | None, sigma: float, labels: np.ndarray
) -> dict[str, Any]:
    """Affinities in cluster order, as bytes; those that the gradients removed are negative."""
    order = np.lexsort((points[:, 0], labels))
    order = order[:: -(-len(order) // MATRIX_SIZE)]
    affinity = affinity_matrix(points[order], sigma)
    if gradients is not None:
        affinity = 2 * affinity_matrix(points[order], sigma, gradients[order]) - affinity
    return {
        "cells": np.round(127 * affinity).astype(np.int8),
        "labels": labels[order].astype(np.int16),
        "total": len(points),
    }


def column_texts(values: np.ndarray, span: float) -> list[str]:
    """Numbers rounded to suit the ``span`` over which they could lie, not their own size."""
    span = min(span or np.inf, max(abs(values).max(initial=0), 1))
    decimals = DIGITS - 1 - int(np.floor(np.log10(span)))
    choices = [[round(v, decimals + more) + 0.0 for v in values.tolist()] for more in range(3)]
    return [f"{value:.15g}" for value in max(choices, key=lambda rounded: len(set(rounded)))]


def minima_table(result: OptimizeResult, objective: Objective) -> dict[str, Any]:
    """The minima of a result, in the cube for the map and in the user's units for the table."""
    widths = objective.box.high - objective.box.low
    return {
        "places": compact(objective.box.to_unit(result.xl)),
        "columns": [
            *map(column_texts, result.xl.T, widths),
            column_texts(result.funl, objective.scale),
        ],
        "walls": result.on_boundary,
        "found_at": result.found_at,
        "calls": result.nfev,
    }


def replay_film(
    moves: Sequence[tuple[Move, int]], result: OptimizeResult, objective: Objective
) -> dict[str, Any]:
    """The economical mode's moves, each given with the calls made by its end."""
    nothing = np.empty((0, objective.dimensions))
    return {
        "points": compact(np.concatenate([nothing, *(move.points for move, _ in moves)])),
        "ends": np.cumsum([len(move.points) for move, _ in moves], dtype=int),
        "descents": np.array([move.kind == "descent" for move, _ in moves], dtype=bool),
        "calls": np.array([calls for _, calls in moves], dtype=int),
        "minima": minima_table(result, objective),
    }
