"""Run a lesson's own cells, and the code in its exercises."""

import re
from types import SimpleNamespace

import nbformat

from benchmarks.notebooks import NOTEBOOKS
from swarmwidgets.widgets.base.component import Component


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def prose(path):
    return "\n\n".join(cells(path, "markdown"))


def exercises(path):
    """Each exercise's text with its answer, by number."""
    found = re.findall(r"^\*\*(\d+)\.\*\*(.*?</details>)", prose(path), re.DOTALL | re.MULTILINE)
    return {int(number): text for number, text in found}


class Lesson(SimpleNamespace):
    """The lesson's variables after Run All, as attributes."""

    def __init__(self, number):
        super().__init__(_path=NOTEBOOKS[number - 1], display=print)
        for source in cells(self._path, "code"):
            self.run(source)

    def run(self, source):
        exec(source, vars(self))

    def solve(self, exercise):
        """Run the code of an exercise and of its answer."""
        blocks = re.findall(r"```python\n(.*?)```", exercises(self._path)[exercise], re.DOTALL)
        assert blocks
        self.run("\n".join(blocks))

    def components(self):
        return [value for value in vars(self).values() if isinstance(value, Component)]

    def assert_names_controls(self, *labels):
        """Each label stands out in the text, and is on a control or panel of this lesson."""
        panels = []
        for whole in self.components():
            whole.wait()
            panels += whole.walk()
        shown = {panel.title for panel in panels}
        shown |= {label for panel in panels for label in _labels(panel.controls)}
        text = prose(self._path)
        assert [label for label in labels if label not in shown] == []
        assert [label for label in labels if f"{label}*" not in text] == []

    def close(self):
        for component in self.components():
            component.close()


def _labels(controls):
    for control in controls:
        yield control["label"]
        yield from _labels(control.get("items", ()))
        for choice in control.get("choices", ()):
            if isinstance(choice, tuple | list):
                yield choice[1]
