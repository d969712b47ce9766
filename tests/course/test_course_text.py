import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from benchmarks.harness import ROOT
from benchmarks.notebooks import NOTEBOOKS
from tests.course.lessons import cells, exercises, prose

each_lesson = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@each_lesson
def test_links_stay_in_the_courses_folder(path):
    """JupyterLab may have that folder as its root."""
    targets = re.findall(r"\]\((?!https://)([^)#]*)", prose(path))
    assert set(targets) <= {lesson.name for lesson in NOTEBOOKS}


@each_lesson
def test_exercises_are_numbered_in_order_and_each_has_an_answer(path):
    asked = re.findall(r"^\*\*(\d+)\.\*\*", prose(path), re.MULTILINE)
    assert asked
    assert list(map(int, asked)) == list(exercises(path)) == list(range(1, len(asked) + 1))


@pytest.fixture
def project(tmp_path):
    for folder in ("notebooks", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def write_handouts(project, *arguments):
    command = [sys.executable, "tools/handouts.py", *arguments]
    return subprocess.run(command, cwd=project, capture_output=True, text=True)


def test_handouts_lose_the_answers_and_nothing_else(project):
    assert write_handouts(project).returncode == 0
    for lesson in NOTEBOOKS:
        handout = project / "handouts" / lesson.name
        nbformat.validate(nbformat.read(handout, 4))
        assert cells(handout, "code") == cells(lesson, "code")
        outside = re.split("</?details>", prose(lesson))[::2]
        assert prose(handout).split() == "".join(outside).split()


def test_handouts_hold_nothing_of_a_teachers_run(project):
    tour = project / "notebooks" / NOTEBOOKS[0].name
    notebook = nbformat.read(tour, 4)
    notebook.cells[1].outputs = [nbformat.v4.new_output("stream", text="a giveaway")]
    notebook.metadata.widgets = {"state": "a giveaway"}
    nbformat.write(notebook, tour)
    write_handouts(project, "week/1")
    assert "giveaway" not in (project / "week/1" / tour.name).read_text(encoding="utf-8")


def test_handouts_never_replace_the_course(project):
    assert "would lose its answers" in write_handouts(project, "notebooks").stderr
    assert exercises(project / "notebooks" / NOTEBOOKS[0].name)
