"""The one path from a dashboard's settings to its screen. See docs/architecture.md."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

import traitlets

from ...common.steps import Stepper, Steps, finish
from ...scenes.palette import CLUSTER_COLOURS, NOISE_COLOUR
from ...studies.base import Settings, Snapshot, Status
from ...studies.stages import Stages
from .model import Model
from .wire import Packed
from .worker import Worker

# Work that has shown nothing yet runs this long before it gives way, or a drag would starve it.
PATIENCE_SECONDS = 0.25
STATUS_SECONDS = 0.15
_INTERRUPTED = {
    "status": "Interrupted. Reading a result starts it again.",
    "headlines": None,
    "progress": None,
}

Traits = dict[str, Any]


class State(Model):
    """Holds the settings, runs the study on them, and publishes its snapshots.

    A trait named like a setting shows the value asked for or, if that is open, the one used.
    """

    study: ClassVar[Callable[[Any, Stages, Any], Steps[Any]]]
    asked_together: ClassVar[tuple[str, ...]] = ()
    """Moving the control of one of these settings holds the others where they are shown."""

    status = traitlets.Unicode("Starting. The very first run compiles for a while.").tag(sync=True)
    headlines = Packed(help="The status for each value of a trait that the browser may change.")
    progress = Packed(0.0, help="0 to 1 while busy, else None.")
    error = traitlets.Unicode().tag(sync=True)
    notes = Packed((), help="Sentences on how the data was prepared.")
    palette = Packed({"clusters": CLUSTER_COLOURS, "noise": NOISE_COLOUR})
    _requests = Packed(0, help="Rises when work begins, so that the browser asks for news.")

    def __init__(self, settings: Settings, prepared: Any = None, stage: Stages | None = None):
        self.settings: Any = settings
        self.stages = stage or Stages()
        self.panels: list[Any] = []
        self.drawn: Any = None
        self.finished: Any = None
        self.method_notes = prepared.method_notes if prepared else []
        self._outcome: tuple[Settings | None, Exception | None] = None, None
        self._lock = threading.RLock()
        self._worker = Worker(self._catch_up, self._rest)
        super().__init__(notes=prepared.notes if prepared else ())
        self.update(**self._shown_settings())

    def screen(self, snapshot: Any, stage: Stages) -> Traits:
        """The traits that show a snapshot."""
        notes = snapshot.prepared.notes if snapshot.prepared else ()
        return {"status": snapshot.headline, "progress": snapshot.progress, "notes": notes}

    def cue(self, previous: Any, snapshot: Any) -> Traits:
        """What else changes on going from one snapshot to the next, such as playback."""
        return {}

    def page(self, snapshot: Any, stage: Stages) -> Traits:
        """The traits of an exported page."""
        return self.screen(snapshot, stage)

    def ask(self, **values: Any) -> None:
        """Change settings or other traits. A setting that is refused changes nothing."""
        with self._changing():
            self._ask(values)

    def start_over(self, settings: Settings) -> None:
        """Replace all the settings."""
        with self._changing():
            self._adopt(settings)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take changes from the browser."""
        with self._changing():
            super().set_state(sync_data)
            names = {*sync_data} & {*vars(self.settings), "selection"}
            if names & set(self.asked_together):
                names |= set(self.asked_together)
            try:
                self._ask({name: getattr(self, name) for name in names})
            except ValueError as error:
                self.update(error=str(error), **self._shown_settings())

    def value(self, name: str, is_result: bool = False) -> Any:
        """What Python reads for a setting, a result or another trait. It does not wait."""
        if is_result:
            return getattr(self.finished, name, None)
        if name in vars(self.settings):
            return self._shown(name, self.finished, getattr(self.settings, name))
        return getattr(self, name)

    def refresh(self) -> None:
        """Bring the snapshot and every panel up to date, in the background."""
        with self._lock:
            self._worker.request()
            self._requests += 1

    def wait(self) -> Any:
        """The snapshot of the newest settings, or the error that they led to."""
        if self._wait(lambda: self._outcome[0] is self.settings):
            settings, error = self._outcome
            if failure := error if settings is self.settings else self._worker.failure:
                raise failure
        return self.finished

    def settle(self) -> None:
        """Block until the panels are drawn too. Errors stay on the screen."""
        self._wait(bool)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def summary(self) -> list[str]:
        """Lines that stand in for the pictures where no widget can be shown."""
        is_current = self.finished and self.finished.settings is self.settings
        if not is_current:
            return [self.error or "Run the notebook to see it.", *self.method_notes]
        return [self.finished.headline, *getattr(self.finished.prepared, "method_notes", ())]

    def attach(self, panel: Any) -> None:
        self.reconnect()
        self.panels = [*self.panels, panel]
        self.refresh()

    def detach(self, panel: Any) -> None:
        self.panels = [other for other in self.panels if other is not panel]
        if not self.panels:
            self._worker.suspend()
            self.disconnect()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock, self.hold_sync():
            yield
        # Users' observers may wait for the worker, so they run once the lock is free.
        for panel in self.panels:
            with self._lock:
                changes = panel.changes()
            for change in changes:
                panel.notify_change(change)

    def _ask(self, values: Traits) -> None:
        asked = {name: value for name, value in values.items() if name in vars(self.settings)}
        if asked:
            self._adopt(self.settings.changed(**asked))
        self.update(**{name: value for name, value in values.items() if name not in asked})
        if "selection" in values:
            self.refresh()

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.update(**self._shown_settings())
        self.refresh()

    def _shown(self, name: str, snapshot: Snapshot | None, otherwise: Any) -> Any:
        settings = self.settings
        if snapshot and (snapshot.settings is settings or settings.is_open(name)):
            return snapshot.used.get(name, otherwise)
        return otherwise

    def _shown_settings(self) -> Traits:
        shown = {}
        for name in filter(self.has_trait, vars(self.settings)):
            source = self if self.settings.is_open(name) else self.settings
            shown[name] = self._shown(name, self.drawn, getattr(source, name))
        return shown

    def _wait(self, until: Callable[[], bool]) -> bool:
        try:
            return self._worker.wait(until)
        except KeyboardInterrupt:
            self._worker.suspend()
            self.update(**_INTERRUPTED)
            raise

    def _catch_up(self) -> Steps[None]:
        settings = self.settings
        if self._outcome[0] is not settings:
            try:
                self.finished, error = (yield from self._compute(settings)), None
            except Exception as failure:
                error = failure
            with self._reporting():
                if error:
                    raise error
                self._publish(self.finished)
            self._outcome = settings, error
            self._worker.wake_waiters()
        if self.finished:
            self._draw_quickly(self.finished)
            for panel in self.panels:
                yield
                yield from self._draw(panel, panel.draw_slowly, self.finished)

    def _compute(self, settings: Settings) -> Steps[Snapshot]:
        gives_way_at, status_due = time.monotonic() + PATIENCE_SECONDS, 0.0
        for step in (study := Stepper(type(self).study(settings, self.stages, self.drawn))):
            with self._reporting():
                if isinstance(step, Snapshot):
                    gives_way_at = 0.0
                    self._publish(step)
                    self._draw_quickly(step)
                elif isinstance(step, Status) and time.monotonic() > status_due:
                    status_due = time.monotonic() + STATUS_SECONDS
                    self.update(status=step.text, progress=step.progress, error="")
            if time.monotonic() > gives_way_at:
                yield
        return study.result

    def _publish(self, snapshot: Snapshot) -> None:
        traits = self.screen(snapshot, self.stages)
        with self._changing():
            previous, self.drawn = self.drawn, snapshot
            self.update(**traits | self.cue(previous, snapshot) | self._shown_settings(), error="")

    def _draw_quickly(self, snapshot: Snapshot) -> None:
        for panel in self.panels:
            finish(self._draw(panel, panel.draw, snapshot))

    def _draw(self, panel: Any, draw: Callable[..., Any], snapshot: Snapshot) -> Steps[None]:
        if panel.is_due:
            with self._reporting(panel):
                traits = draw(snapshot, panel.stages)
                panel.update(**(yield from traits) if isinstance(traits, Generator) else traits)

    @contextmanager
    def _reporting(self, panel: Any = None) -> Iterator[None]:
        """Show an error and go on. Showing it may fail too, which must not stop the work."""
        try:
            yield
        except Exception as error:
            if panel:
                panel.failure = self.settings, error
            with suppress(Exception):
                text = " ".join(
                    [f"{type(error).__name__}: {error}", *getattr(error, "__notes__", ())]
                )
                self.update(error=text, progress=None)

    def _rest(self) -> None:
        self.stages.abandon()
        if self._outcome[0] is not self.settings and self._worker.suspended:
            self.update(**_INTERRUPTED)


class Playback(traitlets.HasTraits):
    """Traits for a state whose run can be played back."""

    playing = traitlets.Bool(True).tag(sync=True)
    position = traitlets.Float(0, min=0, max=1, help="How far playback has come.").tag(sync=True)
    speed = traitlets.Float(1, min=0.05, max=20).tag(sync=True)
