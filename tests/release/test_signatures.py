"""What `help`, editors and type checkers learn from the public signatures."""

import inspect
import pydoc
import typing

import attrs
import pytest

import palace_rules
from palace_rules import Power, RuleSet
from palace_rules._rules.keywords import PowerFields, RuleSetFields
from tests.release.surface import installed_names

PUBLIC = installed_names()


def routines():
    """Each public function, method and constructor, by its name."""
    for name, value in PUBLIC.items():
        members = inspect.getmembers(value) if isinstance(value, type) else []
        for member, each in [("", value), *members]:
            is_public = member in ("__init__", "__call__") or not member.startswith("_")
            is_routine = inspect.isfunction(each) or inspect.ismethod(each)
            if is_public and is_routine and each.__module__.startswith("palace_rules"):
                yield f"{name}.{member}".rstrip("."), each


ROUTINES = dict(routines())


def test_help_shows_a_short_signature():
    page = " ".join(pydoc.plain(pydoc.render_doc(palace_rules.events)).replace("'", "").split())
    assert "( state: State, move: Move | Resign," in page.replace("(state", "( state")
    assert len(str(inspect.signature(palace_rules.events))) < 100


def test_no_signature_shows_a_private_path():
    signatures = {name: str(inspect.signature(each)) for name, each in ROUTINES.items()}
    assert len(signatures) > 150
    # Hypothesis makes a strategy's function elsewhere, where hints as text would not resolve.
    strategies = {f"palace_rules.testing.{name}" for name in ("records", "rule_sets", "states")}
    assert {name for name, text in signatures.items() if "._" in text} == strategies


@pytest.mark.parametrize("name", ROUTINES)
def test_the_type_hints_resolve(name):
    assert "return" in typing.get_type_hints(ROUTINES[name])


def test_attrs_has_each_fields_type_and_not_its_text():
    classes = [each for each in PUBLIC.values() if isinstance(each, type) and attrs.has(each)]
    assert len(classes) > 50
    assert [c for c in classes if any(isinstance(f.type, str) for f in attrs.fields(c))] == []


@pytest.mark.parametrize(("keywords", "cls"), [(RuleSetFields, RuleSet), (PowerFields, Power)])
def test_the_keywords_for_type_checkers_are_those_of_the_constructor(keywords, cls):
    declared = typing.get_type_hints(cls) | typing.get_type_hints(cls.__init__)
    assert typing.get_type_hints(keywords) == {f.name: declared[f.name] for f in attrs.fields(cls)}
