# verdict: wrong-answer
# mistakes: apple-stays tail-leaves-first
import sys

read = sys.stdin.readline


def headings(schedule):
    way, second = (0, 1), 0
    while True:
        second += 1
        yield second, way
        if second in schedule:
            sign = 1 if schedule[second] == "D" else -1
            way = (sign * way[1], -sign * way[0])


def solution(inside, apples, schedule):
    occupied = {(1, 1): None}
    head = (1, 1)
    for second, (di, dj) in headings(schedule):
        head = (head[0] + di, head[1] + dj)
        if head not in apples:
            del occupied[next(iter(occupied))]
        if head in occupied or head[0] not in inside or head[1] not in inside:
            return second
        occupied[head] = None


print(solution(
    range(1, int(read()) + 1),
    {tuple(map(int, read().split())) for _ in range(int(read()))},
    {int(x): c for x, c in (read().split() for _ in range(int(read())))},
))
