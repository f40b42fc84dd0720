"""The `palace-rules` command."""

import errno
import os
import sys
import traceback
from collections.abc import Sequence

from .._base.errors import PalaceError
from .._values.hook_calls import guarded
from .arguments import parser
from .streams import complain, drop_output, prepare_streams

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
_MISTAKE = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        prepare_streams()
        try:
            arguments = parser().parse_args(argv)
            arguments.run(arguments)
        finally:
            sys.stdout.flush()
    except PalaceError as error:
        complain(f"{error}{_where_raised(error)}")
        return _MISTAKE
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return _INTERRUPTED
    except OSError as error:
        drop_output()
        if not _is_closed_pipe(error):
            complain(f"Cannot go on: {error.strerror or error}.")
            return _MISTAKE
    return 0


def _where_raised(error: PalaceError) -> str:
    """The line in which a hook failed. The exception's text is left out: it may name a card."""
    cause = error.__cause__
    frames = traceback.extract_tb(cause.__traceback__) if cause else []
    own = [frame for frame in frames if not frame.filename.startswith(_PACKAGE)]
    if not own or frames[0].name != guarded.__name__:
        return ""
    return f" See {os.path.basename(own[0].filename)}, line {own[0].lineno}."


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the program that reads our output has closed it, as `| head` does."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)
