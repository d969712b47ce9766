"""The laboratory's panels and controls."""

from typing import ClassVar

from ...scenes.lab import CURVES
from ...studies.lab.settings import FEWEST_CELLS, MOST_CELLS, MOST_TRIALS, PRESETS
from ..base.component import Component
from ..base.controls import button, choice, slider, toggle
from ..base.dashboard import export_menu
from ..base.wire import Packed
from .state import SEEDS_PER_CLICK, LabState

_PRESETS = {name: name.capitalize() for name in PRESETS}
_METRICS = ["euclidean", "cityblock", "chebyshev", "cosine"]
HEADER = [
    button("start_again", "Start again", hint="From the same seed"),
    button("restart", "New seed"),
    choice("preset", "Preset", _PRESETS, other="Your own"),
    choice("rival", "Beside it", {None: "Nothing", **_PRESETS}, other="Your own"),
    button("repeat_seeds", f"Repeat × {SEEDS_PER_CLICK}", hint="These rules from several seeds"),
    export_menu(button("download_history", "History (CSV)")),
]


class SwarmBench(Component):
    """The main swarm from above, with the player that drives all panels."""

    _swarm = Packed(0)
    defaults: ClassVar = {
        "_renderer": "labSwarm",
        "title": "Swarm",
        "caption": "Drag a bot, or lasso some and drag those.",
        "height": 0,
        "controls": [
            button("pin", "Pin", when="selection", hint="Hold the selected bots where they are"),
            button("pin", "Release", False),
            button("shake", "Shake"),
        ],
    }


class RivalView(Component):
    _swarm = Packed(1)
    defaults: ClassVar = {
        "_renderer": "labSwarm",
        "title": "Beside it",
        "caption": "Same seed, fixed rules.",
        "height": 0,
    }


def live_landscape(state: LabState) -> Component:
    caption = "High where neighbours on the grid are unlike."
    return Component(state, _renderer="labLandscape", title="Landscape", caption=caption, height=0)


class Curves(Component):
    _titles = Packed(CURVES)
    defaults: ClassVar = {"_renderer": "labCurves", "title": "By sweep", "height": 0}


class RuleBoard(Component):
    defaults: ClassVar = {
        "_renderer": "labRules",
        "title": "Rules",
        "caption": "They take effect at once.",
        "height": 0,
        "controls": [
            slider(
                "radius",
                "Radius",
                1,
                "widest",
                0.5,
                auto="radius_now",
                hint="How far bots smell, in cells",
            ),
            slider("trials", "Trials", 1, MOST_TRIALS, 1, hint="Cells that a bot tries in a turn"),
            slider(
                "jump", "Jump range", 1, "widest", 1, auto="widest", hint="How far those cells lie"
            ),
            slider(
                "at_once",
                "Moving at once",
                0,
                1,
                0.05,
                auto=0,
                hint="The share of bots that choose together",
            ),
            slider(
                "random_moves",
                "Random moves",
                0,
                1,
                0.01,
                hint="The chance of jumping without smelling",
            ),
            slider("cells_per_bot", "Cells per bot", FEWEST_CELLS, MOST_CELLS, 0.05, auto=5),
            choice("scent", "Scent", {"walk": "Walk", "plain": "Plain"}, buttons=True),
            choice("metric", "Distance", _METRICS, other="other"),
            toggle("torus", "Torus", hint="Opposite edges meet. Without it, they are walls."),
        ],
    }
