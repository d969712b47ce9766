import numpy as np
import pytest

from swarmwidgets.common.steps import drain
from swarmwidgets.dbs.island import automatic_island
from swarmwidgets.dbs.steps import fit_steps


@pytest.fixture(scope="session")
def fit():
    return lambda X, seed=0: drain(fit_steps(X, random_state=seed), "Swarm")


@pytest.fixture(scope="session")
def blobs(fit):
    """A map of separated clusters, their labels, the data and the automatic island."""
    labels = np.repeat(np.arange(6), 35)
    X = 8 * np.eye(6)[labels] + np.random.default_rng(0).normal(0, 0.5, (len(labels), 6))
    swarm_map = fit(X)
    island = automatic_island(swarm_map.umatrix, swarm_map.grid_shape, swarm_map.embedding, labels)
    return swarm_map, labels, X, island
