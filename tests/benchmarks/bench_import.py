"""What importing the extract in PHASELINE_OSM costs, against only parsing it.

Each time is the least processor time of seven alternating runs.
"""
import os
import subprocess
import sys
import tempfile

ROUNDS = 7
TIME_TARGET = 6
MEMORY_TARGET = 100
EXIT_SKIP = 77


def measure(*command):
    """Seconds, and megabytes at the peak."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main():
    if "PHASELINE_OSM" not in os.environ:
        print("Set PHASELINE_OSM to an OpenStreetMap extract.")
        return EXIT_SKIP

    source = os.environ["PHASELINE_OSM"]
    with tempfile.TemporaryDirectory() as folder:
        rounds = [(measure("xmllint", "--stream", "--noout", source),
                   measure(os.environ["PHASELINE_CLI"], "map", "import",
                           source, "-o", f"{folder}/map.phaseline"))
                  for _ in range(ROUNDS)]

    parsing = min(plain[0] for plain, _ in rounds)
    importing = min(ours[0] for _, ours in rounds)
    memory = max(ours[1] for _, ours in rounds)
    print(f"xmllint {parsing * 1000:.0f} ms, import {importing * 1000:.0f} ms:"
          f" {importing / parsing:.2f} times (target {TIME_TARGET});"
          f" {memory:.0f} MB (target {MEMORY_TARGET})")
    return importing > TIME_TARGET * parsing or memory > MEMORY_TARGET


if __name__ == "__main__":
    sys.exit(main())
