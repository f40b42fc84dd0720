from tests.docs.browser import PHONE, copied, fits_the_window
from tests.helpers import copy_of_project, python


def test_every_page_fits_a_phone_and_loads_only_from_the_site(page, sites):
    page.set_viewport_size(PHONE)
    pages = [path.relative_to(sites).as_posix() for path in sites.glob("bare/**/index.html")]
    # A picture that is hardly shrunk keeps its labels legible.
    legible = "[...document.querySelectorAll('article img')].every(i => i.width >= i.naturalWidth * .9 && i.naturalWidth)"  # noqa: E501
    for path in pages:
        page.goto(path, wait_until="load")
        assert (fits_the_window(page), page.evaluate(legible)) == (True, True), path
    assert len(pages) > 10


def test_no_table_of_the_presets_is_cut_off_on_a_laptop(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("bare/presets/")
    spills = "tables => tables.map(table => table.scrollWidth - table.clientWidth)"
    assert set(page.locator(".md-typeset__scrollwrap, article table").evaluate_all(spills)) == {0}


def test_a_copied_example_runs(page):
    page.goto("bare/")
    names = {}
    exec(copied(page, page.get_by_title("Copy to clipboard").first), names)
    assert names["state"].is_over


def test_without_node_the_bundler_says_so_and_the_site_can_still_be_built(tmp_path):
    done = python(
        "docs/tools/bundle_playground.py", cwd=copy_of_project(tmp_path), env={"PATH": ""}
    )
    assert (done.returncode, "without the playground" in done.stdout) == (0, True)
    assert not (tmp_path / "docs/playground/runtime").exists()
