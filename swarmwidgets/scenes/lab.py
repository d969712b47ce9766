"""The laboratory's swarms as arrays for the browser and for figures."""

import colorsys
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from ..data.prepare import Prepared
from ..dbs.lab.experiment import Experiment
from ..dbs.torus import SMALLEST_GRID
from .palette import CLUSTER_COLOURS, cluster_colour, cluster_rgb
from .relief import Relief

CURVES = {
    "payoff": "Payoff",
    "moves": "Share of bots that moved",
    "trustworthiness": "Trustworthiness",
}
MOST_CURVE_POINTS = 400


def swarm_picture(experiment: Experiment) -> dict[str, Any]:
    """Positions are 16-bit fractions of the grid, as in the swarm's film."""
    swarm, history = experiment.swarm, experiment.history
    return {
        "positions": ((swarm.positions + 0.5) / swarm.shape * 2**16).astype(np.uint16),
        "grid": swarm.shape,
        "torus": bool(swarm.rules.torus),
        "radius": swarm.radius,
        "pinned": experiment.pinned.astype(np.int32),
        "heights": (255 * experiment.landscape()).astype(np.uint8),
        "curves": curves(
            np.array(history[:: -(len(history) // MOST_CURVE_POINTS + 1)][::-1], float)
        ),
    }


def curves(records: np.ndarray) -> dict[str, np.ndarray]:
    """From rows whose columns begin as a history's do."""
    sweep, _, *values = np.reshape(records, (len(records), -1 if len(records) else 5)).T[:5]
    return dict(zip(["sweep", *CURVES], np.array([sweep, *values], np.float32), strict=True))


def repeat_curves(repeats: pd.DataFrame | None) -> list[dict[str, np.ndarray]]:
    return (
        []
        if repeats is None
        else [curves(run.to_numpy(float)) for _, run in repeats.groupby("seed")]
    )


def row_colours(prepared: Prepared, points: np.ndarray) -> dict[str, Any]:
    """By known classes or else, so that like rows look alike, by two principal components."""
    if prepared.label_column is not None:
        codes, classes = pd.factorize(prepared.table[prepared.label_column], sort=True)
        if len(classes) <= len(CLUSTER_COLOURS):
            key = [
                {"colour": cluster_colour(i), "label": f"{name}"} for i, name in enumerate(classes)
            ]
            return {"rgb": cluster_rgb(codes), "key": key, "codes": codes.astype(np.int8)}
    across, up = points[:, -1], points[:, -2] if points.shape[1] > 1 else np.ones(len(points))
    outwards = pd.Series(np.hypot(across, up)).rank(pct=True).to_numpy()
    hsv = [np.arctan2(up, across) / (2 * np.pi) % 1, 0.35 + 0.65 * outwards, 0.45 + 0.4 * outwards]
    return {
        "rgb": (255 * np.array(list(map(colorsys.hsv_to_rgb, *hsv)))).astype(np.uint8),
        "key": [],
        "codes": None,
    }


@cache
def flat_relief() -> dict[str, Any]:
    """The surface whose heights the browser sets. The first line of cells is at the back."""
    lines, columns = SMALLEST_GRID
    x, y = np.linspace(0, columns, columns), np.linspace(lines, 0, lines)
    return Relief.from_grid(np.zeros(SMALLEST_GRID), x, y).arrays()
