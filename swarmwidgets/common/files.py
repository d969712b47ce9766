"""Write a file so that a failure leaves the earlier one whole."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a draft's path, and move the draft to ``path`` once it is written."""
    path = Path(path).expanduser().resolve()
    if not path.parent.is_dir():
        raise FileNotFoundError(f"Cannot write {path.name}: there is no folder {path.parent}.")
    # Not in a temporary folder: on Windows the file would keep that folder's owner-only rights.
    draft = path.with_name(f".draft-{secrets.token_hex(8)}{path.suffix}")
    draft.touch(exist_ok=False)
    try:
        if path.is_file():
            shutil.copymode(path, draft)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
