"""An immutable sequence to which appending an item is cheap."""

from collections.abc import Iterator
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")

_CHUNK = 256


class Chain(Generic[T]):
    """Items are stored in chunks, so a longer chain shares most of them with a shorter one."""

    __slots__ = ("_chunks", "_tail")

    def __init__(self, items: tuple[T, ...] = ()) -> None:
        full = len(items) - len(items) % _CHUNK
        self._chunks = tuple(items[at : at + _CHUNK] for at in range(0, full, _CHUNK))
        self._tail = items[full:]

    def plus(self, *items: T) -> "Chain[T]":
        longer = Chain(self._tail + items)
        longer._chunks = self._chunks + longer._chunks
        return longer

    def until(self, count: int) -> "Chain[T]":
        """The first `count` items."""
        whole, rest = divmod(min(count, len(self)), _CHUNK)
        shorter = Chain((*self._chunks, self._tail)[whole][:rest])
        shorter._chunks = self._chunks[:whole]
        return shorter

    def since(self, count: int) -> tuple[T, ...]:
        """The items after the first `count`."""
        whole, rest = divmod(count, _CHUNK)
        return tuple(chain(*self._chunks[whole:], self._tail))[rest:]

    def __len__(self) -> int:
        return len(self._chunks) * _CHUNK + len(self._tail)

    def __iter__(self) -> Iterator[T]:
        return chain(*self._chunks, self._tail)

    def __reversed__(self) -> Iterator[T]:
        return chain(reversed(self._tail), chain.from_iterable(map(reversed, self._chunks[::-1])))
