# verdict: passed
"""Snake, one second at a time. The body is a deque with the head in front."""
from collections import deque

Cell = tuple[int, int]


def play(size: int, apples: set[Cell], turns: dict[int, str]) -> int:
    body = deque([(1, 1)])
    down, right = 0, 1
    second = 0
    while True:
        second += 1
        row, col = head = body[0][0] + down, body[0][1] + right
        # The tail has not moved yet, so running into it ends the game too.
        if not (1 <= row <= size and 1 <= col <= size) or head in body:
            return second

        body.appendleft(head)
        if head in apples:
            apples.remove(head)
        else:
            body.pop()

        if second in turns:
            down, right = (-right, down) if turns[second] == "L" else (right, -down)


def main() -> None:
    size = int(input())
    apples = [input().split() for _ in range(int(input()))]
    turns = [input().split() for _ in range(int(input()))]
    print(play(size, {(int(r), int(c)) for r, c in apples}, {int(x): c for x, c in turns}))


main()
