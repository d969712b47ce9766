"""A bounded record of a swarm's run, timed for playback."""

import uuid
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from ..dbs.swarm.pswarm import SwarmFrame

MOST_FRAMES = 80
MOST_BYTES = 16_000_000
STEPS = 2**16


def sweep_times(count: int) -> NDArray[np.float64]:
    """When each sweep is shown. The first ones decide most, so they get the most time."""
    return 0.42 * np.arange(count) ** 0.6


@dataclass(eq=False)
class Film:
    """The figures of every sweep, and the positions of as many as fit.

    Attributes
    ----------
    sweeps : list of tuples
        Radius, reach, payoff and whether it is an equilibrium.
    frames : dict
        Positions by sweep, as 16-bit fractions of the grid.
    """

    grid_shape: tuple[int, int]
    sweeps: list[tuple[float, ...]] = field(default_factory=list)
    frames: dict[int, NDArray[np.uint16]] = field(default_factory=dict)
    run: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def still(cls, positions: NDArray[Any], grid_shape: tuple[int, int]) -> "Film":
        """A map that no swarm made."""
        film = cls(grid_shape)
        film.frames[0] = film._shrink(positions)
        return film

    def add(self, frame: "SwarmFrame") -> None:
        positions = self.frames[len(self.sweeps)] = self._shrink(frame.positions + 0.5)
        self.sweeps.append((frame.radius, frame.reach, frame.payoff, frame.equilibrium))
        if len(self.frames) > max(3, min(MOST_FRAMES, MOST_BYTES // positions.nbytes)):
            kept = list(self.frames)
            times = sweep_times(len(self.sweeps))[kept]
            del self.frames[kept[1 + int(np.argmin(times[2:] - times[:-2]))]]

    def positions(self, sweep: int) -> tuple[int, NDArray[np.float64]]:
        """The kept sweep nearest to ``sweep``, and its positions on the grid."""
        frames = dict(self.frames)
        nearest = min(frames, key=lambda kept: abs(kept - sweep))
        return nearest, frames[nearest] / STEPS * self.grid_shape

    def arrays(self, complete: bool) -> dict[str, Any]:
        """What the browser plays: all frames or, while the swarm runs, only the newest."""
        kept = list(self.frames) if complete else list(self.frames)[-1:]
        radius, reach, payoff, equilibrium = np.reshape(self.sweeps, (-1, 4)).T
        return {
            "run": self.run,
            "complete": complete,
            "grid": self.grid_shape,
            "frames": [{"sweep": sweep, "positions": self.frames[sweep]} for sweep in kept],
            "times": sweep_times(max(1, len(self.sweeps))),
            "radius": radius,
            "reach": reach,
            "payoff": payoff,
            "equilibrium": equilibrium > 0,
        }

    def _shrink(self, positions: NDArray[Any]) -> NDArray[np.uint16]:
        return (positions * (STEPS / np.array(self.grid_shape))).astype(np.int32).astype(np.uint16)
