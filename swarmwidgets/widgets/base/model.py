"""The base of every object that is mirrored in the browser.

Every use of a private name of ipywidgets, IPython or marimo is in this file.
"""

import difflib
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import anywidget
import traitlets
from IPython import get_ipython
from ipywidgets.widgets.widget import _put_buffers, _remove_buffers

from ...studies.stages import same
from .worker import THREAD_NAME


class Model(anywidget.AnyWidget):
    """An anywidget that worker threads may update, and that can disconnect and come back."""

    _esm = "export default {};\n"
    # ipywidgets 7 would display through this, and not ask for the bundle.
    _ipython_display_ = None
    _pushes = traitlets.Int(help="Updates from the worker, which some hosts drop.").tag(sync=True)
    layout: Any

    def __init__(self, **traits: Any) -> None:
        self.check_names(traits)
        self._batch, self._sending = threading.local(), threading.RLock()
        self._pushed_at: dict[str, int] = {}
        super().__init__(_view_count=0, **traits)

    @classmethod
    def check_names(cls, names: Any) -> None:
        known = [name for name in cls.class_trait_names() if not name.startswith("_")]
        for name in set(names) - set(cls.class_trait_names()):
            close = difflib.get_close_matches(name, known, 1)
            hint = f" Did you mean {close[0]!r}?" if close else ""
            raise TypeError(f"{cls.__name__} has no setting {name!r}.{hint}")

    def update(self, **traits: Any) -> None:
        """Set several traits; the browser sees them change together."""
        with self.hold_sync():
            for name, value in traits.items():
                if not same(getattr(self, name), value):
                    setattr(self, name, value)

    @contextmanager
    def hold_sync(self) -> Iterator[None]:
        # ipywidgets keeps one batch for all threads, and loses changes when two use it.
        if hasattr(self._batch, "names"):
            yield
            return
        self._batch.names = set()
        try:
            yield
        finally:
            self.send_state(vars(self._batch).pop("names"))

    def _should_send_property(self, key: str, value: Any) -> bool:
        if key == "_pushes" or (
            key in self._property_lock and not super()._should_send_property(key, value)
        ):
            return False
        if hasattr(self._batch, "names"):
            self._batch.names.add(key)
            return False
        return True

    def send_state(self, key: Any = None) -> None:
        names = self.keys if key is None else [key] if isinstance(key, str) else key
        with self._sending:
            if names and threading.current_thread().name == THREAD_NAME:
                self._pushes += 1
                self._pushed_at |= dict.fromkeys(names, self._pushes)
                names = [*names, "_pushes"]
            if self.comm is not None:
                super().send_state(names)

    def send_again(self, received: int | None) -> int:
        """Send what was pushed after that many pushes, if any; return how many there have been."""
        with self._sending:
            if received is not None:
                missed = [name for name, push in self._pushed_at.items() if push > received]
                self.send_state([*missed, "_pushes"])
            return self._pushes

    def answer_with(self, answer: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
        """Reply to the browser's requests. Both may hold buffers anywhere."""

        def reply(_widget: Any, request: dict[str, Any], buffers: list[Any]) -> None:
            _put_buffers(request, request["paths"], buffers)
            content, paths, buffers = _remove_buffers(answer(request))
            self.send({**content, "id": request["id"], "paths": paths}, buffers)

        self.on_msg(reply)

    @property
    def is_connected(self) -> bool:
        # marimo closes a widget's comm when the cell that made it runs again.
        return self.comm is not None and not getattr(self.comm, "_closed", False)

    @property
    def is_viewed(self) -> bool:
        return bool(self._view_count)

    def on_last_view_closed(self, handler: Callable[[], None]) -> None:
        self.observe(lambda change: None if change.new else handler(), "_view_count")

    def disconnect(self) -> None:
        """Free the browser's copy. The Python object keeps working and can be shown again."""
        if self.comm is not None:
            anywidget.AnyWidget.close(self)
            self.__dict__.pop("_repr_mimebundle_", None)
            self.layout.close()

    def reconnect(self) -> None:
        if self.comm is None:
            self._model_id = None
            self.layout = type(self.layout)()
            self.open()

    def drop_from_history(self) -> None:
        """Leave IPython's ``Out``, which would keep this object for good."""
        shell = get_ipython()
        outputs = shell.user_ns.get("_oh", {})
        for number in [number for number, output in outputs.items() if output is self]:
            del outputs[number]
            shell.user_ns.pop(f"_{number}", None)
            shell.user_ns_hidden.pop(f"_{number}", None)
