"""A Griffe extension for signatures that decorators make: attrs constructors, and strategies."""

import importlib
import inspect
import sys
from pathlib import Path

import griffe

sys.path.insert(0, str(Path(__file__).parents[2] / "src"))

# Users get these from functions or presets, and their constructors have a screenful of arguments.
WITHOUT_CONSTRUCTOR = {"State", "View", "RuleSet", "Power"}


class Constructors(griffe.Extension):
    def on_function_instance(self, *, func: griffe.Function, **_: object) -> None:
        if any(d.callable_path == "hypothesis.strategies.composite" for d in func.decorators):
            func.parameters = griffe.Parameters(*[*func.parameters][1:])
            func.returns = f"SearchStrategy[{func.returns}]"

    def on_class_members(self, *, cls: griffe.Class, **_: object) -> None:
        if cls.name in WITHOUT_CONSTRUCTOR:
            return
        if "__init__" in cls.members or not any(
            d.callable_path == "attrs.frozen" for d in cls.decorators
        ):
            return
        made = getattr(importlib.import_module(cls.module.path), cls.name)
        parameters = [
            griffe.Parameter(
                name,
                kind=griffe.ParameterKind[each.kind.name.lower()],
                default=None if each.default is each.empty else repr(each.default),
            )
            for name, each in inspect.signature(made.__init__).parameters.items()
        ]
        cls.set_member(
            "__init__", griffe.Function("__init__", parameters=griffe.Parameters(*parameters))
        )
