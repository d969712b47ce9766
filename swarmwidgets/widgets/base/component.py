"""A panel: a titled view of a state, with controls."""

import tempfile
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, TypedDict, TypeVar

import traitlets

from ...common.steps import Steps
from ...studies.stages import Stages, same
from . import lifetime
from .assets import STATIC, shared_assets
from .model import Model
from .page import page_contents, write_page
from .state import State, Traits
from .wire import Packed, pack, unpack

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
    """A component's trait that stands for a setting or a trait of its state.

    Reading a setting that was left open waits for the value used. With ``waits=True``, reading
    and setting always wait for the snapshot.
    """

    def __init__(self, waits: bool = False, read_only: bool = False) -> None:
        super().__init__(read_only=read_only)
        self.waits = waits

    def get(self, obj: Any, cls: Any = None) -> Any:
        if self.waits or obj.state.settings.is_open(self.name):
            obj.state.wait()
        return obj.state.value(self.name, self.read_only)

    def set(self, obj: Any, value: Any) -> None:
        obj.state.ask(**{str(self.name): value})
        if self.waits:
            obj.state.wait()


def result() -> Any:
    """A component's trait that stands for an attribute of the snapshot."""
    return Shared(waits=True, read_only=True)


class Component(Model):
    """Drawn by the browser's view that ``_renderer`` names.

    Changing a trait that is tagged ``view`` draws the panel again; a saved file keeps those.
    """

    _esm = (STATIC / "loader.js").read_text(encoding="utf-8")
    _renderer = traitlets.Unicode().tag(sync=True)
    _assets = Packed()
    defaults: ClassVar[Traits] = {}
    lazy: ClassVar[bool] = False
    """Whether it is drawn only while it is ``active``."""

    state: Any = Packed()
    title = traitlets.Unicode().tag(sync=True)
    caption = traitlets.Unicode(help="One line that explains the picture.").tag(sync=True)
    controls = Packed(())
    height = traitlets.Int(340, min=0, help="Of the picture, in pixels; 0 fits it.").tag(sync=True)
    shown = traitlets.Bool(True, help="False hides the panel in a dashboard.").tag(sync=True)
    active = traitlets.Bool(True, help="False behind another tab.").tag(sync=True, view=True)

    def __init__(self, state: State, **traits: Any) -> None:
        self.stages = Stages()
        self.failure: tuple[Any, Exception | None] = None, None
        self._announced: Traits = {}
        self._shared = {n: t for n, t in self.traits().items() if isinstance(t, Shared)}
        asked = {name: traits.pop(name) for name in self._shared if name in traits}
        try:
            self.check_names(traits)
            state.reconnect()
            super().__init__(state=state, _assets=shared_assets(), **self.defaults | traits)
            self.changes()
            self._attach()
            state.ask(**asked)
        except Exception:
            state.detach(self)
            raise
        self.observe(lambda _: state.refresh(), self.trait_names(view=True))
        self.on_last_view_closed(lifetime.sweep)
        self.answer_with(self._answer)

    def draw(self, snapshot: Any, stage: Stages) -> Traits:
        """This panel's traits for any snapshot, drafts too. It holds up all other work."""
        return {}

    def draw_slowly(self, snapshot: Any, stage: Stages) -> Traits | Steps[Traits]:
        """Further traits, for a finished snapshot. A newer request goes first."""
        return {}

    def draw_page(self, snapshot: Any, stage: Stages) -> Traits:
        """What an exported page needs besides those."""
        return {}

    def columns_in_use(self, snapshot: Any) -> list[str]:
        """The columns that this panel shows, and that a page therefore holds."""
        return []

    @property
    def is_due(self) -> bool:
        return self.active or not self.lazy or lifetime.is_unattended()

    @property
    def headline(self) -> str:
        """The line above the pictures."""
        return self.state.wait().headline

    def wait(self) -> None:
        """Block until the results and all panels are up to date."""
        self.state.wait()
        self.state.settle()
        for settings, error in (panel.failure for panel in self.walk()):
            if error and settings is self.state.settings:
                raise error

    def to_html(self, path: str | PathLike[str], include: Iterable[str] = ()) -> None:
        """Write one self-contained page that works offline, without Python.

        Of a table it holds the clustered columns, those in use for colour or the world map, and
        those in ``include``, where ``"(index)"`` stands for the index.
        """
        write_page(path, self, shared_assets(), include)

    @command
    def download_html(self, include: Iterable[str] = ()) -> Download:
        return download("swarmwidgets.html", lambda path: self.to_html(path, include))

    @command
    def page_contents(self) -> dict[str, list[str]]:
        return page_contents(self)

    @command
    def news(self, received: dict[str, int]) -> dict[str, Any]:
        """For hosts that drop updates nobody asked for: send again what a model has missed."""
        busy, models = self.state.is_busy, [self.state, *self.state.panels]
        sent = {
            reference: model.send_again(received.get(reference))
            for reference, model in zip(pack(models), models, strict=True)
        }
        return {"busy": busy, "sent": sent}

    def walk(self) -> list["Component"]:
        """The panels within this one, and then itself."""
        return [self]

    def changes(self) -> list[traitlets.Bunch]:
        """How the shared traits have changed since the last call."""
        before = self._announced
        now = {name: self.state.value(name, t.read_only) for name, t in self._shared.items()}
        self._announced = now
        return [
            traitlets.Bunch(name=name, old=before.get(name), new=new, owner=self, type="change")
            for name, new in now.items()
            if not same(before.get(name), new)
        ]

    def close(self) -> None:
        """Take it off the screen and stop its work. Results stay readable."""
        # Also called on an object whose constructor raised.
        for panel in reversed(self.walk()) if self.comm is not None else ():
            panel.disconnect()

    def disconnect(self) -> None:
        super().disconnect()
        lifetime.forget(self)
        self.state.detach(self)

    def reconnect(self) -> None:
        if self.comm is None:
            self.state.reconnect()
            self._assets = shared_assets()
            super().reconnect()
            self._attach()

    def _attach(self) -> None:
        lifetime.track(self)
        self.state.attach(self)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        for panel in self.walk():
            panel.reconnect()
        if lifetime.is_unattended():
            self.state.settle()
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        lines = [f"{self.title}, an interactive figure", *self.state.summary()]
        return data | {"text/plain": "\n".join(lines)}, metadata

    def _answer(self, request: dict[str, Any]) -> dict[str, Any]:
        name = request["command"]
        try:
            owner = self if hasattr(type(self), name) else self.state
            if not getattr(getattr(type(owner), name, None), "is_command", False):
                raise ValueError(f"{name!r} is not a command.")
            return {"result": pack(getattr(owner, name)(*unpack(request["args"])))}
        except Exception as error:
            return {"error": str(error) or type(error).__name__}
