"""What the computer's battles cost: instructions, threads and memory."""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time

CLI = os.environ["PHASELINE_CLI"]
EXIT_SKIP = 77


def count(folder, *command):
    """Instructions, under callgrind."""
    result = subprocess.run(
        ["valgrind", "--tool=callgrind",
         f"--callgrind-out-file={folder}/counts", *map(str, command)],
        capture_output=True, text=True, check=True)
    return int(re.search(r"Collected : (\d+)", result.stderr).group(1))


def run(*commands):
    """Seconds for all of them at once, and megabytes at the peak."""
    start = time.monotonic()
    processes = [subprocess.Popen(list(map(str, command)),
                                  stdout=subprocess.DEVNULL)
                 for command in commands]
    peak = max(os.wait4(process.pid, 0)[2].ru_maxrss for process in processes)
    return time.monotonic() - start, peak / 1000


def report(name, figure, target, is_met):
    print(f"{name}: {figure} (target {target})")
    return is_met


def count_instructions(folder, simulate):
    helper = sys.argv[1]
    first = count(folder, *simulate(1, 1))
    each = (count(folder, *simulate(11, 1)) - first) / 10
    fire = (count(folder, helper, "fire", 1001)
            - count(folder, helper, "fire", 1)) / 1000
    small, large = ((count(folder, helper, "mirror", scale, 1 + games)
                     - count(folder, helper, "mirror", scale, 1)) / games
                    for scale, games in [(1, 10), (10, 1)])
    print(f"The first battle, with reading and setting up: {first / 1e6:.0f}M")
    return [report("Each further battle", f"{each / 1e6:.0f}M", "250M",
                   each <= 250e6),
            report("A battle on the arena", f"{small / 1e6:.0f}M", "250M",
                   small <= 250e6),
            report("Ten times the stands", f"{large / small:.1f} times", 30,
                   large <= 30 * small),
            report("A fire query", f"{fire:.0f}", 10000, fire < 10000)]


def time_threads(simulate):
    rounds = [(run(simulate(100, 1)), run(simulate(100, 2)),
               run(simulate(50, 1), simulate(50, 1))) for _ in range(3)]
    one, two, apart = (min(times[i][0] for times in rounds) for i in range(3))
    few, many = rounds[0][1][1], run(simulate(1000, 2))[1]
    return [report("Two threads", f"{one / two:.2f} times, and two processes"
                   f" {one / apart:.2f}", 1.7,
                   one / two >= 1.7 or two <= 1.05 * apart),
            report("Memory", f"{few:.0f} MB for 100 games, and {many:.0f} MB"
                   " for 1000", "the same", many <= 1.15 * few)]


def main():
    if shutil.which("valgrind") is None:
        print("This needs valgrind.")
        return EXIT_SKIP

    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/starter.phaseline"
        subprocess.run([CLI, "example", "starter", "-o", file], check=True)

        def simulate(games, threads):
            return [CLI, "simulate", file, "--scenario", "muehlbach",
                    "--games", games, "--seed", 1, "--threads", threads]

        return not all(time_threads(simulate)
                       + count_instructions(folder, simulate))


if __name__ == "__main__":
    sys.exit(main())
