"""Each way of installing gives a package that works outside the checkout, without node."""

import re
import shutil
import subprocess
import tomllib

import pytest
from uv import find_uv_bin

from benchmarks.harness import ROOT

# They share one environment, so they must share a worker.
pytestmark = pytest.mark.xdist_group("distributions")

EXPLORE = """
import pathlib, shutil, sys
import swarmwidgets as sw
from sklearn.metrics import adjusted_rand_score

assert pathlib.Path(sw.__file__).is_relative_to(sys.prefix), sw.__file__
assert shutil.which("node") is None
table = sw.datasets.make_blobs(120, n_clusters=3)
truth = table.pop("label")
dashboard = sw.explore(table, random_state=0)
assert adjusted_rand_score(truth, dashboard.labels) > 0.95
dashboard.to_html(sys.argv[1])
"""


@pytest.fixture(scope="module")
def sources(clone):
    folder = clone()
    # The wheel is built from the sdist, as pip would do.
    subprocess.run([find_uv_bin(), "build", "--quiet"], cwd=folder, check=True)
    (wheel,), (sdist,) = (folder.glob(f"dist/*.{suffix}") for suffix in ("whl", "tar.gz"))
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{folder.as_uri()}"}


@pytest.fixture(scope="module")
def newest(environment, sources):
    """The dependencies that the wheel asks for; uv fetches them far faster than pip."""
    made = environment("newest")
    made.install("pip", sources["wheel"])
    return made


def assert_explore_works(environment, page):
    # The cache lies outside the package, so that it outlives reinstalling the same sources.
    cache = str(environment.home / "numba")
    environment.run("python", "-c", EXPLORE, page, NUMBA_CACHE_DIR=cache)
    assert page.stat().st_size > 500_000, "the page lacks the bundled scripts"


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_explore_runs_with_the_newest_dependencies(sources, newest, kind, tmp_path):
    for installed in newest.prefix.glob("lib/*/site-packages/swarmwidgets"):
        shutil.rmtree(installed)
    newest.pip_install("--no-deps", "--force-reinstall", sources[kind])
    assert_explore_works(newest, tmp_path / "page.html")


def test_everything_runs_with_the_oldest_dependencies(sources, environment, tmp_path):
    oldest = environment("oldest")
    project = ROOT / "pyproject.toml"
    oldest.install("--resolution", "lowest-direct", "--requirement", project, "--extra", "lab")
    oldest.install("--no-deps", sources["wheel"])

    requirements = tomllib.loads(project.read_text())["project"]["dependencies"]
    bounds = dict(re.match(r"([\w-]+)>=([\d.]+)", line).groups() for line in requirements)
    script = "import sys, importlib.metadata as m; print(*map(m.version, sys.argv[1:]))"
    versions = oldest.run("python", "-c", script, *bounds).split()
    for (name, bound), version in zip(bounds.items(), versions, strict=True):
        assert f"{version}.".startswith(f"{bound}."), f"{name} {bound} cannot be installed"

    oldest.run("python", ROOT / "binder" / "warm.py", NUMBA_CACHE_DIR=str(oldest.home / "numba"))
    assert_explore_works(oldest, tmp_path / "page.html")
