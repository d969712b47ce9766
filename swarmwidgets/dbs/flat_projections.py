"""Other 2-D projections, to compare the swarm's map with."""

from importlib.util import find_spec

import numpy as np

from .space.base import Space

NAMES = {"swarm": "Pswarm", "pca": "PCA", "tsne": "t-SNE", "umap": "UMAP"}
# Neither can be interrupted, so they are refused where they would run for many minutes.
MOST_ROWS = {"tsne": 20_000, "umap": 200_000}


def available() -> dict[str, str]:
    """The projections that can run here, with their names."""
    return {key: name for key, name in NAMES.items() if key != "umap" or find_spec("umap")}


def check_projection(method: str, n: int) -> None:
    if method not in available():
        if method == "umap":
            raise ValueError("UMAP needs another package: pip install umap-learn")
        raise ValueError(
            f"projection must be one of {list(NAMES)} or an (n, 2) array; got {method!r}."
        )
    if n > MOST_ROWS.get(method, n):
        raise ValueError(
            f"{NAMES[method]} is offered for up to {MOST_ROWS[method]:,} rows. "
            "Compute it yourself and pass the (n, 2) array as projection."
        )


def project(space: Space, method: str, seed: int) -> np.ndarray:
    """Two coordinates for each row, by ``"pca"``, ``"tsne"`` or ``"umap"``."""
    from sklearn.decomposition import PCA
    from sklearn.manifold import TSNE

    points = np.pad(space.coordinates, [(0, 0), (0, max(0, 2 - space.coordinates.shape[1]))])
    seed %= 2**32
    if not np.ptp(points, axis=0).any():
        return points[:, :2]
    if method == "pca" or space.n < 5:
        return PCA(2, random_state=seed).fit_transform(points)
    if method == "tsne":
        return TSNE(perplexity=min(30, (space.n - 1) / 3), random_state=seed).fit_transform(points)
    from umap import UMAP

    return UMAP(n_neighbors=min(15, space.n - 1), random_state=seed, n_jobs=1).fit_transform(points)
