"""The text of a file, however it was saved."""

import json

from .checks import wrong_type
from .errors import PalaceError

MB = 1 << 20
ODD_BYTES = "surrogateescape"  # A byte that is not UTF-8 does no harm in a comment.


def file_text(data: str | bytes, limit_mb: int, error: type[PalaceError]) -> str:
    """`data` as text with plain line ends and no byte-order mark, if it is within the limit."""
    if not isinstance(data, str | bytes | bytearray):
        raise wrong_type("The text", "str or bytes", data)
    limit = limit_mb * MB
    size = len(data)
    if isinstance(data, str) and size <= limit and not data.isascii():
        size = len(data.encode(errors="replace"))
    if size > limit:
        raise error(f"The text is over the limit of {limit_mb} MB.")
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), ODD_BYTES)
    except UnicodeDecodeError as fault:
        raise error(
            f"The text is not whole {fault.encoding.upper()}: see byte {fault.start}."
        ) from None
    # A lone 0x1A is how DOS tools end a file.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
