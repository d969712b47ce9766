"""Write a file so that a failure leaves the earlier one whole."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a draft's path, and move the draft to ``path`` once it is written."""
    path = Path(path).expanduser().resolve()
    if not path.parent.is_dir():
        raise FileNotFoundError(f"Cannot write {path.name}: there is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
        draft = Path(folder, path.name)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        if path.is_file():
            shutil.copymode(path, draft)
        draft.replace(path)
