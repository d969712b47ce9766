"""``sw.explore_minima``: a guided step-through of the clustered particle swarm."""

from collections.abc import Callable
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
import traitlets
from scipy.optimize import OptimizeResult

from ... import functions
from ...common.validation import check_count
from ...data.write import write_csv
from ...minima.objective import Objective
from ...scenes.function_map import function_relief
from ..base.component import Component, Download, Shared, command, download
from ..base.controls import Control, button, choice, menu, slider
from ..base.dashboard import Dashboard
from ..base.wire import Packed
from ..eigengap import SpectrumPanel
from .recording import EARLY_STEPS
from .stages import STAGES
from .state import OWN, MinimaState

if TYPE_CHECKING:
    import pyvista as pv

HEIGHT = 400
MAX_PARTICLES = 2048
MAX_STEPS = 300

SIGMA = slider(
    "sigma", "Width σ", "sigma_low", "sigma_high", log=True, hint="As a share of the box"
)
STEP = slider("step", "Step", 0, "n_steps", 1, hint="How far the swarm has come")
AFFINITY = choice("affinity", "Use", {"distance": "Distance", "gradient": "Gradients"}, True)


class Guide(Component):
    """The row of stages. It shows each of ``_panels`` at the stages listed with it."""

    _renderer = traitlets.Unicode("minimaGuide").tag(sync=True)
    _stages = Packed([{"name": name, **stage._asdict()} for name, stage in STAGES.items()])
    _panels = Packed(())


def _side_panels(state: MinimaState) -> dict[tuple[str, ...], Component]:
    def side(renderer: str, title: str, caption: str, *controls: Control) -> Component:
        words = {"title": title, "caption": caption}
        return Component(state, _renderer=renderer, controls=controls, height=HEIGHT, **words)

    methods = {"kmedoids": "k-medoids", "kmeans": "k-means", "fast-kmeans": "Fast k-means"}
    swarms = {"modified": "Modified", "standard": "Standard"}
    return {
        ("scatter", "swarm"): side(
            "swarmChart",
            "Gathering",
            "How many cells of a fine grid hold a particle. It falls as the swarm gathers.",
            choice("swarm", "Swarm", swarms, buttons=True, offline=True),
        ),
        ("gradients",): side(
            "neighbours",
            "Neighbours",
            "The chosen particle, close up. Fainter neighbours matter less.",
            slider("early_step", "Step", 0, "last_early_step", 1, offline=True),
            SIGMA,
        ),
        ("affinity",): side(
            "affinityMatrix",
            "Affinity matrix",
            "Particles are sorted by cluster. Go back to an early step to see blocks touch.",
            *(SIGMA, STEP, AFFINITY),
        ),
        ("eigenvalues",): SpectrumPanel(
            state,
            names=("Distance only", "With gradients"),
            choice="chosen_k",
            caption="Click to choose k. Try step 5 and a wider σ: gradients save the count.",
            controls=[SIGMA, STEP, AFFINITY],
            height=HEIGHT,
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
    }


class MinimaExplorer(Dashboard):
    """The stages of the clustered particle swarm on one function. Made by `explore_minima`.

    Attributes
    ----------
    result : scipy.optimize.OptimizeResult
        As from `find_minima`, for the settings on screen. Reading it waits until it exists.
    stage : str
        "scatter", "swarm", "gradients", "affinity", "eigenvalues", "centres", "minima" or
        "economical".
    n_clusters : int
        The k in use. Set ``chosen_k`` to override the eigengap, or to 0 to follow it again.
    """

    result = Shared(waits=True, read_only=True)
    n_clusters = Shared(waits=True, read_only=True)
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
    playing = Shared()
    position = Shared()
    speed = Shared()

    def __init__(self, state: MinimaState, **settings: Any) -> None:
        sides = _side_panels(state)
        for stages, panel in sides.items():
            panel.shown = state.stage in stages
        self.eigengap = sides["eigenvalues",]
        self.map = Component(state, _renderer="functionMap", title="Map", height=HEIGHT)
        listed = [{"stages": stages, "panel": panel} for stages, panel in sides.items()]
        self.guide = Guide(state, title="Stages", height=0, _panels=listed)
        cells: list[Any] = [(12, self.guide), (6, self.map), (6, list(sides.values()))]
        super().__init__(state, cells, **{"title": "All local minima"} | settings)
        self.follow(lambda _: self._arrange(), "variables")
        self._arrange()

    def _arrange(self) -> None:
        dimensions = len(self.state.variables)
        views = {"map": "Contours", "surface": "Surface"}
        view = [choice("view", "View", views, buttons=True, offline=True)] * (dimensions > 1)
        axes = [choice("x_axis", "Across", "variables"), choice("y_axis", "Up", "variables")]
        exports = menu(
            "Export",
            button("download_csv", "Minima (CSV)"),
            button("download_html", "Offline page (HTML)"),
        )
        self.controls = [
            choice("function", "Function", "functions"),
            *view,
            *axes * (dimensions > 2),
            button("restart", "New seed"),
            exports,
        ]
        self.map.caption = {
            1: "The function, with the particles on it.",
            2: "The function from above; valleys are blue.",
        }.get(dimensions, "A slice through the lowest point, with every particle projected on it.")

    @property
    def economical(self) -> OptimizeResult:
        """The result of the economical mode, which the last stage replays."""
        self.state.demand("replay")
        return self.state.economical

    def to_frame(self) -> pd.DataFrame:
        """The table of minima: one column per variable, then ``f`` and ``on_boundary``."""
        result = self.result
        names = [f"x{index + 1}" for index in range(result.xl.shape[1])]
        frame = pd.DataFrame(result.xl, columns=names)
        return frame.assign(f=result.funl, on_boundary=result.on_boundary)

    def to_pyvista(self) -> "pv.PolyData":
        """The surface on screen over the unit square, with its colours in the array ``"rgb"``."""
        self.state.wait()
        if self.state.ground["heights"].ndim == 1:
            raise ValueError("A function of one variable is a curve and has no surface.")
        return function_relief(self.state.ground["heights"]).raised(2.0)

    def to_html(self, path: str | PathLike[str]) -> None:
        """Write one offline page with every stage, both swarms and the surface."""
        self.state.demand("relief", "standard", "replay")
        super().to_html(path)

    @command
    def restart(self) -> None:
        self.seed += 1

    @command
    def download_csv(self) -> Download:
        return download("minima.csv", lambda path: write_csv(self.to_frame(), path))


def explore_minima(
    fun: Callable | None = None,
    bounds: Any = None,
    args: tuple = (),
    jac: Callable | bool | None = None,
    *,
    rng: Any = 0,
    vectorized: bool = False,
    n_particles: int | None = None,
    n_steps: int = 60,
    **settings: Any,
) -> MinimaExplorer:
    """Step through the clustered particle swarm as it finds every local minimum.

    Parameters
    ----------
    fun, bounds, args, jac, vectorized
        As for `find_minima`. With no ``fun``, Rastrigin's function is shown.
    rng : int, numpy.random.Generator or None
        An integer gives the result of ``find_minima(..., method="eigengap", rng=rng)``.
    n_particles : int, optional
        At most 2,048. By default 1,024, or 256 for one variable. The function is evaluated about
        45 times per particle, and 16,641 times for the map.
    n_steps : int
        How many moves the swarm makes; at most 300.
    **settings
        First values of the dashboard's traits, such as ``stage`` or ``view``.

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
    listed = [name for name, known in functions.ALL.items() if known is chosen and bounds is None]

    def own() -> Objective:
        return Objective(chosen, bounds, args, jac, vectorized)

    own()  # bad arguments fail here, not on the worker
    is_seed = isinstance(rng, int | np.integer)
    state = MinimaState(
        None if listed else own,
        listed[0] if listed else OWN,
        n_particles,
        seed=int(rng if is_seed else np.random.default_rng(rng).integers(2**31)),
        n_steps=n_steps,
        last_early_step=min(n_steps, EARLY_STEPS),
    )
    return MinimaExplorer(state, **settings)
