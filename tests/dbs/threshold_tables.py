"""Small tables by name: a shared set, noise such as ``"normal 60x4"``, or one made here."""

import numpy as np
from sklearn import datasets
from sklearn.preprocessing import scale

import swarmwidgets as sw
from benchmarks.dbs_accuracy import sets_of

NOISE = {
    "uniform": lambda rng, shape: rng.random(shape),
    "normal": lambda rng, shape: rng.normal(size=shape),
    "skewed": lambda rng, shape: rng.lognormal(size=shape),
    "heavy": lambda rng, shape: rng.standard_t(4, shape),
    "counts": lambda rng, shape: rng.poisson(4, shape) * 1.0,
    "shares": lambda rng, shape: rng.dirichlet(np.full(shape[1] + 1, 1), shape[0]),
    "thin": lambda rng, shape: rng.normal(size=shape) * np.geomspace(1, 0.002, shape[1]),
    "correlated": lambda rng, shape: rng.normal(size=shape) + rng.normal(size=(shape[0], 1)),
}


def shipped(name):
    table = getattr(sw.datasets, f"make_{name}")()
    return table.drop(columns="label").to_numpy(), table["label"].to_numpy() + 2


def loaded(name):
    X, truth = getattr(datasets, f"load_{name}")(return_X_y=True)
    return scale(X), truth + 1


def gaussians(sizes, centres):
    truth = np.repeat(np.arange(len(sizes)), sizes)
    centres = np.array(centres, float)[truth]
    return centres + np.random.default_rng(0).normal(size=centres.shape), truth + 1


def strewn():
    X, truth = gaussians([200] * 3, 9 * np.eye(3, 6))
    return np.r_[X, np.random.default_rng(0).uniform(-50, 50, (60, 6))], np.r_[truth, [4] * 60]


def arc():
    angles = np.random.default_rng(0).normal(0, 1.1, 800)
    X = np.c_[np.cos(angles), np.sin(angles)] + 0.1 * gaussians([800], [[0, 0]])[0]
    return X, np.ones(800, int)


MADE = {
    "rating": lambda: (np.arange(100.0)[:, None] % 6, np.ones(100, int)),
    "triples": lambda: gaussians([3] * 4, 100 * np.eye(4, 5)),
    "chance jump": lambda: (np.c_[[0, 1, 2.2, 6, 7.1, 8]], np.ones(6, int)),
    "tens": lambda: gaussians([12] * 5, 6.5 * np.eye(5)),
    "line": lambda: gaussians([300] * 3, [[0], [4], [8]]),
    "shares": lambda: (np.random.default_rng(0).dirichlet([3] * 3, 2000), np.ones(2000, int)),
    "arc": arc,
    "strewn": strewn,
    "breast cancer": lambda: loaded("breast_cancer"),
    "rings": lambda: shipped("rings"),
    "touching": lambda: shipped("touching_blobs"),
}


def table_named(name):
    """The rows, and their classes from 1; rows of class 0 are not scored."""
    if name in MADE:
        return MADE[name]()
    if "/" in name:
        collection, name = name.split("/")
        return sets_of(collection)[name]
    kind, shape = name.split()
    rows, columns = map(int, shape.split("x"))
    return NOISE[kind](np.random.default_rng(0), (rows, columns)), np.ones(rows, int)
