// verdict: passed
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const n = Number(words.shift());
const pairs = () => Array.from({ length: Number(words.shift()) }, () => words.splice(0, 2));
const apples = new Set(pairs().map(String));
const turns = Object.fromEntries(pairs());

const snake = ["1,1"];
let [y, x, dy, dx, time] = [1, 1, 0, 1, 1];
for (; ; time++) {
  y += dy;
  x += dx;
  const key = `${y},${x}`;
  if (Math.min(y, x) < 1 || Math.max(y, x) > n || snake.includes(key)) break;
  snake.push(key);
  if (!apples.delete(key)) snake.shift();
  if (turns[time] === "L") [dy, dx] = [-dx, dy];
  if (turns[time] === "D") [dy, dx] = [dx, -dy];
}
console.log(time);
