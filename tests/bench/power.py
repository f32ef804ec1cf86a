"""power.py COLUMN EXPONENT: prints the seconds that NumPy takes to raise a map by doubling."""

import sys
import time

import numpy

# Indexing by any other type would convert the indexes at every step.
jump = numpy.loadtxt(sys.argv[1], dtype=numpy.intp) - 1
exponent = int(sys.argv[2])

start = time.perf_counter()
power = numpy.arange(len(jump))
while exponent:
    if exponent & 1:
        power = jump[power]
    exponent >>= 1
    if exponent:
        jump = jump[jump]
print(time.perf_counter() - start)
