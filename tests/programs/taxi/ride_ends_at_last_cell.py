# verdict: wrong-answer
# fault: unreachable ride ends at the last cell searched
# situations: unreachable-destination
def reachable(y, x):
    """The cells in reach as (distance, row, column), nearest first."""
    free = [[cell == "0" for cell in row] for row in city]
    free[y][x] = False
    found = [(0, y, x)]
    for dist, y, x in found:
        yield dist, y, x
        for a, b in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if -1 < a < n and -1 < b < n and free[a][b]:
                free[a][b] = False
                found.append((dist + 1, a, b))


def day(fuel):
    y, x = [int(v) - 1 for v in input().split()]
    orders = [[int(v) - 1 for v in input().split()] for _ in range(m)]
    orders = {(o[0], o[1]): (o[2], o[3]) for o in orders}
    for _ in range(m):
        near = []
        for entry in reachable(y, x):
            if near and entry[0] > near[0][0]:
                break
            if entry[1:] in orders:
                near.append(entry)
        if not near or min(near)[0] > fuel:
            return -1
        dist, y, x = min(near)
        fuel -= dist
        end = orders.pop((y, x))
        for dist, y, x in reachable(y, x):
            if (y, x) == end:
                break
        if dist > fuel:
            return -1
        fuel += dist
    return fuel


n, m, start_fuel = map(int, input().split())
city = [input().split() for _ in range(n)]
print(day(start_fuel))
