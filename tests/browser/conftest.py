import pytest

from tests.browser.lab import Notebook, Server, new_page


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="session")
def shared_notebook(server, browser):
    notebook = Notebook(server, new_page(browser))
    notebook.run("import numpy as np, pandas as pd, swarmwidgets as sw")
    yield notebook
    notebook.close()


@pytest.fixture
def notebook(shared_notebook):
    """One cell and a kernel with np, pd and sw, kept between tests because starting is slow."""
    shared_notebook.page.faults.clear()
    yield shared_notebook
    faults = list(shared_notebook.page.faults)
    shared_notebook.run("pass")
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(browser):
    """An empty page, such as for an exported file."""
    opened = new_page(browser)
    yield opened
    opened.close()
    assert not opened.faults
