"""Standard input and output, which may be closed, full, or not UTF-8."""

import codecs
import io
import os
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from .._base.errors import PalaceError
from .._base.text import printable

_LOOKALIKES = str.maketrans({"’": "'", "«": '"', "»": '"', "œ": "oe"})


def prepare_streams() -> None:
    if sys.stdout is None:
        raise PalaceError("Standard output is closed.")
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    codecs.register_error("palace-ascii", _nearest_ascii)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace" if stream is sys.stdin else "palace-ascii")


def edit_lines() -> None:
    """Let the arrow keys work at `input`, which they do once `readline` has been imported."""
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows has no such module, and edits lines without it.
            import readline  # noqa: F401


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Where the terminal lacks a letter, write it without its accent, or else as an escape."""
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    letters = "".join(c for c in text.translate(_LOOKALIKES) if not unicodedata.combining(c))
    return letters.encode("ascii", "backslashreplace").decode(), error.end


def shows_suits() -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return "♦".encode(encoding, "ignore") != b""


def columns() -> int:
    """The terminal's width. Output that goes elsewhere is not wrapped, unless COLUMNS is set."""
    return max(shutil.get_terminal_size((10_000, 0)).columns - 1, 24)


def show(text: str) -> None:
    """Print `text`, with each line that is too long for the terminal broken between words."""
    width = columns()
    for line in text.split("\n"):
        indent = " " * (len(line) - len(line.lstrip()))
        print(textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False))


def complain(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"palace-rules: {printable(message)}", file=sys.stderr)


def drop_output() -> None:
    """Python flushes again on the way out, and would report the same failure."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def progress_line(total: int, things: str) -> Iterator[Callable[[int], None]]:
    """A function that shows how many of `total` are done, if somebody is watching."""
    is_watched = sys.stderr is not None and sys.stderr.isatty()

    def update(done: int) -> None:
        if is_watched:
            print(f"\r{done:,} of {total:,} {things}", end="", file=sys.stderr, flush=True)

    yield update
    if is_watched:
        print(file=sys.stderr)
