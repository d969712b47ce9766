"""Open a file that is dropped on the dashboard, or read the open one in another way."""

import io
from dataclasses import replace
from typing import Any

import numpy as np
import traitlets
from numpy.typing import NDArray

from ...data.source import Source
from ..base.component import command
from ..base.rows import RowState
from ..base.wire import Packed

MOST_DROPPED_BYTES = 100_000_000


class FileState(RowState):
    file = Packed(help="See Source.describe.")
    most_bytes = traitlets.Int(MOST_DROPPED_BYTES).tag(sync=True)
    _source: Source | None = None
    _received = io.BytesIO()

    def open_table(self, data: Any) -> None:
        raise NotImplementedError

    def came_from(self, source: Source | None, is_open: bool = True) -> None:
        self._source, self.file = source, source and source.describe() | {"is_open": is_open}

    @command
    def receive(self, offset: int, part: NDArray[np.uint8]) -> bool:
        """Take one part of a dropped file; Jupyter closes the connection on a large message."""
        self._received = self._received if offset else io.BytesIO()
        if offset != self._received.tell() or offset + len(part) > MOST_DROPPED_BYTES:
            raise ValueError("The file did not arrive whole. Drop it again.")
        self._received.write(part.tobytes())
        return True

    @command
    def open_received(self, name: str) -> bool:
        content, self._received = self._received.getvalue(), io.BytesIO()
        return self._open(Source(content, name))

    @command
    def read_again(self, reading: dict[str, Any]) -> bool:
        assert self._source is not None
        return self._open(replace(self._source, **reading))

    def _open(self, source: Source) -> bool:
        """A file that cannot be used leaves the table as it is, and stays for another attempt."""
        try:
            source = source.having_read(table := source.read())
            self.open_table(table)
        except Exception:
            self.came_from(source, is_open=False)
            raise
        self.came_from(source)
        return True
