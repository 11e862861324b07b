# verdict: wrong-answer
# mistakes: left-right-swapped
#
# Turns as on the complex plane, where the rows would grow upwards.
import itertools

words = iter(open(0).read().split())
n = int(next(words))
apples = {int(next(words)) * 1j + int(next(words)) for _ in range(int(next(words)))}
spin = {int(next(words)): 1j if next(words) == "L" else -1j for _ in range(int(next(words)))}
trail, length, v = [1 + 1j], 1, 1
for t in itertools.count(1):
    z = trail[-1] + v
    if not (0 < z.real <= n and 0 < z.imag <= n) or z in trail[-length:]:
        break
    trail.append(z)
    length += z in apples
    apples.discard(z)
    v *= spin.get(t, 1)
print(t)
