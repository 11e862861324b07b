# verdict: passed
"""Taxi, with two breadth-first searches a passenger: one to choose, one to drive."""
from collections.abc import Container
from typing import Optional

Cell = tuple[int, int]


def nearest(roads: set[Cell], start: Cell, goals: Container[Cell]) -> Optional[tuple[Cell, int]]:
    """The nearest goal and its distance, searching a whole level at a time."""
    level, seen, distance = {start}, {start}, 0
    while level:
        if found := [cell for cell in level if cell in goals]:
            return min(found), distance  # Tuples compare by row, then column.
        around = {x for r, c in level for x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        level = (around & roads) - seen
        seen |= level
        distance += 1
    return None


def drive(roads: set[Cell], taxi: Cell, fuel: int, waiting: dict[Cell, Cell]) -> int:
    while waiting:
        if not (pick_up := nearest(roads, taxi, waiting)):
            return -1
        start, approach = pick_up
        if not (drop_off := nearest(roads, start, {waiting.pop(start)})):
            return -1
        taxi, ride = drop_off
        fuel -= approach + ride
        if fuel < 0:
            return -1
        fuel += 2 * ride
    return fuel


def main() -> None:
    size, passengers, fuel = map(int, input().split())
    rows = [input().split() for _ in range(size)]
    roads = {(r + 1, c + 1) for r in range(size) for c in range(size) if rows[r][c] == "0"}
    row, col = map(int, input().split())
    trips = [map(int, input().split()) for _ in range(passengers)]
    print(drive(roads, (row, col), fuel, {(a, b): (c, d) for a, b, c, d in trips}))


main()
