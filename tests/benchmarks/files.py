"""Long records, and files past the limits. Run `python tests/benchmarks/files.py`."""

from timeit import repeat

from palace_rules import (
    CLASSIC,
    PalaceError,
    Record,
    RuleSet,
    from_json,
    legal_moves,
    position,
    to_json,
)

MB = 1 << 20


def best(function, *arguments):
    return min(repeat(lambda: function(*arguments), number=1, repeat=5))


def grown(length):
    """A record in which each card that is led is picked up, so three players go on for ever."""
    rules = CLASSIC.evolve(stall_limit=1_000_000)
    record = Record(position(["4c 5c", "6c 7c", "8c 9c"], rules=rules))
    for _ in range(length):
        record = record.after(legal_moves(record.final)[-1 if record.final.pile else 0])
    return record


def refuse(read, text):
    try:
        read(text)
    except PalaceError:
        return
    raise AssertionError("It was accepted.")


def main():
    short, long = grown(2000), grown(20_000)
    jobs = {
        "load": (from_json, to_json),
        "replay": (lambda record: list(record.states()), lambda record: record),
        "grow move by move": (grown, lambda record: record.move_count),
    }
    for title, (job, prepare) in jobs.items():
        few, many = (best(job, prepare(record)) * 1000 for record in (short, long))
        print(f"{title}: 2,000 moves {few:.1f} ms, 20,000 moves {many:.1f} ms ({many / few:.1f}x)")

    tower = b"[" * 30 + b"]" * 30 + b","  # All these lists are built before the fault is met.
    for title, read, text in [
        ("JSON over 16 MB", from_json, b" " * (16 * MB + 1)),
        ("16 MB of nested lists", from_json, b"[" * 16 * MB),
        ("16 MB of nested objects", from_json, b'{"a":' * (16 * MB // 5)),
        ("deep nesting after 15 MB", from_json, b"[" + tower * (15 * MB // 61) + b"[" * 100_000),
        ("TOML over 1 MB", RuleSet.from_toml, b" " * (MB + 1)),
        ("1 MB of nested TOML", RuleSet.from_toml, b"a=" + b"[" * (MB - 2)),
    ]:
        print(f"refusing {title}: {best(refuse, read, text) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
