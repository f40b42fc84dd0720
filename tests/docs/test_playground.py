from palace_rules import (
    BASE,
    CLASSIC,
    PUB,
    Play,
    Rank,
    RuleSet,
    Stack,
    legal_moves,
    new_game,
    parse_move,
)
from palace_rules.bots import greedy_bot, play_game
from palace_rules.wording import Wording
from tests.docs.browser import PHONE, fits_the_window
from tests.docs.playing import (
    COLD_PLAYGROUND,
    PLAYGROUND,
    assert_the_python_ends_the_same_way,
    deal,
    follow_the_hint,
    moment,
    moves_made,
    replayed,
    resume,
    status,
)
from tests.helpers import EVERYTHING, NEWEST_RULES


def test_a_whole_game_with_every_kind_of_move_by_mouse(page):
    deal(page, RuleSet.parse(EVERYTHING), 3, 4)
    buttons = page.locator("#pg-buttons .pg-live:not([data-key=hint], [data-key=pass])")
    cards = page.locator("#pg-you .pg-card.pg-live:not([aria-pressed=true])")
    pressed = set()
    while (now := moment(page)) != "over":
        while (
            cards.count()
            and not page.locator("#pg-you [aria-pressed=true]").count() * buttons.count()
        ):
            if "flip" in cards.first.get_attribute("data-key"):
                break
            cards.first.click()
        target = cards.first if page.locator("[data-key='flip 0']").count() else buttons.first
        if (chance := buttons.filter(has_text="chance")).count():
            target = chance
        pressed.add(now if now == "out-of-turn" else target.get_attribute("data-key")[:8])
        target.click()
    assert pressed >= {"show", "play", "pick up", "chance", "choose h", "choose s", "out-of-turn"}
    assert_the_python_ends_the_same_way(page)


def test_a_whole_game_by_keyboard_on_a_phone_with_buttons_that_stay_put(page):
    page.set_viewport_size(PHONE)
    deal(page, RuleSet.parse(EVERYTHING), 6, 1)
    moment(page)
    page.locator("#pg-you .pg-live").first.focus()
    places = set()
    while moment(page) != "over":
        tabs = 0
        while page.locator(":focus").inner_text() != "Hint":
            page.keyboard.press("Tab")
            tabs += 1
        assert tabs <= 5
        page.keyboard.press("Enter")  # The hint chooses the cards, and focuses their button.
        page.keyboard.press("Enter")
        places.add(page.evaluate("document.getElementById('pg-buttons').offsetTop"))
        assert fits_the_window(page)
    assert len(places) == 1
    assert_the_python_ends_the_same_way(page)


def test_a_newcomer_is_told_the_aim_the_rules_and_why_a_card_will_not_do(page):
    deal(page, PUB.plus("two-again"), 2, 2)
    assert "get rid of all your cards" in page.locator("#pg-aim").inner_text()
    page.get_by_role("button", name="Rules", exact=True).click()
    assert "Whoever plays it moves again." in page.locator("dialog[open]").inner_text()
    page.keyboard.press("Escape")
    before = moves_made(page)
    page.get_by_role("button", name="Swap").click()
    assert (status(page).count("Swap any"), moves_made(page)) == (1, before)
    page.locator("#pg-you .pg-live").first.focus()
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    assert page.locator("#pg-you .pg-card").nth(1).get_attribute("aria-pressed") == "true"
    page.get_by_role("button", name="Keep").dblclick(delay=80)
    assert len(moves_made(page)) - len(before) <= 3
    assert "You picked" not in page.locator("#pg-story").inner_text()
    page.locator("#pg-you .pg-stack button").first.click()
    assert "must stay face up until your hand is gone" in status(page)
    assert page.locator("[aria-pressed=true]").count() == 0


def test_a_moment_out_of_turn_waits_for_a_while_or_for_ever(timed_page):
    page = timed_page
    deal(page, CLASSIC.evolve(jump_in="match", follow_up=True, swap="none"), 4, 1)
    while moment(page) != "out-of-turn":
        follow_the_hint(page)
    before = moves_made(page)
    page.clock.run_for(60_000)
    assert moves_made(page) == before
    page.get_by_label("Bots wait").uncheck()
    page.clock.run_for(3000)
    assert moves_made(page) == before
    page.clock.run_for(4000)
    assert parse_move(moves_made(page)[len(before)])


def test_a_click_that_comes_just_too_late_does_nothing(timed_page):
    page = timed_page
    deal(page, CLASSIC.evolve(jump_in="match", follow_up=True, swap="none"), 2, 1)
    while moment(page) != "out-of-turn":
        follow_the_hint(page)
    page.get_by_label("Bots wait").uncheck()
    assert "You have 6 seconds" in status(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.clock.run_for(5500)
    before = page.evaluate("localStorage['palace-game']")
    page.locator("#pg-buttons > *").nth(1).click()
    assert page.evaluate("localStorage['palace-game']") == before
    assert page.locator("[data-key='pick up'].pg-live").count() == 1


def test_the_game_survives_a_reload_back_a_stray_key_and_a_new_language(page):
    deal(page, PUB, 3, 1)
    moment(page)
    page.get_by_role("button", name="Keep").click()
    state = replayed(page)
    page.keyboard.press("n")
    page.reload()
    page.get_by_role("link", name="quick start", exact=True).click()
    page.go_back()
    page.get_by_label("Language").select_option("fr")
    assert (replayed(page), status(page).startswith("À vous")) == (state, True)
    assert "Vous avez gardé vos cartes." in page.locator("#pg-story").inner_text()


def test_a_failed_download_gives_an_error_and_a_retry(page):
    page.route("**/*.wasm", lambda route: route.abort(), times=1)
    page.goto(COLD_PLAYGROUND)
    page.get_by_text("could not start").wait_for()
    page.get_by_role("button", name="Try again").click()
    page.locator("#pg-all").wait_for()
    assert moment(page) == "yours"


def test_without_node_the_playground_says_what_is_missing(page):
    page.goto("bare/playground/")
    assert "could not start" in page.get_by_text("needs Node.js").inner_text()


def test_ones_own_cards_are_in_sight_in_a_new_game(page):
    page.goto(PLAYGROUND)
    for width, height in [(360, 640), (1366, 657), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        page.get_by_role("button", name="New game").click()
        moment(page)
        you, talk = (page.locator(f"#pg-{part}").bounding_box() for part in ("you", "status"))
        assert (talk["y"] > 48, you["y"] + you["height"] <= height) == (True, True)


def first_time(rules, players, is_wanted):
    """The seed and the record of a game in which the visitor is to move, in a wanted state."""
    return next(
        (seed, record.until(count))
        for seed in range(200)
        for record in [
            play_game([greedy_bot] * players, start=new_game(players, rules, seed=seed), seed=0)
        ]
        for count, state in enumerate(record.states())
        if not state.turn and is_wanted(state)
    )


def test_nothing_is_cut_off_on_a_phone_in_french_and_a_reserve_looks_idle(page):
    page.set_viewport_size(PHONE)
    rules = BASE.plus("chance-card", "sequences")
    seed, record = first_time(
        rules, 3, lambda state: state.players[0].reserve and len(state.players[1].reserve) > 10
    )
    state = resume(page, record, seed)
    page.get_by_label("Language").select_option("fr")
    bot = state.players[1]
    assert f"Main {len(bot.hand)} · Réserve {len(bot.reserve)}" in page.inner_text("#pg-bots")
    spills = "all => all.filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 1).length"  # noqa: E501
    assert (
        page.locator(".pg-counts, #pg-status, #pg-talk, #pg-buttons > *").evaluate_all(spills) == 0
    )
    reserve = page.locator(".pg-reserve .pg-card").first
    assert "brightness" in reserve.evaluate("card => getComputedStyle(card).filter")


def test_stacks_sequences_and_jokers_are_explained_and_played_by_touch(page):
    rules = RuleSet.parse(NEWEST_RULES)
    wanted = {
        "stack": lambda move: isinstance(move, Stack),
        "sequence": lambda move: isinstance(move, Play) and not (move.rank or move.as_rank),
        "joker": lambda move: isinstance(move, Play) and move.as_rank is Rank.ACE,
    }
    for word, is_wanted in wanted.items():
        seed, record = first_time(
            rules, 2, lambda state, test=is_wanted: any(map(test, legal_moves(state)))
        )
        move = next(filter(is_wanted, legal_moves(record.final)))
        resume(page, record, seed)
        assert word in page.inner_text("#pg-tips")
        for card in [move.card] if word == "stack" else move.cards:
            page.locator(f"#pg-you [data-key='{card}']").tap()
        page.get_by_role("button", name=Wording(rules, you=0).move(move), exact=True).tap()
        assert moves_made(page)[record.move_count] == str(move)


def test_half_a_swap_gets_a_nudge_and_a_game_can_be_resigned_left_and_come_back_to(page):
    deal(page, CLASSIC.plus("eight-skips"), 3, 1)
    moment(page)
    page.locator("#pg-you .pg-stack button").first.click()
    assert (status(page), page.inner_text("[data-key=swap]")) == (
        "Now choose a hand card to swap it for.",
        "Swap",
    )
    page.get_by_role("button", name="Keep").click()
    state = replayed(page)
    page.get_by_label("Preset").select_option("pub")
    assert page.inner_text("#pg-title") == "Classic + Eight skips"
    for leave in (
        page.get_by_role("button", name="New game").click,
        lambda: page.goto(f"{PLAYGROUND}?rules="),
    ):
        leave()
        assert replayed(page) != state
        page.get_by_role("button", name="Back to the game you left").click()
        assert replayed(page) == state
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Resign").click()
    page.reload()
    assert replayed(page).resigned == (0,)


def test_scroll_and_focus_stay_while_bots_move(timed_page):
    page = timed_page
    record = play_game([greedy_bot] * 6, start=new_game(6, CLASSIC, seed=1), seed=0)
    count = next(n for n, state in enumerate(record.states()) if n > 40 and not state.turn)
    resume(page, record.until(count), 1)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.locator("[data-key='pick up']").press("Enter")
    page.evaluate("document.getElementById('pg-story').scrollTop = 10")
    page.clock.run_for(2500)
    assert page.locator("#pg-story p").count() == count + 3
    assert page.evaluate("document.getElementById('pg-story').scrollTop") == 10
    assert page.locator(":focus").get_attribute("data-key") == "pick up"


def test_opponents_can_count_or_search_and_the_search_is_in_a_worker(page):
    deal(page, CLASSIC.evolve(swap="none"), 2, 1, at=COLD_PLAYGROUND)
    page.get_by_label("Opponents").select_option("counting")
    follow_the_hint(page)
    assert moment(page) == "yours"
    page.get_by_label("Opponents").select_option("searching")
    page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (view, ports) {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = ({ data }) => ports[0].postMessage((window.found = data));
            post.call(this, view, [port2]);
        };
    }""")
    follow_the_hint(page)
    page.get_by_role("button", name="Rules", exact=True).click()
    page.keyboard.press("Escape")
    assert moves_made(page)[-1] == page.evaluate("window.found")
