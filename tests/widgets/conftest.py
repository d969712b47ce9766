import pytest

import swarmwidgets as sw


@pytest.fixture
def blobs():
    table = sw.datasets.make_blobs(160, n_clusters=4)
    return table.set_axis([f"row {i}" for i in range(len(table))])


@pytest.fixture
def explorer(blobs):
    made = sw.explore(blobs, random_state=0)
    yield made
    made.close()
