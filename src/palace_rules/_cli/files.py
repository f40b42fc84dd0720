"""Reading and writing the user's files."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .._hosting.saving.nodes import MAX_MB
from .._values.errors import PalaceError, placed
from .._values.files import MB

T = TypeVar("T")


def exists(name: str) -> bool:
    return os.path.isfile(os.path.expanduser(name))


def load(name: str, read: Callable[[bytes], T]) -> T:
    """What `read` makes of the file, with the file's name in front of any objection."""
    try:
        with open(os.path.expanduser(name), "rb") as file:
            data = file.read(MAX_MB * MB + 1)  # Enough for `read` to tell that it is too much.
    except (OSError, ValueError) as error:
        raise PalaceError(f"Cannot read {name}: {_cause(error)}.") from None
    try:
        return read(data)
    except PalaceError as error:
        raise placed(error, name) from None


def save(name: str, text: str) -> None:
    """Write the file whole or not at all."""
    try:
        path = Path(os.path.expanduser(name))
        if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
            path.write_text(text, encoding="utf-8")
        else:
            _replace(Path(os.path.realpath(path)), text)
    except (OSError, ValueError) as error:
        raise PalaceError(f"Cannot write {name}: {_cause(error)}.") from None


def _replace(path: Path, text: str) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".palace-") as folder:
        draft = Path(folder, "draft")
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            path.open("a").close()  # Renaming would get round a file that is read-only.
            shutil.copymode(path, draft)
        os.replace(draft, path)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
