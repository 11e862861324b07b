// verdict: wrong-answer
// mistakes: turns-early
const [[N], [K], ...rest] = require("fs")
  .readFileSync(0)
  .toString()
  .trim()
  .split("\n")
  .map((line) => line.split(" "));

class Game {
  constructor() {
    this.time = 0;
    this.compass = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    this.cells = [{ r: 1, c: 1 }];
    this.apples = rest.slice(0, +K);
    this.commands = new Map(rest.slice(+K + 1).map(([x, c]) => [+x, c]));
  }

  steer() {
    const command = this.commands.get(this.time);
    if (command === "D") this.compass.push(this.compass.shift());
    else if (command === "L") this.compass.unshift(this.compass.pop());
  }

  tick() {
    this.time += 1;
    this.steer();
    const r = this.cells[0].r + this.compass[0][0];
    const c = this.cells[0].c + this.compass[0][1];
    if (r < 1 || r > +N || c < 1 || c > +N) return false;
    if (this.cells.some((cell) => cell.r === r && cell.c === c)) return false;
    this.cells.unshift({ r, c });
    const found = this.apples.findIndex((apple) => +apple[0] === r && +apple[1] === c);
    if (found >= 0) this.apples.splice(found, 1);
    else this.cells.pop();
    return true;
  }
}

const game = new Game();
while (game.tick());
console.log(game.time);
