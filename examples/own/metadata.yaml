# Input: N K, then N different coin values in rising order, the first being 1.
# Output: the fewest coins that make K. 1 <= N <= 10; K and the values are at most 100.
title: "Fewest coins"
timeLimitMs: 1000
memoryLimitMb: 128
