"""``sw.explore_minima``: a guided step-through of the clustered particle swarm."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from scipy.optimize import OptimizeResult

from ... import functions
from ...common.validation import check_count
from ...data.write import write_csv
from ...minima.barriers import BarrierTree
from ...minima.objective import Objective
from ...scenes.barriers import starting_level
from ...scenes.function_map import function_relief
from ...scenes.minima import EARLY_STEPS
from ...studies.minima.extension import economise, find_barriers
from ...studies.minima.settings import DEFAULT_BOUNDS, OWN, MinimaSettings
from ...studies.minima.study import MinimaSnapshot, barrier_inputs
from ...studies.stages import Stages
from ..base.component import Component, Download, Shared, command, download, result
from ..base.controls import Control, button, choice, form, menu, slider
from ..base.dashboard import Cell, Dashboard, export_menu
from ..base.state import Traits
from ..eigengap import SpectrumPanel, spectra
from .guide import Guide
from .state import MinimaState

if TYPE_CHECKING:
    import pyvista as pv

MAX_PARTICLES = 2048
MAX_STEPS = 300

SIGMA = slider(
    "sigma", "Width σ", "sigma_low", "sigma_high", log=True, hint="As a share of the box"
)
STEP = slider("step", "Step", 0, "n_steps", 1, hint="How far the swarm has come")
AFFINITY = choice("affinity", "Use", {"distance": "Distance", "gradient": "Gradients"}, True)
FORMULA = form(
    "formula",
    "Search",
    "type_formula",
    {
        "f =": (
            "sin(3*x) * cos(2*y) + (x^2 + y^2)/8",
            "Use + - * / ^, sin, exp, abs and the like.",
        ),
        "Bounds": (DEFAULT_BOUNDS, "For all variables, or for each in turn: (-5, 5), (0, 1)"),
        "Constraints": ("", "Optional, as in x^2 + y^2 <= 9; x + y >= -1"),
    },
)


class BothSpectra(SpectrumPanel):
    plot_titles = ("Distance only", "With gradients")

    def draw(self, snapshot: MinimaSnapshot, stage: Stages) -> Traits:
        if snapshot.spectra is None:
            return {}
        return {"_spectra": stage(spectra, *snapshot.spectra), "_most": snapshot.most_clusters}


class FunctionMap(Component):
    def draw(self, snapshot: MinimaSnapshot, stage: Stages) -> Traits:
        captions = {
            1: "The function, with the particles on it.",
            2: "The function from above; valleys are blue.",
        }
        slice_ = "A slice through the lowest point, with every particle projected on it."
        return {"caption": captions.get(snapshot.flight.dimensions, slice_)}


def _side_panels(state: MinimaState) -> dict[tuple[str, ...], Component]:
    def side(renderer: str, title: str, caption: str, *controls: Control) -> Component:
        words = {"title": title, "caption": caption}
        return Component(state, _renderer=renderer, controls=controls, height=0, **words)

    methods = {"kmedoids": "k-medoids", "kmeans": "k-means", "fast-kmeans": "Fast k-means"}
    swarms = {"modified": "Modified", "standard": "Standard"}
    return {
        ("scatter", "swarm"): side(
            "swarmChart",
            "Gathering",
            "How many cells of a fine grid hold a particle. It falls as the swarm gathers.",
            choice("swarm", "Swarm", swarms, buttons=True, offline=True),
            slider("global_pull", "Global pull", 0, 2.5, 0.01, hint="To the best point of all"),
            slider("own_pull", "Own pull", 0, 2.05, 0.05, hint="Back to a particle's own best"),
            slider("gradient_pull", "Gradient pull", 0, 4, 0.05, hint="Downhill"),
            slider("damping", "χ", 0, 1, 0.01, hint="The share of its velocity that it keeps"),
        ),
        ("gradients",): side(
            "neighbours",
            "Neighbours",
            "The chosen particle, close up. Fainter neighbours matter less.",
            slider("early_step", "Step", 0, min(state.n_steps, EARLY_STEPS), 1, offline=True),
            SIGMA,
        ),
        ("affinity",): side(
            "affinityMatrix",
            "Affinity matrix",
            "Particles are sorted by cluster. Go back to an early step to see blocks touch.",
            *(SIGMA, STEP, AFFINITY),
        ),
        ("eigenvalues",): BothSpectra(
            state,
            title="Eigenvalues",
            caption="Click to choose k. Try step 5 and a wider σ: gradients save the count.",
            controls=[SIGMA, STEP, AFFINITY],
            height=0,
        ),
        ("centres",): side(
            "growthChart",
            "Clustering error",
            "Every centre lowers the error. It reaches zero when each clump has its own.",
            choice("clustering", "Global", methods, buttons=True),
        ),
        ("minima",): side("minimaTable", "Minima", "Verified local minima, lowest first."),
        ("economical",): side(
            "replayChart",
            "Calls",
            "Minima verified against calls. The long flat end is the search making sure.",
        ),
        ("barriers",): side(
            "barrierTree",
            "Barrier tree",
            "",
        ),
    }


class MinimaExplorer(Dashboard):
    """The stages of the clustered particle swarm on one function. Made by `explore_minima`.

    Attributes
    ----------
    result : scipy.optimize.OptimizeResult
        As from `find_minima`, for the settings and the stage on screen. Reading it waits.
    stage : str
        "scatter", "swarm", "gradients", "affinity", "eigenvalues", "centres", "minima",
        "economical" or "barriers".
    formula : str, or tuple of str
        A typed function, and optionally its bounds and constraints. Setting it shows it.
    water_level : float or None
        Where the barrier tree is cut. None is about halfway up its passes.
    n_clusters : int
        The k in use. Set ``chosen_k`` to override the eigengap, or to 0 to follow it again.
    """

    n_clusters = result()
    result = result()
    chosen_k = Shared()
    function = Shared()
    seed = Shared()
    stage = Shared()
    view = Shared()
    x_axis = Shared()
    y_axis = Shared()
    swarm = Shared()
    early_step = Shared()
    step = Shared()
    sigma = Shared()
    affinity = Shared()
    clustering = Shared()
    particle = Shared()
    minimum = Shared()
    formula = Shared()
    damping = Shared()
    own_pull = Shared()
    global_pull = Shared()
    gradient_pull = Shared()
    water_level = Shared()
    playing = Shared()
    position = Shared()
    speed = Shared()

    def __init__(self, state: MinimaState, **settings: Any) -> None:
        sides = _side_panels(state)
        for stages, panel in sides.items():
            panel.shown = state.stage in stages
        self.eigengap = sides["eigenvalues",]
        self.map = FunctionMap(state, _renderer="functionMap", title="Map", height=0)
        listed = [{"stages": stages, "panel": panel} for stages, panel in sides.items()]
        self.guide = Guide(state, title="Stages", height=0, _panels=listed)
        cells = [Cell(12, self.guide), Cell(6, self.map), Cell(6, list(sides.values()))]
        traits: Traits = {
            "title": "All local minima",
            "controls": _controls(state.settings.functions, 2),
        } | settings
        super().__init__(state, cells, "auto 1fr", **traits)

    def draw(self, snapshot: MinimaSnapshot, stage: Stages) -> Traits:
        # Only a new function may rebuild the controls, which takes the keyboard's focus away.
        return {
            "controls": stage(_controls, snapshot.settings.functions, snapshot.flight.dimensions)
        }

    @property
    def economical(self) -> OptimizeResult:
        """The result of the economical mode, which the last stage replays."""
        settings = self.state.wait().settings
        return self.state.stages(economise, settings.problem, settings.seed).result

    @property
    def _tree(self) -> BarrierTree:
        snapshot, stage = self.state.wait(), self.state.stages
        economy = stage(economise, snapshot.settings.problem, snapshot.settings.seed)
        return stage(find_barriers, *barrier_inputs(snapshot, economy))[0]

    @property
    def barriers(self) -> pd.DataFrame:
        """The passes of the barrier tree, lowest first.

        Each has its place, its height ``f``, the rows ``first`` and ``second`` of
        ``economical.xl`` on its two sides, and whether it is an exact ``saddle``.
        """
        names = self.state.wait().settings.names
        rows = [
            (*way.place, way.height, way.first, way.second, way.is_saddle)
            for way in self._tree.passes
        ]
        return pd.DataFrame(rows, columns=[*names, "f", "first", "second", "saddle"])

    @property
    def lakes(self) -> np.ndarray:
        """For each minimum of the tree, the lowest one in its lake, or -1 above the water."""
        tree = self._tree
        return tree.lakes(starting_level(tree) if self.water_level is None else self.water_level)

    def to_frame(self) -> pd.DataFrame:
        """The table of minima: one column per variable, then ``f`` and ``on_boundary``."""
        snapshot = self.state.wait()
        found = snapshot.result
        frame = pd.DataFrame(found.xl, columns=snapshot.settings.names)
        return frame.assign(f=found.funl, on_boundary=found.on_boundary)

    def to_pyvista(self) -> "pv.PolyData":
        """The surface on screen over the unit square, with its colours in the array ``"rgb"``."""
        heights = self.state.wait().pictures["ground"]["heights"]
        if heights.ndim == 1:
            raise ValueError("A function of one variable is a curve and has no surface.")
        return function_relief(heights).raised(2.0)

    @command
    def restart(self) -> None:
        self.seed += 1

    @command
    def download_csv(self) -> Download:
        return download("minima.csv", lambda path: write_csv(self.to_frame(), path))

    @command
    def download_barriers(self) -> Download:
        return download("barriers.csv", lambda path: write_csv(self.barriers, path))

    @command
    def type_formula(self, *texts: str) -> None:
        self.formula = texts


def _controls(names: list[str], dimensions: int) -> list[Control]:
    views = {"map": "Contours", "surface": "Surface"}
    axes = [choice("x_axis", "Across", "variables"), choice("y_axis", "Up", "variables")]
    return [
        choice("function", "Function", names),
        menu("Formula", FORMULA),
        *[choice("view", "View", views, buttons=True, offline=True)] * (dimensions > 1),
        *axes * (dimensions > 2),
        button("restart", "New seed"),
        export_menu(
            button("download_csv", "Minima (CSV)"), button("download_barriers", "Passes (CSV)")
        ),
    ]


def explore_minima(
    fun: Callable | None = None,
    bounds: Any = None,
    args: tuple = (),
    jac: Callable | bool | None = None,
    *,
    constraints: Any = (),
    x0: Any = None,
    rng: Any = 0,
    vectorized: bool = False,
    n_particles: int | None = None,
    n_steps: int = 60,
    **settings: Any,
) -> MinimaExplorer:
    """Step through the clustered particle swarm as it finds every local minimum.

    Parameters
    ----------
    fun, bounds, args, jac, constraints, x0, vectorized
        As for `find_minima`. With no ``fun``, Rastrigin's function is shown.
    rng : int, numpy.random.Generator or None
        An integer gives the result of ``find_minima(..., method="eigengap", rng=rng)``.
    n_particles : int, optional
        At most 2,048. By default 1,024, or 256 for one variable. The function is evaluated about
        45 times per particle, and 16,641 times for the map.
    n_steps : int
        How many moves the swarm makes; at most 300.
    **settings
        First values of the dashboard's traits, such as ``stage``, ``view`` or ``formula``.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> explorer = sw.explore_minima(sw.functions.ackley)
    >>> explorer.n_clusters, len(explorer.to_frame())
    (25, 25)
    """
    check_count("n_steps", n_steps, 1, MAX_STEPS)
    if n_particles is not None:
        check_count("n_particles", n_particles, 2, MAX_PARTICLES)
    chosen = functions.rastrigin if fun is None else fun
    listed = [name for name, known in functions.ALL.items() if known is chosen]
    is_listed = listed and bounds is None and x0 is None and not constraints

    def own() -> Objective:
        return Objective(chosen, bounds, args, jac, vectorized, constraints=constraints, x0=x0)

    own()  # bad arguments fail here, not on the worker
    problem, function = (None, listed[0]) if is_listed else (own, OWN)
    first = MinimaSettings(problem, function, n_particles, n_steps).changed(seed=rng)
    MinimaExplorer.check_names(settings)
    asked = {name: settings.pop(name) for name in vars(first) if name in settings}
    return MinimaExplorer(MinimaState(first.changed(**asked)), **settings)
