# verdict: wrong-answer
# mistakes: tie-by-input-order ride-ignores-walls
from collections import namedtuple

Customer = namedtuple("Customer", "row col goal_row goal_col")


class Taxi:
    def __init__(self):
        size, count, self.fuel = map(int, input().split())
        self.roads = sum(
            1 << 32 * row + col
            for row in range(1, size + 1)
            for col, cell in enumerate(input().split(), 1)
            if cell == "0"
        )
        self.row, self.col = map(int, input().split())
        self.customers = [Customer(*map(int, input().split())) for _ in range(count)]

    def fetch(self):
        area, before = 1 << 32 * self.row + self.col, 0
        while area != before:
            for index, customer in enumerate(self.customers):
                if area >> 32 * customer.row + customer.col & 1:
                    return self.customers.pop(index)
            before = area
            area |= (area << 1 | area >> 1 | area << 32 | area >> 32) & self.roads
            self.fuel -= 1

    def work(self):
        while self.customers:
            customer = self.fetch()
            if customer is None:
                return -1
            _, _, self.row, self.col = customer
            length = abs(customer.row - self.row) + abs(customer.col - self.col)
            if length > self.fuel:
                return -1
            self.fuel += length
        return self.fuel


print(Taxi().work())
