"""The `palace-rules` command."""

import io
import os
import sys
from collections.abc import Sequence

from .._values.errors import PalaceError
from .._values.words import printable
from .arguments import parser

_MISTAKE = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # A terminal that is not UTF-8 must not turn a stray character into a traceback.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = parser().parse_args(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except PalaceError as error:
        print(f"palace-rules: {printable(str(error))}", file=sys.stderr)
        return _MISTAKE
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. Python would flush again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
