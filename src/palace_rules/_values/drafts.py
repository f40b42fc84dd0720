"""A quick way to build frozen values.

A frozen class's constructor goes through `object.__setattr__` for each field, which is most of
the cost of a move. A draft has the same slots but plain assignment. Once it is filled in, setting
its `__class__` freezes it.
"""

from collections.abc import Callable
from typing import Any


def draft_of(frozen: type) -> Callable[[], Any]:
    """A class of blank, writable stand-ins for `frozen`."""
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{frozen.__name__}Draft", (frozen,), {"__slots__": (), **plain})
