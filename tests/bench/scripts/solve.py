"""Solves each line's stickers with the package that is named, and prints each answer at once."""

import importlib
import sys

solve = importlib.import_module(sys.argv[1]).solve
for line in sys.stdin:
    print(solve(line.split(",")[0]), flush=True)
