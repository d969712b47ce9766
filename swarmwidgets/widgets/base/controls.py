"""Descriptions of the HTML controls that a component shows.

``trait`` names a trait of the component or, failing that, of its state. A bound or an option
list given as a string names the trait that holds it. A control with ``offline=True`` also works
in an exported page; the others are disabled there and listed as needing a kernel. ``when`` names
a trait that must be true, or not empty, for the control to be enabled.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

Control = dict[str, Any]


class Options(TypedDict, total=False):
    offline: bool
    hint: str
    when: str


def slider(
    trait: str,
    label: str,
    low: float | str,
    high: float | str,
    step: float | None = None,
    log: bool = False,
    auto: float | str | None = None,
    **options: Unpack[Options],
) -> Control:
    """On a ``log`` scale, ``step`` rounds the value.

    With ``auto``, a button sets the trait to "auto", and the knob then stands at that value.
    """
    bounds = {"low": low, "high": high, "step": step, "log": log, "auto": auto}
    return {"kind": "slider", "trait": trait, "label": label, **bounds, **options}


def choice(
    trait: str,
    label: str,
    choices: Mapping[Any, str] | Sequence[Any] | str,
    buttons: bool = False,
    other: str | None = None,
    **options: Unpack[Options],
) -> Control:
    """A drop-down, or a row of buttons. ``choices`` are values, or map values to their labels.

    A drop-down shows ``other`` for a value that is none of them.
    """
    listed = list(choices.items()) if isinstance(choices, Mapping) else choices
    kind = "buttons" if buttons else "choice"
    named = {"kind": kind, "trait": trait, "label": label}
    return {**named, "choices": listed, "other": other, **options}


def toggle(trait: str, label: str, **options: Unpack[Options]) -> Control:
    return {"kind": "toggle", "trait": trait, "label": label, **options}


def button(command: str, label: str, *args: Any, **options: Unpack[Options]) -> Control:
    """Calls the ``@command`` method of that name. A ``Download`` that it returns is saved."""
    return {"kind": "button", "command": command, "label": label, "args": args, **options}


def menu(label: str, *items: Control) -> Control:
    """Further controls, folded away behind one button."""
    return {"kind": "menu", "label": label, "items": items}


def form(trait: str, label: str, command: str, fields: Mapping[str, tuple[str, str]]) -> Control:
    """Lines of text that go to a command together. Each label has a first text and a hint.

    ``trait`` holds the texts in use. What the command refuses stays in the form, to be corrected.
    """
    listed = [(name, *field) for name, field in fields.items()]
    return {"kind": "form", "trait": trait, "label": label, "command": command, "fields": listed}
