# verdict: wrong-answer
# mistakes: start-cell-not-body
"""Passes all three samples. Can you see what is wrong before whywrong tells you?"""
from collections import deque

EMPTY, APPLE, SNAKE = range(3)
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = APPLE
turns = dict(input().split() for _ in range(int(input())))

snake = deque([(0, 0)])
r = c = heading = second = 0
while True:
    second += 1
    r += STEPS[heading][0]
    c += STEPS[heading][1]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == SNAKE:
        break
    if board[r][c] != APPLE:
        tail_r, tail_c = snake.popleft()
        board[tail_r][tail_c] = EMPTY
    board[r][c] = SNAKE
    snake.append((r, c))
    if str(second) in turns:
        heading = (heading + (1 if turns[str(second)] == "D" else -1)) % 4
print(second)
