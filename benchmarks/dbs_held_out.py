"""Labelled sets from other sources and generators than those the clustering was developed on.

Two of them are not independent of it: see docs/benchmarks/dbs-accuracy.md.
"""

import numpy as np
from sklearn import datasets
from sklearn.preprocessing import scale


def _stack(*parts):
    labels = np.repeat(np.arange(1, len(parts) + 1), [len(part) for part in parts])
    return np.concatenate(parts), labels


def _with_noise(X, labels, count, rng, margin):
    pad = margin * np.ptp(X, axis=0)
    noise = rng.uniform(X.min(axis=0) - pad, X.max(axis=0) + pad, (count, X.shape[1]))
    return np.r_[X, noise], np.r_[labels, np.zeros(count, int)]


def _real():
    for name in ("iris", "wine", "digits"):
        X, labels = getattr(datasets, f"load_{name}")(return_X_y=True)
        yield name, (scale(X) if name == "wine" else X, labels + 1)


def _curved(rng):
    def fuzzy(*columns, noise):
        return np.column_stack(columns) + noise * rng.normal(size=(len(columns[0]), len(columns)))

    def sphere(n, radius, width):
        points = rng.normal(size=(n, width))
        return fuzzy(*(radius * points.T / np.linalg.norm(points, axis=1)), noise=0.08)

    turns = rng.uniform(0, 4 * np.pi, (2, 700))
    helices = [
        fuzzy(s * np.cos(t), s * np.sin(t), t / 2, noise=0.1)
        for s, t in zip((1, -1), turns, strict=True)
    ]
    yield "double helix", _stack(*helices)
    yield "nested spheres", _stack(sphere(300, 1, 3), sphere(900, 2, 3), sphere(1800, 3, 3))
    yield "shell in 6-D", _stack(0.3 * rng.normal(size=(400, 6)), sphere(1200, 3, 6))
    roll, _ = datasets.make_swiss_roll(2000, noise=0.3, random_state=1)
    yield "roll and blob", _stack(roll, rng.normal([0, 10, 0], 0.7, (200, 3)))
    xs = rng.uniform(-2, 2, (3, 500))
    chevrons = _stack(*(fuzzy(x, np.abs(x) + 1.1 * i, noise=0.1) for i, x in enumerate(xs)))
    yield "chevrons in noise", _with_noise(*chevrons, 150, rng, 0.05)
    X, labels = datasets.make_moons(1000, noise=0.08, random_state=7)
    tilt = np.linalg.qr(rng.normal(size=(40, 2)))[0].T
    yield "moons in 40-D", (X @ tilt + 0.03 * rng.normal(size=(1000, 40)), labels + 1)


def _convex(rng):
    for width, count, spread in ((2, 12, 9), (4, 6, 4), (16, 20, 1.6), (100, 5, 0.7)):
        parts = [
            rng.normal(size=(rng.integers(50, 400), width)) * rng.uniform(0.5, 1.4, width)
            + spread * rng.normal(size=width)
            for _ in range(count)
        ]
        yield f"{count} Gaussians in {width}-D", _stack(*parts)
    corners = np.indices((3, 3)).reshape(2, -1).T * 1.25
    yield "nine tiles", _stack(*(rng.random((rng.integers(100, 400), 2)) + c for c in corners))
    sizes = (3000, 600, 120, 25)
    yield (
        "falling sizes",
        _stack(*(rng.normal(7 * np.eye(4)[i], 1, (n, 4)) for i, n in enumerate(sizes))),
    )
    yield "Laplace", _stack(*(rng.laplace(7 * centre, 1, (300, 5)) for centre in np.eye(5)))
    rates = rng.gamma(2, 2, (6, 30))
    yield "counts", _stack(*(rng.poisson(rate, (200, 30)).astype(float) for rate in rates))
    X, labels = datasets.make_blobs(900, 6, centers=4, random_state=3)
    yield "blobs and outliers", _with_noise(X, labels + 1, 30, rng, 1.0)


def held_out_sets():
    """Map each name to values and labels. Label 0 is noise."""
    rng = np.random.default_rng(2027)
    return dict([*_real(), *_curved(rng), *_convex(rng)])
