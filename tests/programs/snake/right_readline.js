// verdict: passed
const readline = require("readline");

function solve(lines) {
  const size = +lines[0];
  const k = +lines[1];
  const food = lines.slice(2, 2 + k).map((line) => line.split(" ").map(Number));
  const orders = lines.slice(3 + k).map((line) => line.split(" "));
  const entered = Array.from({ length: size + 1 }, () => Array(size + 1).fill(-Infinity));
  entered[1][1] = 0;
  let length = 1;
  let facing = 1;
  const head = { row: 1, col: 1 };
  for (let now = 1; ; now++) {
    head.row += [-1, 0, 1, 0][facing];
    head.col += [0, 1, 0, -1][facing];
    const { row, col } = head;
    if (!row || !col || row > size || col > size || now - entered[row][col] <= length) return now;
    if (entered[row][col] < 0 && food.some(([r, c]) => r === row && c === col)) length++;
    entered[row][col] = now;
    if (orders.length && +orders[0][0] === now) {
      facing = (facing + (orders.shift()[1] === "L" ? 3 : 1)) % 4;
    }
  }
}

const input = [];
readline
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => input.push(line.trim()))
  .on("close", () => {
    console.log(solve(input));
    process.exit();
  });
