# verdict: wrong-answer
# mistakes: own-cell-missed
import sys

rows = [list(map(int, line.split())) for line in sys.stdin]
N, M, gas = rows[0]
streets = {(i, j) for i in range(1, N + 1) for j in range(1, N + 1) if not rows[i][j - 1]}
now = tuple(rows[N + 1])
calls = {tuple(call[:2]): tuple(call[2:]) for call in rows[N + 2:]}


def spread(origin, wanted):
    unseen = streets - {origin}
    edge = [origin]
    for steps in range(1, N * N):
        fresh, hits = [], []
        for i, j in edge:
            for p in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
                if p in unseen:
                    unseen.remove(p)
                    fresh.append(p)
                    if p in wanted:
                        hits.append(p)
        if hits:
            return steps, sorted(hits)[0]
        edge = fresh
    raise LookupError


try:
    for _ in range(M):
        empty, now = spread(now, calls)
        loaded, now = spread(now, [calls.pop(now)])
        if gas < empty + loaded:
            raise LookupError
        gas = gas - empty + loaded
    print(gas)
except LookupError:
    print(-1)
