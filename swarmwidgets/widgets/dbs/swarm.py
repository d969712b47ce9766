"""The swarm, live and replayed."""

from os import PathLike
from typing import Any

import numpy as np
import traitlets

from ...scenes.swarm import scent_picture, write_gif
from ..base.component import Component, Shared, command
from ..base.controls import button
from .controls import COLOUR_BY
from .state import state_for


class SwarmView(Component):
    """The swarm organizing itself on its torus, with its payoff curve.

    Parameters
    ----------
    source : table, path, or another component
        A component shares its swarm, labels and selection with this one.
    **options
        The settings of :func:`swarmwidgets.explore`, and any trait.

    Examples
    --------
    >>> import swarmwidgets as sw
    >>> view = sw.SwarmView(sw.datasets.make_rings(), speed=0.5)
    """

    _renderer = traitlets.Unicode("swarm").tag(sync=True)
    legend = traitlets.Bool(True).tag(sync=True)
    bot = traitlets.Int(-1, min=-1, help="The row whose scent field is shown.").tag(sync=True)
    playing = Shared()
    position = Shared()
    speed = Shared()
    colour_by = Shared()
    selection = Shared()
    hover = Shared()
    n_clusters = Shared(waits=True)
    labels = Shared(waits=True, read_only=True)

    def __init__(self, source: Any, **options: Any) -> None:
        state = state_for(source, options)
        defaults = {
            "title": "Swarm",
            "caption": "Each dot is a row seeking similar rows. Click one to see why it moves.",
            "controls": [COLOUR_BY, button("restart", "New seed")],
        }
        super().__init__(state, **defaults | options)

    @command
    def scent(self, bot: int, sweep: int) -> dict[str, Any] | None:
        """What ``bot`` smells after ``sweep``, and where it would be best off."""
        from ...dbs.swarm.scent import scent_field

        film, space = self.state.film, self.state.space()
        if not film.sweeps:
            return None
        sweep, positions = film.positions(sweep)
        field = scent_field(space, positions, film.grid_shape, film.sweeps[sweep][0], bot)
        return scent_picture(field, positions, film.grid_shape, bot)

    def to_gif(self, path: str | PathLike[str], width: int = 480) -> None:
        """Write the whole run as an animated GIF, in the clusters' colours."""
        labels = self.labels
        shown = self.state.film.arrays(complete=True)
        frames = np.array([frame["positions"] for frame in shown["frames"]]) / 2**16
        times = shown["times"][[frame["sweep"] for frame in shown["frames"]]]
        write_gif(path, frames, times, shown["grid"], labels, width)
