# verdict: wrong-answer
# mistakes: destination-hides-passenger:sharing-allowed
#
# A cell holds 0, 1, a waiting passenger's name, or the set of those who get off there.
import heapq


def ints():
    return [int(token) for token in input().split()]


def dijkstra(source, is_goal):
    heap, closed = [(0, *source)], {source}
    while heap:
        cost, y, x = heapq.heappop(heap)
        if is_goal(graph[y][x]):
            return cost, (y, x)
        for ny, nx in [(y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)]:
            if graph[ny][nx] != 1 and (ny, nx) not in closed:
                closed.add((ny, nx))
                heapq.heappush(heap, (cost + 1, ny, nx))
    return float("inf"), source


n, m, k = ints()
graph = [[1] * (n + 2)] + [[1, *ints(), 1] for _ in range(n)] + [[1] * (n + 2)]
cab = tuple(ints())
for index in range(m):
    sy, sx, ey, ex = ints()
    graph[sy][sx] = f"p{index}"
    if not isinstance(graph[ey][ex], set):
        graph[ey][ex] = set()
    graph[ey][ex].add(f"p{index}")

while m and k >= 0:
    spent, cab = dijkstra(cab, lambda cell: isinstance(cell, str))
    name, graph[cab[0]][cab[1]] = graph[cab[0]][cab[1]], 0
    fare, cab = dijkstra(cab, lambda cell: isinstance(cell, set) and name in cell)
    k = k - spent + fare if spent + fare <= k else -1
    m -= 1
print(k)
