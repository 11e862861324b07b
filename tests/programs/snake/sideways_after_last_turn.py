# verdict: wrong-answer
# fault: after the last turn, eating moves the head sideways
# situations: eats-after-last-turn
import sys

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
n = int(input())
k = int(input())
apples = [tuple(map(int, input().split())) for i in range(k)]
snake = [(1, 1)]
d = answer = 0


def look_ahead():
    global answer
    answer += 1
    x, y = snake[0][0] + dx[d], snake[0][1] + dy[d]
    if x < 1 or x > n or y < 1 or y > n or (x, y) in snake:
        print(answer)
        sys.exit(0)
    return x, y


for i in range(int(input())):
    until, side = input().split()
    while answer < int(until):
        snake.insert(0, look_ahead())
        if snake[0] in apples:
            apples.remove(snake[0])
        else:
            snake.pop()
    d = (d + 1) % 4 if side == "D" else (d - 1) % 4

while True:
    nx, ny = look_ahead()
    if (nx, ny) in apples:
        apples.remove((nx, ny))
        snake.insert(0, (nx, ny + dx[d]))
    else:
        snake = [(nx, ny)] + snake[:-1]
