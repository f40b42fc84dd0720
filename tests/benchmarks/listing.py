"""How many moves the largest hands have, and how long it takes to list them.

Run `python tests/benchmarks/listing.py`.
"""

from time import perf_counter

from palace_rules import CLASSIC, legal_moves, position

SEQUENCES = CLASSIC.plus("sequences")
FOUR_PACKS = SEQUENCES.plus("joker-stands-in").evolve(packs=4)


def measure(title, hand, other, rules):
    state, start = position([hand, other], rules=rules), perf_counter()
    count = len(legal_moves(state))
    print(f"{title}: {count:,} moves in {1000 * (perf_counter() - start):,.1f} ms")


if __name__ == "__main__":
    pack, packs = SEQUENCES.deck(2), FOUR_PACKS.deck(2)
    measure("28 cards, four each of seven ranks", pack[4:32], pack[:1], SEQUENCES)
    measure("28 cards of all ranks", [*pack[::2], pack[1], pack[5]], pack[3:4], SEQUENCES)
    measure(
        "60 cards of four packs",
        [c for c in packs if c.rank < 15][::3][:60],
        packs[1:2],
        FOUR_PACKS,
    )
    measure(
        "four packs but one card, with sequences",
        packs[1:],
        packs[:1],
        SEQUENCES.evolve(packs=4, jokers=2),
    )
    measure("half of four packs, with jokers that stand in", packs[1::2], packs[:1], FOUR_PACKS)
