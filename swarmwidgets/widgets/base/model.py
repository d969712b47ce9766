"""The base of every object that is mirrored in the browser."""

import difflib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import anywidget

from . import lifetime


class Model(anywidget.AnyWidget):
    """An anywidget that worker threads may update, and that can disconnect and come back."""

    _esm = "export default {};\n"
    layout: Any

    def __init__(self, **traits: Any) -> None:
        known = [name for name in self.trait_names() if not name.startswith("_")]
        for name in traits.keys() - set(self.trait_names()):
            hint = "".join(
                f" Did you mean {m!r}?" for m in difflib.get_close_matches(name, known, 1)
            )
            raise TypeError(f"{type(self).__name__} has no setting {name!r}.{hint}")
        self._batch = threading.local()
        super().__init__(**traits)
        lifetime.track(self)

    def update(self, **traits: Any) -> None:
        """Set several traits; the browser sees them change together."""
        with self.hold_sync():
            for name, value in traits.items():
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
        if key in self._property_lock and not super()._should_send_property(key, value):
            return False
        if hasattr(self._batch, "names"):
            self._batch.names.add(key)
            return False
        return True

    def parts(self) -> list["Model"]:
        """The models that this one refers to."""
        return []

    def walk(self) -> list["Model"]:
        """This model and all it depends on, parts first, each once."""
        return list(dict.fromkeys([*(m for part in self.parts() for m in part.walk()), self]))

    def disconnect(self) -> None:
        """Free the browser's copy. The Python object keeps working and can be shown again."""
        if self.comm is not None:
            anywidget.AnyWidget.close(self)
            del self._repr_mimebundle_
            self.layout.close()

    def reconnect(self) -> None:
        if self.comm is None:
            self._model_id = None
            self.layout = type(self.layout)()
            self.open()
            lifetime.track(self)
