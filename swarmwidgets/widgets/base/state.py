"""The one object that a dashboard's panels all read and write."""

from typing import Any

import traitlets

from ...scenes.palette import CLUSTER_COLOURS, NOISE_COLOUR
from .model import Model
from .wire import Packed
from .worker import Job, Worker


class State(Model):
    """What is on screen, and the worker that computes it."""

    status = traitlets.Unicode(help="One line on what is going on or was found.").tag(sync=True)
    progress = traitlets.Float(None, allow_none=True, help="0 to 1 while busy.").tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    notes = Packed((), help="Sentences on how the data was prepared.")
    palette = Packed({"clusters": CLUSTER_COLOURS, "noise": NOISE_COLOUR})

    def __init__(self, **traits: Any) -> None:
        self._worker = Worker(self.show_error)
        super().__init__(**traits)

    def run(self, job: Job, key: str = "") -> None:
        """Do ``job`` in the background, in place of any earlier one with the same key."""
        self._worker.submit(job, key)

    def wait(self) -> None:
        """Block until the results exist, and raise the worker's error if it failed."""
        try:
            self._worker.wait()
        except KeyboardInterrupt:
            self._worker.suspend()
            self.update(progress=None, status="Interrupted. Reading a result starts it again.")
            raise

    def show_error(self, error: Exception | None) -> None:
        if error is None:
            self.error = ""
        else:
            self.update(error=f"{type(error).__name__}: {error}", progress=None, status="")

    def disconnect(self) -> None:
        self._worker.suspend()
        super().disconnect()

    def reconnect(self) -> None:
        super().reconnect()
        self._worker.resume()


class Playback(traitlets.HasTraits):
    """Traits for a state whose run can be played back."""

    playing = traitlets.Bool(True).tag(sync=True)
    position = traitlets.Float(0, min=0, max=1, help="How far playback has come.").tag(sync=True)
    speed = traitlets.Float(1, min=0.05, max=20).tag(sync=True)
