import nbformat
import pytest
from nbclient import NotebookClient

from benchmarks.notebooks import NOTEBOOKS, run_notebook

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def test_the_course_starts_with_the_tour():
    assert NOTEBOOKS[0].name == "01-tour.ipynb"


@each_notebook
def test_stored_without_outputs(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        assert not cell.get("outputs")
        assert cell.get("execution_count") is None


@each_notebook
def test_runs_cleanly_within_binders_memory(path, request):
    if "fetch_covid(" in path.read_text(encoding="utf-8"):
        request.getfixturevalue("shared_data")
    run = run_notebook(path)
    outputs = [output for cell in run.notebook.cells for output in cell.get("outputs", [])]
    assert any("application/vnd.jupyter.widget-view+json" in o.get("data", {}) for o in outputs)
    assert not [o.text for o in outputs if o.get("name") == "stderr" and "Warning" in o.text]
    assert 0 < run.peak_megabytes < 1500


def test_a_dashboards_background_error_fails_the_run(tmp_path):
    source = (
        "import swarmwidgets as sw\nsw.explore([[0, 1], [1, 0], [2, 2]], metric=lambda a, b: 1 / 0)"
    )
    path = tmp_path / "broken.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), path)
    with pytest.raises(Exception, match="division by zero"):
        run_notebook(path)


def test_an_executed_notebook_holds_finished_dashboards_and_summaries():
    cells = ["import swarmwidgets as sw", "sw.explore(sw.datasets.make_blobs(n_clusters=5))"]
    cells += ["sw.explore_fuzzy()", "sw.explore_universes()", "sw.explore_minima()"]
    cells += ["sw.explore_dynamics(sw.datasets.make_blobs(60))"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, timeout=300).execute()
    (stored,) = notebook.metadata.widgets.values()
    models = [model["state"] for model in stored["state"].values()]
    states = [model for model in models if "status" in model]
    findings = ["Found 5 clusters", "suggests 3 clusters", "2 + 2 + 2", "Found 49 local minima"]
    findings += ["Stopped after"]
    for state, cell, finding in zip(states, notebook.cells[1:], findings, strict=True):
        assert (finding in state["status"], state["progress"]) == (True, None)
        assert finding in cell.outputs[0].data["text/plain"]
    drawn = {model["_renderer"]: model for model in models if "_renderer" in model}
    assert all(
        [drawn["landscape"]["_relief"], drawn["rules"]["_view"], drawn["eigengap"]["_figure"]]
    )
