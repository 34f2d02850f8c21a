"""What opening a long campaign costs, against only parsing its file.

Opening is `phaseline-cli status`. Each time is the least processor time of
seven alternating runs.
"""
import os
import subprocess
import sys
import tempfile

from bench_import import ROUNDS, measure

TIME_TARGET = 3
MEMORY_TARGET = 0.5
GROWTH_TARGET = 1.25  # of the cost of a byte, from 5 battles to 50
STALL_TARGET = 0.05  # of the time that a save takes


def trial(generator, battles, path):
    saving, stall = map(int, subprocess.check_output(
        [generator, str(battles), path]).split())
    rounds = [(measure("xmllint", "--noout", path),
               measure(os.environ["PHASELINE_CLI"], "status", path))
              for _ in range(ROUNDS)]
    plain, ours = (min(costs) for costs in zip(*rounds))
    size = os.path.getsize(path) / 1e6
    print(f"{battles} battles, {size:.1f} MB: xmllint {plain[0]:.2f} s and"
          f" {plain[1]:.0f} MB; opening {ours[0]:.2f} s and {ours[1]:.0f} MB;"
          f" saving {saving / 1e6:.2f} s, and the longest stall"
          f" {stall / 1000:.1f} ms")
    return (ours[0] / plain[0], ours[1] / plain[1], stall / saving,
            ours[0] / size)


def main():
    with tempfile.TemporaryDirectory() as folder:
        short = trial(sys.argv[1], 5, f"{folder}/short.phaseline")
        time, memory, stall, rate = trial(
            sys.argv[1], 50, f"{folder}/long.phaseline")

    results = [("Time", time, TIME_TARGET), ("Memory", memory, MEMORY_TARGET),
               ("Stall", stall, STALL_TARGET),
               ("Growth", rate / short[3], GROWTH_TARGET)]
    for name, ratio, target in results:
        print(f"{name}: {ratio:.3f} (at most {target})")
    return any(ratio > target for _, ratio, target in results)


if __name__ == "__main__":
    sys.exit(main())
