# verdict: runtime-error
# situations: over-900-seconds
# crash: RecursionError 15
n = int(input())
apples = {complex(*map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))


def play(second, body, way):
    head = body[0] + way
    if not (0 < head.real <= n and 0 < head.imag <= n) or head in body:
        return second
    rest = body if head in apples else body[:-1]
    apples.discard(head)
    return play(second + 1, [head] + rest, way * {"L": 1j, "D": -1j}.get(turns.get(str(second)), 1))


print(play(1, [1 + 1j], 1j))
