"""The baseline for `hanoi check`: one regular expression a line, and a list for each peg.

usage: check_sentences.py DISKS FILE. Exits with status 0 if the moves take the tower from A to C.
"""

import re
import sys


def solves(disks, lines):
    match = re.compile(r"Move disk (\d+) from ([A-C]) to ([A-C])").match
    pegs = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    for line in lines:
        found = match(line)
        if not found:
            return False
        number, leaves, reaches = found.groups()
        disk, source, target = int(number), pegs[leaves], pegs[reaches]
        if not source or source[-1] != disk or (target and target[-1] <= disk):
            return False
        target.append(source.pop())
    return len(pegs["C"]) == disks


if __name__ == "__main__":
    with open(sys.argv[2], encoding="utf-8") as file:
        sys.exit(0 if solves(int(sys.argv[1]), file) else 1)
