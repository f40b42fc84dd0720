"""How tournaments scale. Run `python tests/benchmarks/scaling.py` on an idle Unix machine."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter


def simulate(games, jobs):
    """The seconds that the whole command takes, and the peak memory of its largest process."""
    options = f"--games {games} --jobs {jobs} --bots greedy,random --seed 1".split()
    start = perf_counter()
    command = [sys.executable, "-m", "palace_rules", "simulate", *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return perf_counter() - start, usage.ru_maxrss


def main():
    gains = sorted(simulate(10_000, 1)[0] / simulate(10_000, 2)[0] for _ in range(5))
    print(f"two processes: {median(gains):.2f}x one ({gains[0]:.2f} to {gains[-1]:.2f})")
    for jobs in (1, 2):
        (_, few), (seconds, many) = (simulate(games, jobs) for games in (10_000, 100_000))
        print(
            f"--jobs {jobs}: peak memory at 100,000 games is {many / few:.2f}x that at 10,000 "
            f"({many:,} and {few:,} KB), at {100_000 / seconds:,.0f} games a second"
        )


if __name__ == "__main__":
    main()
