"""The row of stages, and what the guide says at each."""

import traitlets

from ...scenes.minima_lessons import LESSONS
from ..base.component import Component
from ..base.wire import Packed


class Guide(Component):
    """It shows each of ``_panels`` at the stages listed with it."""

    _renderer = traitlets.Unicode("minimaGuide").tag(sync=True)
    _stages = Packed([{"name": name, **lesson._asdict()} for name, lesson in LESSONS.items()])
    _panels = Packed(())
