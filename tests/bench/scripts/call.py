"""Prints the microseconds of a whole call on a cube that needs hardly any search."""

import timeit

import untwist

cube = str(untwist.apply("R"))
untwist.solve(cube)
print(timeit.timeit(lambda: untwist.solve(cube), number=100_000) * 10)
