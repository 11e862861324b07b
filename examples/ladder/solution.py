# verdict: passed
"""Ladder, without simulating.

Neighbouring sticks that start from opposite walls close the gap between them at two units a
second, so the climber is held up by the widest gap alone.
"""


def main() -> None:
    floors, width = map(int, input().split())
    sticks = [tuple(map(int, input().split())) for _ in range(floors)]
    gaps = [
        width - lower - upper
        for (lower, lower_wall), (upper, upper_wall) in zip(sticks, sticks[1:])
        if lower_wall != upper_wall
    ]
    print(max([0, *gaps]) // 2)  # Every length is even, so every gap is.


main()
