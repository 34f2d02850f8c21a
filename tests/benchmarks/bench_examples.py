"""The first side's share of the decided games, in each bundled scenario."""
import json
import os
import subprocess
import sys
import tempfile

GAMES = 400
PUBLISHED = {"blocks"}


def cli(*words):
    return json.loads(subprocess.run(
        [os.environ["PHASELINE_CLI"], *map(str, words), "--json"],
        stdout=subprocess.PIPE, check=True).stdout)


def main():
    are_fair = True
    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/example.phaseline"
        for example in cli("example")["examples"]:
            cli("example", example["id"], "-o", file)
            for scenario in cli("status", file)["scenarios"]:
                side = cli("simulate", file, "--scenario", scenario["id"],
                           "--games", GAMES, "--seed", 1)["sides"][0]
                share = side["of_decided"]["share"]
                print(f"{scenario['title']}: {share:.0%}", flush=True)
                are_fair &= (scenario["id"] in PUBLISHED
                             or 0.35 <= share <= 0.65)
    return not are_fair


if __name__ == "__main__":
    sys.exit(main())
