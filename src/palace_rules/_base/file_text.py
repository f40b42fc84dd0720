"""The text of a file, however it was saved."""

import codecs

from .checks import wrong_type
from .errors import PalaceError

MB = 1 << 20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    text = data if isinstance(data, str) else _decode(bytes(data), error)
    # A lone 0x1A is how DOS tools end a file.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes, error: type[PalaceError]) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        # UTF-16 without its mark. Our files begin in ASCII, so one byte of the pair is zero.
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as fault:
        if encoding == "utf-8":
            # An older Windows editor. Its odd bytes can only be in a comment or a plugin's name.
            return data.decode("cp1252", errors="replace")
        raise error(f"The text is not whole {encoding.upper()}: see byte {fault.start}.") from None
