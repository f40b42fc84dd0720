"""The public names and signatures, one a line. `python -m tests.release.surface` prints them."""

import enum
import inspect
from importlib import import_module
from importlib.util import find_spec

import attrs

MODULES = ["", ".bots", ".drawing", ".encoding", ".testing", ".wording"]
MODULES += [".pettingzoo", ".gymnasium", ".openspiel", ".batch"]
NEEDS = {
    ".pettingzoo": "pettingzoo",
    ".gymnasium": "gymnasium",
    ".openspiel": "pyspiel",
    ".batch": "numpy",
}


def public_names(module):
    module = import_module(f"palace_rules{module}")
    return {f"{module.__name__}.{name}": getattr(module, name) for name in module.__all__}


def installed_names():
    """The public names of every module whose extra is installed."""
    usable = [module for module in MODULES if find_spec(NEEDS.get(module, "attrs"))]
    return {name: value for module in usable for name, value in public_names(module).items()}


def signature(function):
    """Names, kinds and defaults. Annotations print differently in each version of Python."""
    whole = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in whole.parameters.values()]
    return str(whole.replace(parameters=bare, return_annotation=whole.empty))


def lines_of(name, value):
    if inspect.isfunction(value) or inspect.ismethod(value):
        yield name + signature(value)
    elif not isinstance(value, type):
        yield name
    elif issubclass(value, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in value)
        yield from members_of(name, value)
    else:
        built = attrs.has(value) or "__init__" in vars(value)
        yield name + (signature(value) if built else "")
        if getattr(value, "__match_args__", None):
            yield f"{name} matches ({', '.join(value.__match_args__)})"
        yield from members_of(name, value)


def members_of(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("palace_rules")]
    for member in sorted({member for base in ours for member in vars(base)}):
        if not member.startswith("_") and not isinstance(getattr(kind, member), enum.Enum):
            yield from lines_of(f"{name}.{member}", getattr(kind, member))


def surface(module):
    return [line for item in sorted(public_names(module).items()) for line in lines_of(*item)]


if __name__ == "__main__":
    print(*(line for module in MODULES for line in surface(module)), sep="\n")
