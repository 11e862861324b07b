# verdict: wrong-answer
# mistakes: tie-by-search-order:ULRD
"""Passes all three samples. Can you see what is wrong before whywrong tells you?"""
from collections import deque
from collections.abc import Container

Cell = tuple[int, int]

# Up, left, right, down: so the first passenger found has the smallest row, then column.
STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]

n, m, fuel = map(int, input().split())
board = [input().split() for _ in range(n)]
taxi_r, taxi_c = map(int, input().split())
taxi = (taxi_r - 1, taxi_c - 1)
waiting = {}
for _ in range(m):
    a, b, c, d = (int(word) - 1 for word in input().split())
    waiting[a, b] = (c, d)


def bfs(start: Cell, goals: Container[Cell]) -> tuple[Cell, int]:
    distance = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell in goals:
            return cell, distance[cell]
        for dr, dc in STEPS:
            r, c = cell[0] + dr, cell[1] + dc
            if 0 <= r < n and 0 <= c < n and board[r][c] == "0" and (r, c) not in distance:
                distance[r, c] = distance[cell] + 1
                queue.append((r, c))
    print(-1)
    raise SystemExit


while waiting:
    passenger, approach = bfs(taxi, waiting)
    taxi, ride = bfs(passenger, [waiting.pop(passenger)])
    if approach + ride > fuel:
        fuel = -1
        break
    fuel += ride - approach
print(fuel)
