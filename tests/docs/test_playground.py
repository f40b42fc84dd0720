import pytest

from palace_rules import (
    BASE,
    CLASSIC,
    PUB,
    Play,
    Rank,
    RuleSet,
    Stack,
    from_json,
    legal_moves,
    new_game,
    parse_move,
    view,
)
from palace_rules.bots import greedy_bot, hint, learned_bot, play_game
from palace_rules.wording import Wording
from tests.docs.browser import PHONE, fits_the_window, opened_by
from tests.docs.playing import (
    COLD_PLAYGROUND,
    PLAYGROUND,
    assert_the_python_ends_the_same_way,
    button,
    by_mouse_and_touch,
    control,
    deal,
    first_time,
    follow_the_hint,
    moment,
    moves_made,
    moves_so_far,
    replayed,
    resume,
    resume_when,
    status,
    stop_the_clock,
)
from tests.helpers import BUSY_RULES, MIXED_RULES

TOPS = "all => all.map(each => each.getBoundingClientRect().top + scrollY).join()"


def test_a_whole_game_with_every_kind_of_move_by_mouse(page):
    deal(page, RuleSet.parse(BUSY_RULES), 3, 4)
    buttons = page.locator("#pg-you .pg-button.pg-live:not([data-key=hint], [data-key=pass])")
    cards = page.locator("#pg-you .pg-held.pg-live:not([aria-pressed=true])")
    pressed = set()
    while (now := moment(page)) != "over":
        while (
            cards.count()
            and not page.locator("#pg-you [aria-pressed=true]").count() * buttons.count()
        ):
            if "flip" in cards.first.get_attribute("data-key"):
                break
            cards.first.click()
        target = (
            cards.first if page.locator(".pg-live[data-key='flip 0']").count() else buttons.first
        )
        if (chance := buttons.filter(has_text="chance")).count():
            target = chance
        pressed.add(now if now == "out-of-turn" else target.get_attribute("data-key")[:8])
        target.click()
    assert pressed >= {"show", "play", "pick up", "chance", "choose h", "choose s", "out-of-turn"}
    assert_the_python_ends_the_same_way(page)


def test_a_whole_game_by_keyboard_on_a_phone_with_a_hand_and_buttons_that_stay_put(page):
    page.set_viewport_size(PHONE)
    deal(page, RuleSet.parse(BUSY_RULES), 6, 1)
    moment(page)
    page.locator("#pg-you .pg-live").first.focus()
    places = set()
    while moment(page) != "over":
        tabs = 0
        while page.locator(":focus").inner_text() != "Hint":
            is_past = page.locator("#pg-choices :focus").count()
            page.keyboard.press("Shift+Tab" if is_past else "Tab")
            tabs += 1
        assert tabs <= 5
        page.keyboard.press("Enter")  # The hint chooses the cards, and focuses their button.
        page.keyboard.press("Enter")
        places.add(page.locator("#pg-hand, #pg-buttons").evaluate_all(TOPS))
        assert fits_the_window(page)
    assert len(places) == 1
    assert_the_python_ends_the_same_way(page)


def test_a_newcomer_is_told_the_aim_the_rules_and_why_a_card_will_not_do(page):
    deal(page, PUB.plus("two-again"), 2, 2)
    assert "get rid of all your cards" in page.inner_text("#pg-aim")
    assert page.inner_text("#pg-aim") in page.inner_text("#pg-latest")
    page.get_by_role("button", name="Rules", exact=True).click()
    assert "Whoever plays this card gets another turn." in page.locator("dialog[open]").inner_text()
    page.keyboard.press("Escape")
    before = moves_made(page)
    page.get_by_role("button", name="Swap").click()
    assert (status(page).count("Swap any"), moves_made(page)) == (1, before)
    page.locator("#pg-you .pg-live").first.focus()
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    assert page.locator("#pg-you .pg-held").nth(1).get_attribute("aria-pressed") == "true"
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


def after_an_offer_has_run_out(page, players):
    """It gives the place where the Pass button was."""
    deal(page, CLASSIC.evolve(jump_in="match", follow_up=True, swap="none"), players, 1)
    while moment(page) != "out-of-turn":
        follow_the_hint(page)
    stop_the_clock(page)
    page.get_by_label("Bots move at once").uncheck()
    page.get_by_label("Bots wait").uncheck()
    assert "You have 6 seconds" in status(page)
    assert page.locator("#pg-latest p").last.is_visible()
    control(page, "pass").scroll_into_view_if_needed()
    box = control(page, "pass").bounding_box()
    page.clock.run_for(6100)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@by_mouse_and_touch
def test_after_an_offer_runs_out_a_late_pass_does_nothing_and_a_button_works(timed_page, press):
    page = timed_page
    where = after_an_offer_has_run_out(page, 2)
    page.clock.run_for(1000)
    assert moment(page) == "yours"
    before = moves_made(page)
    page.mouse.click(*where)
    page.touchscreen.tap(*where)
    assert moves_made(page) == before
    press(control(page, "pick up"))
    assert moves_so_far(page) == [*before, "pick up"]


@by_mouse_and_touch
def test_an_offer_can_still_be_taken_until_a_bot_has_moved(timed_page, press):
    page = timed_page
    after_an_offer_has_run_out(page, 2)
    top = page.locator(".pg-pile .pg-card").last.get_attribute("data-card")
    press(page.locator(f"#pg-hand [data-key^='{top[0]}']").first)
    press(control(page, "play"))
    assert moves_so_far(page)[-1].startswith("seat 0: play")


def test_the_game_survives_a_reload_back_a_stray_key_and_a_new_language(page):
    deal(page, PUB, 3, 1)
    moment(page)
    page.get_by_role("button", name="Keep").click()
    state = replayed(page)
    for key in "nsf":
        page.keyboard.press(key)
    assert not page.locator("#__search").is_checked()
    assert page.locator("#pg-you :focus").count() == 1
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


@by_mouse_and_touch
def test_a_new_game_brings_the_whole_table_into_sight_and_takes_the_focus(page, press):
    page.goto(PLAYGROUND)
    for width, height in [(360, 640), (640, 360), (1366, 657), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("New game", "Play with these rules"):
            if name != "New game":
                press(page.get_by_text("Build your table"))
            press(button(page, name))
            moment(page)
            table = page.locator("#pg-game").bounding_box()
            assert 48 <= table["y"] <= height - table["height"]
            assert page.locator("#pg-you .pg-live:focus").count() == 1


def test_nothing_is_cut_off_on_a_phone_in_french(page):
    page.set_viewport_size(PHONE)
    rules = BASE.plus("chance-card", "sequences")
    seed, record = first_time(
        rules, 3, lambda state: state.players[0].reserve and len(state.players[1].reserve) > 10
    )
    state = resume(page, record, seed)
    page.get_by_label("Language").select_option("fr")
    bot = state.players[1]
    for label in (f"Main {len(bot.hand)}", f"Réserve {len(bot.reserve)}"):
        assert (
            page.locator(".pg-seat").first.get_by_role("img", name=label, exact=True).is_visible()
        )
    spills = "all => all.filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 1).length"  # noqa: E501
    texts = page.locator(".pg-seat > strong, #pg-status, #pg-top > button, #pg-buttons > *")
    assert texts.evaluate_all(spills) == 0
    assert Wording(rules).card(state.players[0].reserve[0]) in page.inner_text("#pg-seen")


def test_stacks_sequences_and_jokers_are_explained_and_played_by_touch(page):
    rules = RuleSet.parse(MIXED_RULES)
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
        button(page, Wording(rules, you=0).move(move, view(record.final, 0))).tap()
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
        page.locator("#pg-back", has_text="Back to the game you left").click()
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
    stop_the_clock(page)
    page.emulate_media(reduced_motion="reduce")  # The bots then wait for no cards to land.
    page.locator("[data-key='pick up']").press("Enter")
    page.evaluate("document.getElementById('pg-story').scrollTop = 10")
    page.clock.run_for(2500)
    assert page.locator("#pg-story p").count() == count + 4  # The first line is the deal.
    assert page.evaluate("document.getElementById('pg-story').scrollTop") == 10
    assert page.locator(":focus").get_attribute("data-key") == "pick up"


def test_opponents_have_levels_and_the_hard_one_thinks_in_a_worker(page):
    deal(page, CLASSIC.evolve(swap="none"), 2, 1, at=COLD_PLAYGROUND)
    page.get_by_label("Opponents").select_option("medium")
    follow_the_hint(page)
    assert moment(page) == "yours"
    page.get_by_label("Opponents").select_option("hard")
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


def test_a_hint_gives_its_reason_and_an_older_choice_of_opponents_is_kept(page):
    page.goto("empty.html")
    page.evaluate("localStorage['palace-opponents'] = 'counting'")
    state = resume_when(page, CLASSIC, 2, lambda state: state.pile).final
    assert page.get_by_label("Opponents").input_value() == "medium"
    control(page, "hint").click()
    known = view(state, 0)
    text = Wording(CLASSIC, names=["You", "Bot 1"], you=0).hint(hint(known), known)
    assert page.inner_text("#pg-status") == f"💡 {text}"


# It stands in for the hard bot's worker. The test answers through `searches`, or never does.
WORKER = """
window.searches = [];
window.Worker = class extends Worker {
  constructor(address, options) {
    super(String(address).endsWith("thinker.js") ? "data:text/javascript," : address, options);
  }
  postMessage(view, ports) {
    ports ? searches.push({ view, port: ports[0], worker: this }) : super.postMessage(view);
  }
};"""


def while_a_bot_thinks(page, level):
    page.add_init_script(WORKER)
    record = resume_when(page, CLASSIC, 2, lambda state: state.pile)
    page.get_by_label("Opponents").select_option(level)
    stop_the_clock(page)
    page.emulate_media(reduced_motion="reduce")
    control(page, "pick up").click()
    assert page.inner_text("#pg-status") == "Bot 1 is thinking…"
    assert page.locator(".pg-moving .pg-dots").is_visible()
    return record.move_count + 1


@by_mouse_and_touch
def test_taps_do_not_put_off_a_bots_move(timed_page, press):
    page = timed_page
    count = while_a_bot_thinks(page, "easy")
    for _ in range(4):
        assert len(moves_so_far(page)) == count
        press(page.locator("#pg-hand button").first)
        page.clock.run_for(260)
    assert len(moves_so_far(page)) == count + 1


@by_mouse_and_touch
def test_taps_do_not_start_more_searches(timed_page, press):
    page = timed_page
    count = while_a_bot_thinks(page, "hard")
    for target in (page.locator("#pg-hand button").first, control(page, "hint")) * 2:
        press(target)
    press(button(page, "Rules"))
    press(button(page, "Close"))
    (known,) = page.evaluate("searches.map(each => each.view)")
    move = str(legal_moves(from_json(known))[-1])
    page.evaluate("move => searches[0].port.postMessage(move)", move)
    page.clock.resume()
    assert moves_made(page)[count] == move


@pytest.mark.parametrize(
    "failure", ["searches[0].port.postMessage(null)", "searches[0].worker.onerror()", None]
)
def test_a_worker_that_fails_or_never_answers_is_reported_and_play_goes_on(timed_page, failure):
    page = timed_page
    count = while_a_bot_thinks(page, "hard")
    page.clock.run_for(20_000)
    assert (len(moves_so_far(page)), page.inner_text("#pg-notice")) == (count, "")
    page.evaluate(failure) if failure else page.clock.run_for(10_100)
    page.clock.resume()
    assert len(moves_made(page)) > count
    assert "failed to answer" in page.inner_text("#pg-notice")
    assert page.get_by_label("Opponents").input_value() == "medium"


@by_mouse_and_touch
def test_a_game_is_not_lost_to_two_new_games_or_two_links(page, press):
    state = resume_when(page, PUB, 3, lambda state: state.pile).final
    page.get_by_label("Bots move at once").check()
    page.get_by_text("Build your table").click()
    seed = next(seed for seed in range(9) if new_game(3, PUB, seed=seed).turn)
    page.get_by_label("Seed").fill(str(seed))
    link = f"{PLAYGROUND}?rules=&seed={seed}"
    for leave in (lambda: press(button(page, "New game")), lambda: page.goto(link)):
        for _ in range(2):
            leave()
            assert moves_made(page)  # A bot has swapped.
        press(page.locator("#pg-back", has_text="Back to the game you left"))
        assert replayed(page) == state


def test_every_game_that_was_left_can_be_come_back_to(page):
    states = []
    for seed in (1, 2, 3):
        deal(page, CLASSIC, 2, seed)
        moment(page)
        control(page, "keep").click()
        states.append(replayed(page))
    for state in (states[1], states[0], states[2]):
        button(page, "Back to a game you left (2)").click()
        assert replayed(page) == state


@by_mouse_and_touch
def test_a_tab_does_not_overwrite_the_game_of_another(page, lender, address, press):
    record = resume_when(page, CLASSIC, 2, lambda state: state.pile)
    with opened_by(lender, address, keep_storage=True) as other:
        other.goto(PLAYGROUND)
        press(control(other, "pick up"))
        moves = moves_made(other)
        assert moves[record.move_count] == "pick up"
        page.get_by_text("playing in another tab").wait_for()
        press(button(page, "Undo"))
        page.get_by_label("Language").select_option("fr")
        assert moves_so_far(page) == moves
        press(button(page, "Jouer plutôt ici"))
        assert replayed(page) == replayed(other)
        press(button(page, "Annuler"))
        other.get_by_text("playing in another tab").wait_for()
        press(button(other, "New game"))
        press(button(other, "Back to the game you left"))
        assert replayed(other) == record.final


def test_the_learned_bot_plays_the_same_game_in_the_browser(lender):
    game = 'bots.play_game([bots.learned_bot, bots.greedy_bot], "pub", seed=1)'
    code = f"from palace_rules import bots\n', '.join(map(str, {game}.moves))"
    played = lender.evaluate("async code => (await borrowPython()).runPython(code)", code)
    moves = play_game([learned_bot, greedy_bot], "pub", seed=1).moves
    assert played == ", ".join(map(str, moves))
