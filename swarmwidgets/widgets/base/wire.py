"""Values as they travel to the browser: JSON, with arrays as binary buffers."""

import math
from collections.abc import Callable
from typing import Any

import ipywidgets
import numpy as np
import traitlets

# JavaScript has no convenient arrays of these types.
_STAND_INS = {"bool": "uint8", "int64": "int32", "uint64": "uint32", "float16": "float32"}


def _reference(widget: ipywidgets.Widget) -> str | None:
    return None if widget.comm is None else f"anywidget:{widget.model_id}"


def pack(value: Any, _owner: Any = None, refer: Callable[[Any], Any] = _reference) -> Any:
    """Replace the arrays, widgets, functions and non-finite numbers anywhere in ``value``."""
    if isinstance(value, np.ndarray):
        if value.dtype.kind not in "biuf":
            return pack(value.tolist())
        dtype = _STAND_INS.get(value.dtype.name, value.dtype.name)
        buffer = value.astype(dtype, copy=False).tobytes()
        return {"__array__": dtype, "shape": list(value.shape), "buffer": buffer}
    if isinstance(value, dict):
        return {str(key): pack(item, None, refer) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [pack(item, None, refer) for item in value]
    if isinstance(value, ipywidgets.Widget):
        return refer(value)
    if callable(value):
        return "custom"
    if isinstance(value, np.generic):
        value = value.item()
    return None if isinstance(value, float) and not math.isfinite(value) else value


def unpack(value: Any, _owner: Any = None) -> Any:
    """Restore the arrays in a value that the browser packed."""
    if isinstance(value, list):
        return [unpack(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "__array__" in value:
        return np.frombuffer(value["buffer"], value["__array__"]).reshape(value["shape"])
    return {key: unpack(item) for key, item in value.items()}


class Packed(traitlets.Any):
    """A synced trait for arrays, or for lists and dicts that hold them."""

    metadata = {"sync": True, "to_json": pack, "from_json": unpack}  # noqa: RUF012
