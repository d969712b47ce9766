"""The swarm, live and replayed."""

from os import PathLike
from typing import Any, ClassVar

import numpy as np
import traitlets

from ...scenes.point_colours import point_palette
from ...scenes.swarm import scent_picture, write_gif
from ..base.component import Shared, command
from ..base.controls import button
from .panel import COLOUR_BY, SwarmPanel


class SwarmView(SwarmPanel):
    """The swarm organizing itself on its torus, with its payoff curve.

    Takes a table and the keywords of `explore`, or another component, whose state it shares.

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
    defaults: ClassVar = {
        "title": "Swarm",
        "caption": "Each dot is a row seeking similar rows. Click one to see why it moves.",
        "controls": [COLOUR_BY, button("restart", "New seed")],
    }

    @command
    def scent(self, bot: int, sweep: int) -> dict[str, Any] | None:
        """What ``bot`` smells after ``sweep``, and where it would be best off."""
        from ...dbs.space import make_space
        from ...dbs.swarm.scent import scent_field

        drawn = self.state.drawn
        values = drawn.prepared.values
        if not (film := drawn.film).sweeps:
            return None
        space = make_space(values, drawn.settings.metric) if drawn.draft else drawn.map.space
        sweep, positions = film.positions(sweep)
        radius, scent = film.sweeps[sweep][0], drawn.settings.scent
        field = scent_field(space, positions, film.grid_shape, radius, bot, scent)
        return scent_picture(field, positions, film.grid_shape, bot)

    def to_gif(self, path: str | PathLike[str], width: int = 480) -> None:
        """Write the whole run as an animated GIF, in the colours on screen."""
        snapshot = self.state.wait()
        shown = snapshot.frames
        frames = np.array([frame["positions"] for frame in shown["frames"]]) / 2**16
        times = shown["times"][[frame["sweep"] for frame in shown["frames"]]]
        codes, colours = point_palette(snapshot.labels, snapshot.paint)
        write_gif(path, frames, times, shown["grid"], codes, colours, width)
