"""Build binder/ as repo2docker does, then launch it as BinderHub does, on "another machine"."""

import json
import os
import re
import secrets
import sys
from ctypes.util import find_library

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.hosts import assert_landscape_rises, serving, wait_for_kernel
from tests.browser.lab import new_page

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Binder is Linux"),
    pytest.mark.xdist_group("binder"),
]

PREFIX = "/user/student-swarmwidgets-x1y2/"
# numba learns the CPU model from llvmlite, in every process that the session starts.
ANOTHER_CPU = "import llvmlite.binding as b; b.get_host_cpu_name = lambda: 'haswell'"


def base_pins(built, python):
    """The versions of Python packages in repo2docker's lock file, as a file of constraints."""
    built.install("--no-deps", "--target", built.home / "r2d", "jupyter-repo2docker")
    (lock,) = built.home.glob(f"r2d/**/environment.py-{python}-linux-64.lock")
    found = re.findall(r"/([\w.-]+)-([\d.]+)-py[^/]*$", lock.read_text(), re.MULTILINE)
    assert "ipykernel" in dict(found)
    pins = built.home / "pins.txt"
    pins.write_text("".join(f"{name}=={version}\n" for name, version in found))
    return pins


@pytest.fixture(scope="module")
def image(clone, environment):
    repository = clone()
    wanted = (repository / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    if f"{sys.version_info.major}.{sys.version_info.minor}" != wanted:
        pytest.skip(f"Binder's Python is {wanted}")
    built = environment("binder")
    pins = base_pins(built, wanted)
    built.install("--constraint", pins, "jupyterlab", "notebook", "ipywidgets", "nbclient")
    built.install("--requirement", "binder/requirements.txt", cwd=repository)
    built.run(repository / "binder/postBuild", cwd=repository)

    (packages,) = built.prefix.glob("lib/*/site-packages")
    (packages / "sitecustomize.py").write_text(ANOTHER_CPU)
    # Image layers do not keep file times exactly.
    for source in repository.glob("swarmwidgets/**/*.py"):
        os.utime(source)
    return built, repository


def compiled_kernels(repository):
    return {path: path.stat().st_mtime_ns for path in repository.glob("swarmwidgets/**/*.nbc")}


def test_the_tour_opens_and_runs_offline_without_compiling(image, browser):
    built, repository = image
    warmed, token = compiled_kernels(repository), secrets.token_hex(16)
    assert warmed
    command = [repository / "binder/start", "jupyter-lab", "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", "--port={port}", f"--ServerApp.base_url={PREFIX}"]
    command += [f"--IdentityProvider.token={token}", "--LabApp.expose_app_in_browser=True"]
    with serving(command, repository, built.variables) as origin:
        page, requests = new_page(browser, reduced_motion="reduce"), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(f"{origin}{PREFIX}lab?token={token}")
        wait_for_kernel(page)
        assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == (
            "notebooks/01-tour.ipynb"
        )
        run_all = "jupyterapp.commands.execute('notebook:run-all-cells')"
        page.evaluate(f"void {run_all}.then(() => (window.finished = true))")
        page.wait_for_function("window.finished")
        saved = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON()")
        assert '"output_type": "error"' not in json.dumps(saved)
        landscape = page.locator('section.sw[aria-label="Landscape"]').first
        assert_landscape_rises(landscape)
        expect(page.locator(".sw-error:not(:empty)")).to_have_count(0)
        assert not page.faults
        served = [url.removeprefix(origin) for url in requests if url.startswith(origin)]
        assert all(path.startswith(PREFIX) for path in served)
        page.close()

    if "avx2" in built.run("grep", "-m1", "-iE", "flags|features", "/proc/cpuinfo"):
        assert compiled_kernels(repository) == warmed


def test_the_apt_packages_let_pyvista_take_a_screenshot(image):
    built, repository = image
    if not find_library("OSMesa"):
        reason = "the packages in binder/apt.txt are not installed"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    script = """
import numpy as np, pyvista as pv
from swarmwidgets.scenes.relief import Relief
x = np.linspace(0, 1, 9)
plotter = pv.Plotter(off_screen=True, window_size=(80, 60))
plotter.add_mesh(Relief.from_grid(np.outer(x, x), x, x).raised(), scalars="rgb", rgb=True)
assert len(np.unique(plotter.screenshot().reshape(-1, 3), axis=0)) > 50
"""
    built.run(repository / "binder/start", "python", "-c", script)


def test_a_dashboard_also_finishes_under_the_kernel_that_binder_starts_from(image):
    built, repository = image
    version = ["python", "-c", "import ipykernel; print(*ipykernel.version_info[:2])"]
    assert tuple(map(int, built.run(*version).split())) >= (7, 1)
    # The last test here, since it changes the image.
    built.install("ipykernel==7.0.1")
    tour = repository / "notebooks/01-tour.ipynb"
    built.run(repository / "binder/start", "jupyter", "execute", "--inplace", tour)
    stored = json.dumps(nbformat.read(tour, 4).metadata.widgets)
    assert '"status": "Found 5 clusters' in stored
