# verdict: wrong-answer
# mistakes: touching-is-not-enough
(_, L), *bars = [tuple(map(int, line.split())) for line in open(0)]


def covered(size, side, t):
    slack = L - size
    shift = slack and slack - abs(t % (2 * slack) - slack)
    start = slack - shift if side else shift
    return range(start, start + size)


t = 0
for under, over in zip(bars, bars[1:]):
    while True:
        a, b = covered(*under, t), covered(*over, t)
        if a[0] in b or b[0] in a:
            break
        t += 1
print(t)
