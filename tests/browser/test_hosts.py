"""The dashboard in hosts other than JupyterLab, which the other browser tests use."""

import os
import secrets
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.hosts import assert_dashboard_works, serving, wait_for_kernel
from tests.browser.lab import new_page, panel

CELL = [
    "import swarmwidgets as sw",
    "explorer = sw.explore(sw.datasets.make_blobs(150, n_clusters=3), random_state=0)",
    "explorer.speed = 20",
    "explorer",
]


@pytest.fixture
def page(browser):
    opened = new_page(browser, reduced_motion="reduce")
    yield opened
    opened.close()


@pytest.fixture
def host(tmp_path):
    """Start ``python -m ...`` in a folder with the cell as ``one.ipynb`` and ``one.py``."""
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell("\n".join(CELL))]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, tmp_path / "one.ipynb")
    lines = ["import marimo", "app = marimo.App(width='full')", "@app.cell", "def _():"]
    (tmp_path / "one.py").write_text("\n".join([*lines, *(f"    {line}" for line in CELL), ""]))
    (tmp_path / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"]
    private = {name: str(tmp_path / name.lower()) for name in folders}
    variables = os.environ | private | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    return lambda *command: serving([sys.executable, "-m", *command], tmp_path, variables)


def test_notebook_7(host, page):
    token = secrets.token_hex(16)
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port={port}"]
    options.append("--JupyterNotebookApp.expose_app_in_browser=True")
    with host("notebook", *options, f"--IdentityProvider.token={token}") as origin:
        page.goto(f"{origin}/notebooks/one.ipynb?token={token}")
        wait_for_kernel(page)
        page.locator(".jp-CodeCell .cm-content").click()
        page.keyboard.press("Control+Enter")
        assert_dashboard_works(page)
        # Notebook's own settings loader throws while the page starts.
        assert not [fault for fault in page.faults if "(reading 'schema')" not in fault]


def test_voila(host, page):
    with host("voila", "one.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}") as url:
        page.goto(url)
        assert_dashboard_works(page)
        # Voilà's own template asks for an icon font, and does without it.
        assert not [fault for fault in page.faults if "fontawesome" not in fault]


def test_marimo_also_after_running_the_cell_again(host, page):
    token = secrets.token_hex(16)
    options = ["--headless", "--host=127.0.0.1", "--port={port}", f"--token-password={token}"]
    with host("marimo", "edit", "one.py", *options) as origin:
        page.goto(f"{origin}/?access_token={token}")
        assert_dashboard_works(page)
        page.locator(".cm-content").first.click()
        page.keyboard.press("Control+Enter")
        expect(panel(page, "Landscape").get_by_text("Distance in the data")).to_be_visible()
        assert_dashboard_works(page)
        assert not page.faults
