"""Reading and writing the user's files."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .._base.errors import PalaceError, placed
from .._base.file_text import MB
from .._saving.formats import MAX_MB

T = TypeVar("T")

_OPEN_HANDLE = re.compile(r"/dev/(stderr|fd/\d+)|/proc/\w+/fd/\d+")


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
        path = os.path.expanduser(name)
        if os.path.basename(path) in ("", ".", ".."):
            raise ValueError("Name a file, not a folder")
        if _is_standard_output(path):
            print(text, end="")
        elif _OPEN_HANDLE.fullmatch(path) or (os.path.exists(path) and not os.path.isfile(path)):
            with open(path, "a", encoding="utf-8") as stream:  # A device or pipe is not replaced.
                stream.write(text)
        else:
            _replace(Path(os.path.realpath(path)), text)
    except (OSError, ValueError) as error:
        raise PalaceError(f"Cannot write {name}: {_cause(error)}.") from None


def _is_standard_output(path: str) -> bool:
    try:
        status = os.stat(path)
        return bool(status.st_ino) and os.path.samestat(status, os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


def _replace(path: Path, text: str) -> None:
    # Not `tempfile`: where Windows denies a write, it tries new names for ever.
    draft = path.with_name(f".palace-{os.urandom(8).hex()}")
    file = draft.open("x", encoding="utf-8")
    try:
        with file:
            if path.exists():
                path.open("a").close()  # Renaming would get round a file that is read-only.
                shutil.copymode(path, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
