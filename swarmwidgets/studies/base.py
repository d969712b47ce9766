"""What goes into a study and what comes out of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self

from ..common.validation import is_auto


@dataclass(frozen=True, eq=False)
class Settings:
    """What was asked for, ``"auto"`` included. Every change makes a new object."""

    data: Any
    chosen: ClassVar[tuple[str, ...]] = ()
    """The settings that the study chooses while they are ``"auto"`` or None."""

    def changed(self, **changes: Any) -> Self:
        """These settings with checked ``changes``, and with what those imply."""
        implied = replace(self, **self.implied(changes))
        checked = {name: implied.checked(name, value) for name, value in changes.items()}
        return replace(implied, **checked)

    def implied(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """The settings that ``changes`` reset, unless they are among them."""
        return {}

    def checked(self, name: str, value: Any) -> Any:
        """The value to keep for a setting, or a ValueError."""
        return value

    def is_open(self, name: str) -> bool:
        """Whether this setting is left to the study."""
        return name in self.chosen and (getattr(self, name) is None or is_auto(getattr(self, name)))


class Status(NamedTuple):
    """A step of a study that says what it is working on."""

    text: str
    progress: float = 0.0


@dataclass(frozen=True, eq=False, kw_only=True)
class Snapshot:
    """Everything that is shown, returned and exported for one set of settings.

    Attributes
    ----------
    used : dict
        The values that were used for the settings in ``settings.chosen``.
    progress : float or None
        Not None in a draft, which is drawn while the work goes on but is never read by Python.
    prepared : Prepared or None
        The table whose rows are the points, if there is one.
    """

    settings: Any
    headline: str = ""
    used: Mapping[str, Any] = field(default_factory=dict)
    progress: float | None = None
    prepared: Any = None

    @property
    def draft(self) -> bool:
        return self.progress is not None

    def only(self, columns: Collection[str], index: bool) -> Self:
        """The same, with no more of the table than the clustered columns and these."""
        return replace(self, prepared=self.prepared.only(columns, index))
