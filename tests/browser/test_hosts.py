"""The dashboards in hosts other than JupyterLab, which the other browser tests use."""

import os
import secrets
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.hosts import MAKE_DASHBOARDS, assert_dashboards_work, serving, wait_for_kernel
from tests.browser.lab import Notebook, new_page, panel

CELL = [*MAKE_DASHBOARDS, "display(*dashboards)"]
MARIMO_CELL = [*MAKE_DASHBOARDS, "import marimo as mo", "mo.vstack(dashboards)"]
# As Colab does: whatever is sent while no request is being handled never arrives.
DROP_UNREQUESTED = """
import threading, ipykernel.comm.comm
Comm, dropped = ipykernel.comm.comm.BaseComm, []
publish = Comm.publish_msg
def publish_if_requested(*message, **options):
    if type(threading.current_thread()) is threading.Thread:
        return dropped.append(1)
    publish(*message, **options)
Comm.publish_msg = publish_if_requested
"""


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
    (tmp_path / "one.py").write_text(
        "\n".join([*lines, *(f"    {line}" for line in MARIMO_CELL), ""])
    )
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
        assert_dashboards_work(page)
        # Notebook's own settings loader throws while the page starts.
        assert not [fault for fault in page.faults if "(reading 'schema')" not in fault]


def test_voila(host, page):
    with host("voila", "one.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}") as url:
        page.goto(url)
        assert_dashboards_work(page)
        # Voilà's own template asks for an icon font, and does without it.
        assert not [fault for fault in page.faults if "fontawesome" not in fault]


def test_marimo_also_after_running_the_cell_again(host, page):
    token = secrets.token_hex(16)
    options = ["--headless", "--host=127.0.0.1", "--port={port}", f"--token-password={token}"]
    with host("marimo", "edit", "one.py", *options) as origin:
        page.goto(f"{origin}/?access_token={token}")
        assert_dashboards_work(page)
        page.locator(".cm-content").first.click()
        page.keyboard.press("Control+Enter")
        expect(panel(page, "Databionic swarm").get_by_text("Distance in the data")).to_be_visible()
        assert_dashboards_work(page)
        assert not page.faults


def test_a_host_that_drops_unrequested_updates(server, page):
    notebook = Notebook(server, page, [DROP_UNREQUESTED, "\n".join(CELL), "explorer.merge(0, 1)"])
    notebook.run(cell=0)
    notebook.run(cell=1)
    assert_dashboards_work(page)
    notebook.run(cell=2)
    expect(page.get_by_text("Showing 2 clusters in 150 rows, with your edits")).to_be_visible()
    assert notebook.python("len(dropped)") > 10
    notebook.close()


@pytest.mark.parametrize("end", ["crash", "shutdown"])
def test_the_end_of_the_kernel_is_told(server, page, end):
    notebook = Notebook(server, page, ["import swarmwidgets as sw; sw.explore_fuzzy()"])
    notebook.run()
    expect(page.get_by_text("The data suggests")).to_be_visible()
    context = "jupyterapp.shell.currentWidget.sessionContext"
    crash = "session.kernel.requestExecute({ code: 'import os; os._exit(1)' })"
    page.evaluate(f"void {context}.{crash if end == 'crash' else 'shutdown()'}")
    expect(page.get_by_text("The kernel that made this is gone")).to_be_visible()
    expect(page.get_by_label("α", exact=True)).to_be_disabled()
    notebook.close()
