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
    spills = "tables => tables.map(table => table.scrollWidth - table.clientWidth)"
    for path in ("presets", "tables", "settings"):
        page.goto(f"bare/{path}/")
        assert set(page.locator(".md-typeset__scrollwrap, article table").evaluate_all(spills)) == {
            0
        }


def test_the_meaning_of_a_setting_has_the_width_of_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("bare/settings/")
    for words in ("you draw until you hold", "The pile starts empty"):
        assert page.get_by_text(words).bounding_box()["width"] > 0.8 * PHONE["width"]


def search(page, words):
    """The links of each page that is found, without those that are folded away."""
    field = page.get_by_role("textbox", name="Search")
    results = page.locator(".md-search-result__item")
    for text, state in (("", "detached"), (words, "visible")):
        field.fill(text)
        field.press("End")  # The theme searches when a key comes up.
        results.first.wait_for(state=state)
    links = "each => [...each.querySelectorAll(':scope > a')].map(link => `${link.href}\"`).join()"
    return results.evaluate_all(f"all => all.map({links})")


def test_a_search_finds_what_players_ask_for(page):
    page.goto("full/")
    answers = dict.fromkeys(["how to save a game", "saving a game"], "saving-a-game")
    answers |= {"lowest card starts": "lowest-card-starts", "make nines skip": "make-nines-skip"}
    answers["write a bot"] = "guides/bots/"
    answers |= dict.fromkeys(
        ["invisible", "glass", "suites", "mirror", "runs"], "what-players-call-it"
    )
    for words, answer in answers.items():
        assert answer in "".join(search(page, words)[:3]), words
    for words, answer in {
        "RuleSet": 'api/rules/#palace_rules.RuleSet"',
        "Plugin": 'guides/plugins/"',
        "rule file": '#a-rule-file"',
    }.items():
        assert answer in search(page, words)[0], words


def test_the_reference_has_constructors_with_their_defaults(page):
    for path, texts in {
        "rules": ["Effect(", "burns=False"],
        "hosting": ["Match("],
        "wording": ["Wording("],
        "testing": ["-> SearchStrategy[State]"],
        "bots": ["SearchBot(", 'policy="learned"'],
    }.items():
        page.goto(f"bare/api/{path}/")
        signatures = "".join(page.locator(".doc-signature").all_inner_texts())
        assert [text for text in texts if text not in signatures] == []


def test_the_entry_of_a_rule_set_opens_with_what_it_is(page):
    page.goto("bare/api/rules/")
    entry = page.locator(".doc-class").first
    assert entry.inner_text().split()[:6] == ["RuleSet", "¶", "The", "rules", "that", "a"]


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
