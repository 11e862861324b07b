"""Prints one random input. The seed is the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
kinds = random.randint(1, 10)
print(kinds, random.randint(1, 100))
print(1, *sorted(random.sample(range(2, 101), kinds - 1)))
