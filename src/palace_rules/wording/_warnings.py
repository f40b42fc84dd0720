"""Settings that other settings cancel or change."""

from collections.abc import Collection, Iterator

from .._base.text import quote
from .._cards.card import Rank
from .._kernel.rules.settings import has_exchange, is_transparent
from .._rules.decks import has_many_of_a_rank, may_have_jokers, ranks_in_play
from .._rules.kernel_rules import kernel_rules
from .._rules.misspelt_hooks import stray_hooks
from .._rules.plugin import Plugin, has_hook, offers
from .._rules.power import NO_POWER, POWER_SETTINGS
from .._rules.rule_file import nearest_name
from .._rules.rule_set import BASE, PRESETS, RuleSet
from ._labels import CHOICES, POWERS, SETTINGS
from ._voice import N_, Voice

# Each power, and the powers that leave it nothing to do. `chooses` goes by its value. A test checks
# this table against what the kernel does.
_OVERRULED_BY = {
    "transparent": ("attacks", "burns"),
    "resets": ("burns", "attacks", "transparent"),
    "caps": ("burns", "attacks", "transparent", "resets", "higher-or-lower"),
    "attacks": ("burns",),
    "skips": ("burns", "again", "next-player"),
    "higher-or-lower": ("burns", "attacks", "transparent", "resets"),
    "next-player": ("burns", "again"),
}


def _powers_of(rank: Rank, rules: RuleSet) -> list[str]:
    power = rules.power(rank)
    flags = [name for name in POWER_SETTINGS if getattr(power, name) is True]
    return flags if power.chooses == "nothing" else [*flags, power.chooses]


def overruled(rank: Rank, rules: RuleSet) -> dict[str, str]:
    """The powers of `rank` that do nothing when it is played, each with the one that prevails."""
    held = _powers_of(rank, rules)
    # An attacker's `again` is about who leads after the pick-up, so it overrules nothing.
    strong = [name for name in held if name != "again" or "attacks" not in held]
    found = {
        name: [other for other in _OVERRULED_BY.get(name, ()) if other in strong] for name in held
    }
    return {name: others[0] for name, others in found.items() if others}


def powers_in_force(rank: Rank, rules: RuleSet) -> list[str]:
    idle = {*overruled(rank, rules)}
    if rules.power(rank).attacks:
        idle.add("again")
    return [name for name in _powers_of(rank, rules) if name not in idle]


def warnings(voice: Voice, rules: RuleSet) -> Iterator[str]:
    for rank in rules.powers:
        yield from idle_powers(voice, rank, rules, _set_by_the_preset(rank, rules))
        yield from _changed_powers(voice, rank, rules)
    yield from idle_settings(voice, rules)
    for plugin in rules.plugins:
        for name in stray_hooks(plugin):
            yield voice.say(
                "The plugin {plugin} has a method {method}, which is not a hook and is never "
                "called.",
                plugin=voice.quoted_title(plugin.name),
                method=quote(name),
            )
        if _is_asked_about_every_play(plugin, rules) and has_many_of_a_rank(rules):
            yield voice.say(
                "The plugin {plugin} is asked about every set of equal cards. With more than two "
                "packs, that can make a move take a very long time.",
                plugin=voice.quoted_title(plugin.name),
            )
    if rules.open_lowest and rules.lead == "lowest-showing" and rules.table_size:
        yield voice.say(
            "The lead can go to a low face-up card, but the leader must open with the lowest card "
            "that they can play, which may be another."
        )


def _set_by_the_preset(rank: Rank, rules: RuleSet) -> list[str]:
    """The powers that the preset gave `rank`. Overruling those needs no warning."""
    if not overruled(rank, rules):
        return []
    return _powers_of(rank, PRESETS[nearest_name(rules, PRESETS)[0]])


def _is_asked_about_every_play(plugin: Plugin, rules: RuleSet) -> bool:
    judges_jumps = rules.jump_in == "burn" and has_hook(plugin, "effect")
    judges_suits = has_hook(plugin, "may_play") and bool(plugin.reads_suits)
    return judges_jumps or judges_suits or offers(plugin)


def _label(voice: Voice, name: str) -> str:
    return voice.say(POWERS[name][0] if name in POWERS else CHOICES["chooses"][name])


def idle_powers(
    voice: Voice, rank: Rank, rules: RuleSet, expected: Collection[str] = ()
) -> Iterator[str]:
    power, a_rank = rules.power(rank), voice.a_rank(rank)
    for name, other in overruled(rank, rules).items():
        if name in expected:
            continue
        yield voice.say(
            'When {rank} is played, its power "{power}" is overruled by "{other}".',
            rank=a_rank,
            power=_label(voice, name),
            other=_label(voice, other),
        )
    if power.stacks and not {"reverses", "skips"} & {*powers_in_force(rank, rules)}:
        yield voice.say("{rank} stacks, but has no reverse or skip to repeat.", rank=a_rank)
    if (answers := power.answered_by & ranks_in_play(rules)) and not power.attacks:
        yield voice.say(
            "{rank} does not attack, so there is nothing for {ranks} to answer.",
            rank=a_rank,
            ranks=voice.any_of_ranks(answers),
        )


def _changed_powers(voice: Voice, rank: Rank, rules: RuleSet) -> Iterator[str]:
    power, a_rank = rules.power(rank), voice.a_rank(rank)
    if power.stacks and power.reverses and power.skips:
        yield voice.say(
            "{rank} stacks its reverse as well as its skip, so two of them played together leave "
            "the direction as it was.",
            rank=a_rank,
        )
    for top in sorted(power.not_on):
        if is_transparent(kernel_rules(rules), top):
            yield voice.say(
                "{top} is transparent, so barring {rank} from it changes nothing.",
                top=voice.a_rank(top),
                rank=voice.a_rank(rank, "object"),
            )
    is_changed = power not in (BASE.power(rank), NO_POWER)
    if rank is Rank.JOKER and is_changed and not may_have_jokers(rules):
        yield voice.say("There are no jokers, so their powers change nothing.")


def idle_settings(voice: Voice, rules: RuleSet) -> Iterator[str]:
    can_burn = rules.burn_run or rules.plugins or any(p.burns for p in rules.powers.values())
    no_table = N_('"{setting}" changes nothing, because no cards are dealt face up.')
    no_swap = N_('"{setting}" changes nothing, because there is no exchange.')
    no_run = N_('"{setting}" changes nothing, because runs do not burn the pile.')
    no_jokers = N_('"{setting}" changes nothing, because there are no jokers.')
    no_sequences = N_('"{setting}" changes nothing, because there are no sequences.')
    own_deck = N_('"{setting}" changes nothing, because the deck is given card by card.')
    is_usual_length = rules.sequence_length == BASE.sequence_length
    idle = {
        "packs": rules.packs is not None and rules.cards and own_deck,
        "jokers": rules.jokers is not None and rules.cards and own_deck,
        "stack_face_up": not rules.table_size and rules.stack_face_up != "never" and no_table,
        "face_down_play": not rules.table_size and rules.face_down_play != "flip" and no_table,
        "joker_as": rules.joker_as and not may_have_jokers(rules) and no_jokers,
        "sequence_length": rules.sequences == "none" and not is_usual_length and no_sequences,
        "swap": not rules.table_size and rules.swap in ("stock", "choose") and no_table,
        "swap_together": rules.swap_together and not has_exchange(kernel_rules(rules)) and no_swap,
        "face_up_play": not rules.table_size and rules.face_up_play != "last" and no_table,
        "run_skips_transparent": rules.run_skips_transparent and not rules.burn_run and no_run,
        "jump_in": rules.jump_in == "burn" and not can_burn and no_run,
    }
    for name, message in idle.items():
        if isinstance(message, str):
            yield voice.say(message, setting=voice.say(SETTINGS[name][0]))
