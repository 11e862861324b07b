// verdict: wrong-answer
// mistakes: refund-includes-approach
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const table = lines.map((line) => line.trim().split(" ").map(Number));
const [n, , startFuel] = table[0];

function measure([row, col]) {
  const far = Array.from({ length: n + 2 }, () => new Array(n + 2).fill(Infinity));
  const todo = [[row, col, 0]];
  for (const [r, c, steps] of todo) {
    if (r < 1 || r > n || table[r][c - 1] !== 0 || far[r][c] <= steps) continue;
    far[r][c] = steps;
    todo.push([r - 1, c, steps + 1], [r + 1, c, steps + 1]);
    todo.push([r, c - 1, steps + 1], [r, c + 1, steps + 1]);
  }
  return far;
}

function shift(position, people, fuel) {
  if (people.length === 0) return fuel;
  const far = measure(position);
  people.sort((p, q) => far[p[0]][p[1]] - far[q[0]][q[1]] || p[0] - q[0] || p[1] - q[1]);
  const [[sr, sc, er, ec], ...others] = people;
  const used = far[sr][sc] + measure([sr, sc])[er][ec];
  return used > fuel ? -1 : shift([er, ec], others, fuel - used + used * 2);
}

console.log(shift(table[n + 1], table.slice(n + 2), startFuel));
