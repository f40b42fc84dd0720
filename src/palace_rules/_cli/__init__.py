"""The `palace-rules` command."""

import errno
import sys
from collections.abc import Sequence

from .._base.errors import PalaceError
from .arguments import parser
from .streams import complain, drop_output, prepare_streams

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
        complain(str(error))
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


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has had enough, as with `| head`."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)
