"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into one that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"palace_rules.{extra} needs {error.name}, which is not installed: "
            f'pip install "palace-rules[{extra}]"',
            name=error.name,
        ) from error
