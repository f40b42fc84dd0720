"""Seeds that repeat.

Of all that `random` offers, only `Random.random()` promises the same numbers for a seed in every
version of Python. So shuffles and lots are built on it alone.
"""

from random import Random, SystemRandom

from .._base.checks import whole


def generator(seed: int | None) -> Random:
    """A private generator for `seed`; for `None`, the operating system's."""
    if seed is None:
        return SystemRandom()
    seed = whole(seed, "The seed")
    # `Random` drops an int's sign, which would make -7 and 7 the same game.
    return Random(seed if seed >= 0 else hex(seed))


def subseed(seed: int, *labels: int | str) -> int:
    """A seed for one part of a larger run, unrelated to the seeds of the other parts."""
    return int(Random(f"{seed:x} {labels}").random() * 2**53)


def fresh_seed() -> int:
    return SystemRandom().getrandbits(53)


def seed_or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else whole(seed, "The seed")
