"""Reading and writing the user's files."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from .._base.errors import PalaceError, placed
from .._base.file_text import MB
from .._saving.formats import MAX_MB
from ..wording._voice import N_, Voice

T = TypeVar("T")

_OPEN_HANDLE = re.compile(r"/dev/(stderr|fd/\d+)|/proc/\w+/fd/\d+")


# The system's own words are in English, so a catalogue translates the usual ones.
_CAUSES = {
    errno.ENOENT: N_("There is no such folder"),
    errno.EACCES: N_("Permission denied"),
    errno.EISDIR: N_("Name a file, not a folder"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
}


class FileInTheWayError(PalaceError):
    """Saving would replace something that this run of the command has not read or written."""


def free_name(name: str) -> str:
    """`match.json`, or if that exists `match-2.json`, and so on."""
    stem, suffix = os.path.splitext(name)
    names = chain([name], (f"{stem}-{number}{suffix}" for number in count(2)))
    return next(each for each in names if not os.path.lexists(os.path.expanduser(each)))


def load(name: str, read: Callable[[bytes], T]) -> T:
    """Return `read(the file's contents)`, and put the file's name in front of any error."""
    try:
        with open(os.path.expanduser(name), "rb") as file:
            # One byte over the limit, so that `read` can refuse a file that is too large.
            data = file.read(MAX_MB * MB + 1)
    except (OSError, ValueError) as error:
        raise PalaceError(f"Cannot read {name}: {_cause(error)}.") from None
    try:
        return read(data)
    except PalaceError as error:
        raise placed(error, name) from None


def save(name: str, text: str, voice: Voice, *, replacing: bytes | None = None) -> None:
    """Write the file atomically. If the file exists, its contents must equal `replacing`."""
    try:
        path = os.path.expanduser(name)
        if os.path.basename(path) in ("", ".", ".."):
            raise IsADirectoryError(errno.EISDIR, "")
        if _is_standard_output(path):
            print(text, end="")
        elif _OPEN_HANDLE.fullmatch(path) or (os.path.exists(path) and not os.path.isfile(path)):
            with open(path, "a", encoding="utf-8") as stream:  # A device or pipe is not replaced.
                stream.write(text)
        else:
            _write(Path(os.path.realpath(path)), text.encode(), replacing)
    except FileExistsError:
        message = N_("The file {file} exists already: name a new file.")
        raise FileInTheWayError(voice.say(message, file=name)) from None
    except (OSError, ValueError) as error:
        known = _CAUSES.get(getattr(error, "errno", 0))
        cause = voice.say(known) if known else _cause(error)
        raise PalaceError(
            voice.say("Cannot write {file}: {cause}.", file=name, cause=cause)
        ) from None


def _is_standard_output(path: str) -> bool:
    try:
        status = os.stat(path)
        return bool(status.st_ino) and os.path.samestat(status, os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


def _write(path: Path, data: bytes, replacing: bytes | None) -> None:
    # Not `tempfile`: where Windows denies a write, it tries new names for ever.
    draft = path.with_name(f".palace-{os.urandom(8).hex()}")
    file = draft.open("xb")
    try:
        with file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # The check comes last, so that another program has the least time to get in between.
        if replacing is None or not path.exists():
            _take_new_name(draft, path)
        else:
            _replace(draft, path, replacing)
    finally:
        draft.unlink(missing_ok=True)


def _take_new_name(draft: Path, path: Path) -> None:
    path.touch(exist_ok=False)
    try:
        os.replace(draft, path)
    except OSError:
        path.unlink()
        raise


def _replace(draft: Path, path: Path, expected: bytes) -> None:
    with path.open("r+b") as old:  # For writing, since renaming would get round a read-only file.
        if old.read(len(expected) + 1) != expected:
            raise FileExistsError
    os.replace(draft, path)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
