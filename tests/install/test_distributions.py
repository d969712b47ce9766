"""Each way of installing gives a package that works outside the checkout, without node."""

import re
import shutil
import subprocess
import tomllib

import pytest
from uv import find_uv_bin

import swarmwidgets as sw
from benchmarks.harness import ROOT

# They share one environment, so they must share a worker.
pytestmark = pytest.mark.xdist_group("distributions")


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """One table in every format that is read."""
    folder = tmp_path_factory.mktemp("samples")
    table = sw.datasets.make_blobs(120, n_clusters=3).round(3)
    for ending in "csv", "csv.gz", "csv.bz2", "csv.xz":
        table.to_csv(folder / f"table.{ending}", index=False)
    table.to_csv(folder / "table.tsv", index=False, sep="\t", decimal=",", encoding="utf-16")
    for ending in "xlsx", "ods":
        table.to_excel(folder / f"table.{ending}", index=False)
    table.to_parquet(folder / "table.parquet")
    rows = table.to_csv(index=False, sep="\t")
    (folder / "table.lrn").write_text(f"% 120\n% 4\n% 1\t1\t1\t3\n% {rows}")
    return folder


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


def assert_everything_works(environment, samples, folder):
    # The cache lies outside the package, so that it outlives reinstalling the same sources.
    cache = str(environment.home / "numba")
    script = shutil.copy(ROOT / "tests" / "install" / "everything.py", environment.home)
    environment.run("python", script, samples, folder, NUMBA_CACHE_DIR=cache)
    sizes = {path.name: path.stat().st_size for path in folder.iterdir()}
    assert min(sizes.values()) > 1000
    assert sizes["swarm.html"] > 500_000, "the page lacks the bundled scripts"


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_everything_runs_with_the_newest_dependencies(sources, newest, samples, kind, tmp_path):
    for installed in newest.prefix.glob("lib/*/site-packages/swarmwidgets"):
        shutil.rmtree(installed)
    newest.pip_install("--no-deps", "--force-reinstall", sources[kind])
    assert_everything_works(newest, samples, tmp_path)


def test_a_change_in_another_file_reaches_the_cached_kernels(newest):
    script = "import swarmwidgets as sw; print(sw.Pswarm(random_state=0).fit_transform(ROWS).sum())"
    script = script.replace("ROWS", "sw.datasets.make_blobs(120)")
    cache = {"NUMBA_CACHE_DIR": str(newest.home / "numba")}
    before = newest.run("python", "-c", script, **cache)
    (moves,) = newest.prefix.glob("lib/*/site-packages/swarmwidgets/dbs/swarm/moves.py")
    source = moves.read_text()
    # uv links installed files to its cache, which must not change with them.
    moves.unlink()
    moves.write_text(re.sub(r"FAR_EVERY = \d+", "FAR_EVERY = 4", source))
    after = newest.run("python", "-c", script, **cache)
    moves.write_text(source)
    assert after != before


def test_everything_runs_with_the_oldest_dependencies(sources, environment, samples, tmp_path):
    oldest = environment("oldest")
    project = ROOT / "pyproject.toml"
    oldest.install("--resolution", "lowest-direct", "--requirement", project)
    oldest.install("--no-deps", sources["wheel"])

    requirements = tomllib.loads(project.read_text())["project"]["dependencies"]
    bounds = dict(re.match(r"([\w-]+)>=([\d.]+)", line).groups() for line in requirements)
    script = "import sys, importlib.metadata as m; print(*map(m.version, sys.argv[1:]))"
    versions = oldest.run("python", "-c", script, *bounds).split()
    for (name, bound), version in zip(bounds.items(), versions, strict=True):
        assert f"{version}.".startswith(f"{bound}."), f"{name} {bound} cannot be installed"

    oldest.run("python", ROOT / "binder" / "warm.py", NUMBA_CACHE_DIR=str(oldest.home / "numba"))
    assert_everything_works(oldest, samples, tmp_path)
