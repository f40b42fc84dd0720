"""Public values that wrap one of the kernel's, and build their fields from it on demand.

A move would cost many times as much if `apply` built a `CardSet` for every hand.
"""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

import attrs

from .fields import Value, rebuilt

Wrapper = TypeVar("Wrapper")
Inner = TypeVar("Inner")


class Backed(Value, Generic[Inner]):
    """The base of a frozen attrs class that wraps `_inner`, a kernel value that no longer changes.

    The engine makes an instance with `backed`. The constructor works the other way round: it caches
    the fields that it is given, and `__attrs_post_init__` must build `_inner` from them.
    """

    __slots__ = ("_cache", "_inner")

    _inner: Inner
    _cache: dict[str, object]  # The fields that have been built or given.

    def __attrs_pre_init__(self) -> None:
        _set_cache(self, {})

    def _wrap(self, inner: Inner) -> None:
        _set_inner(self, inner)

    def _forget(self, name: str) -> None:
        """Discard the value that the constructor got for a field, so it is built from `_inner`."""
        del self._cache[name]

    def __reduce__(self) -> tuple[Callable[[], object], tuple[()]]:
        return rebuilt(cast(attrs.AttrsInstance, self))


_set_inner, _set_cache = vars(Backed)["_inner"].__set__, vars(Backed)["_cache"].__set__
_new = object.__new__


def backed(cls: type[Wrapper], inner: object) -> Wrapper:
    """An instance of `cls` that wraps `inner`. None of its fields is built yet."""
    value = _new(cls)
    _set_inner(value, inner)
    _set_cache(value, {})
    return value


def lazy_fields(
    inner: type[Inner], **builders: Callable[[Inner], object]
) -> Callable[[type[Wrapper]], type[Wrapper]]:
    """A class decorator that turns the named fields of a `Backed` class into cached properties.

    Each keyword is a field, with the function that builds it from the wrapped `inner` value.
    """

    def field(name: str, build: Callable[[Inner], object]) -> property:
        def get(self: Backed[Inner]) -> object:
            cache = self._cache
            if name not in cache:
                cache[name] = build(self._inner)
            return cache[name]

        def keep(self: Backed[Inner], value: object) -> None:
            self._cache[name] = value

        return property(get, keep)

    def decorate(cls: type[Wrapper]) -> type[Wrapper]:
        for name, build in builders.items():
            setattr(cls, name, field(name, build))
        return cls

    return decorate
