"""Ends with status 0 for a valid input, and with any other for an invalid one."""

import sys

first, second = sys.stdin.read().splitlines()
kinds, amount = map(int, first.split(" "))
coins = list(map(int, second.split(" ")))

if not (1 <= kinds <= 10 and 1 <= amount <= 100):
    sys.exit("line 1: N must be from 1 to 10, and K from 1 to 100")
if len(coins) != kinds or coins != sorted(set(coins)) or coins[0] != 1 or coins[-1] > 100:
    sys.exit("line 2: there must be N values, rising from 1 to at most 100")
