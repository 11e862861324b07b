// verdict: wrong-answer
// mistakes: touching-is-not-enough one-floor-per-second
const data = require("fs").readFileSync("/dev/stdin", "utf8").match(/\d+/g).map(Number);
const [floors, width] = data;

const spanAt = (floor, clock) => {
  const size = data[2 * floor];
  const free = width - size;
  const laps = free === 0 ? 0 : Math.floor(clock / free);
  const along = free === 0 ? 0 : clock % free;
  const lo = (laps + data[2 * floor + 1]) % 2 === 0 ? along : free - along;
  return { lo, hi: lo + size };
};

let floor = 1;
let arrived = 0;
for (let clock = 0; floor < floors; clock++) {
  const [here, above] = [spanAt(floor, clock), spanAt(floor + 1, clock)];
  if (here.hi <= above.lo || above.hi <= here.lo) continue;
  floor++;
  arrived = clock;
}
console.log(arrived);
