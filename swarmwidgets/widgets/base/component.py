"""A panel: a titled view of a state, with controls."""

import tempfile
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, TypeVar

import traitlets
from ipywidgets.widgets.widget import _put_buffers, _remove_buffers

from . import lifetime
from .assets import STATIC, shared_assets
from .html import write_page
from .model import Model
from .state import State
from .wire import Packed, pack, unpack
from .worker import Job, Worker

Method = TypeVar("Method", bound=Callable[..., Any])


def command(method: Method) -> Method:
    """Let the browser call this method of a component or of its state."""
    method.is_command = True  # type: ignore[attr-defined]
    return method


class Download(TypedDict):
    """A command's result that the browser saves as a file."""

    filename: str
    content: bytes


def download(filename: str, write: Callable[[Path], object]) -> Download:
    """Offer what ``write`` puts at a path as a download."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, filename)
        write(path)
        return Download(filename=filename, content=path.read_bytes())


class Shared(traitlets.Any):
    """A component's trait that lives on its state, so that it can be linked and observed.

    With ``waits=True``, using it blocks until the state's results exist.
    """

    def __init__(self, waits: bool = False, read_only: bool = False) -> None:
        super().__init__(read_only=read_only)
        self.waits = waits

    def get(self, obj: Any, cls: Any = None) -> Any:
        if self.waits:
            obj.state.wait()
        return getattr(obj.state, str(self.name))

    def set(self, obj: Any, value: Any) -> None:
        if self.waits:
            obj.state.wait()
        setattr(obj.state, str(self.name), value)


class Component(Model):
    """Drawn by the browser's view that ``_renderer`` names."""

    _esm = (STATIC / "loader.js").read_text(encoding="utf-8")
    _renderer = traitlets.Unicode().tag(sync=True)
    _assets = Packed()

    state: Any = Packed()
    title = traitlets.Unicode().tag(sync=True)
    caption = traitlets.Unicode(help="One line that explains the picture.").tag(sync=True)
    controls = Packed(())
    height = traitlets.Int(340, min=0, help="Of the picture, in pixels; 0 fits it.").tag(sync=True)
    shown = traitlets.Bool(True, help="False hides the panel in a dashboard.").tag(sync=True)
    active = traitlets.Bool(True, help="False while it is behind another tab.").tag(sync=True)

    def __init__(self, state: State, **traits: Any) -> None:
        self._worker = Worker(state.show_error)
        self._followed: list[tuple[Callable[[Any], None], tuple[str, ...]]] = []
        shared = [name for name, trait in self.traits().items() if isinstance(trait, Shared)]
        settings = {name: traits.pop(name) for name in shared if name in traits}
        for part in state.walk():
            part.reconnect()
        super().__init__(state=state, _assets=shared_assets(), _view_count=0, **traits)
        for name, value in settings.items():
            setattr(self, name, value)
        self.follow(self._relay, *shared)
        self.on_msg(self._answer)

    def follow(self, handler: Callable[[Any], None], *names: str) -> None:
        """Observe traits of the state for as long as this component is connected."""
        self._followed.append((handler, names))
        self.state.observe(handler, names)

    def run(self, job: Job, key: str = "") -> None:
        """Do this panel's own ``job`` in the background; results do not wait for it."""
        self._worker.submit(job, key)

    def wait(self) -> None:
        """Block until this panel and its state are up to date."""
        self.state.wait()
        self._worker.wait()

    def to_html(self, path: str | PathLike[str]) -> None:
        """Write one self-contained page that works offline, without Python."""
        panels = [model for model in self.walk() if isinstance(model, Component)]
        hidden = [panel for panel in panels if not panel.active]
        self.state.wait()
        try:
            for panel in hidden:
                panel.active = True
            for panel in panels:
                panel.wait()
            self._connect_all()
            write_page(path, self, self.title)
        finally:
            for panel in hidden:
                panel.active = False

    @command
    def download_html(self) -> Download:
        return download("swarmwidgets.html", self.to_html)

    def parts(self) -> list[Model]:
        return [self._assets, self.state]

    def disconnect(self) -> None:
        if self.comm is not None:
            for handler, names in self._followed:
                self.state.unobserve(handler, names)
        super().disconnect()

    def reconnect(self) -> None:
        if self.comm is None:
            super().reconnect()
            for handler, names in self._followed:
                self.state.observe(handler, names)

    def _connect_all(self) -> None:
        for model in self.walk():
            model.reconnect()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        self._connect_all()
        return super()._repr_mimebundle_(**options)

    @traitlets.observe("_view_count")
    def _sweep_when_unseen(self, change: Any) -> None:
        if change.old and not change.new:
            lifetime.sweep()

    def _relay(self, change: Any) -> None:
        self.notify_change(traitlets.Bunch(change, owner=self))

    def _answer(self, _widget: Any, request: dict[str, Any], buffers: list[Any]) -> None:
        name = request["command"]
        _put_buffers(request, request["paths"], buffers)
        try:
            owner = self if hasattr(type(self), name) else self.state
            if not getattr(getattr(type(owner), name, None), "is_command", False):
                raise ValueError(f"{name!r} is not a command.")
            reply = {"result": pack(getattr(owner, name)(*unpack(request["args"])))}
        except Exception as error:
            reply = {"error": str(error) or type(error).__name__}
        reply, paths, buffers = _remove_buffers(reply)
        self.send({**reply, "id": request["id"], "paths": paths}, buffers)
