# Input: N from 2 to 1,000,000. Output: any two positive numbers whose sum is N.
title: "Split a number"
timeLimitMs: 1000
memoryLimitMb: 64
isSpecialJudge: true
codes:
  correct_c_basic.src: c99
