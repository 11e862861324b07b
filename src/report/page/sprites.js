// Turns the pieces of a frame into drawings on a board.
/* exported centreOf, pointsOf, pieceSprites, labelSprites */
/* global CELL, drawFigure, svg */
'use strict';

/** @typedef {Map<unknown, () => Element>} Sprites */

/** @param {number} line A row or a column. */
function centreOf(line) {
  return (line - 0.5) * CELL;
}

/** @param {Cell[]} cells */
function pointsOf(cells) {
  return cells.map((cell) => `${centreOf(cell.column)},${centreOf(cell.row)}`).join(' ');
}

/**
 * @param {Cell} cell
 * @param {Stage} stage
 */
function placeOn(cell, stage) {
  // What lies just off the board is drawn against its edge.
  /** @type {(line: number, count: number) => number} */
  const inside = (line, count) => centreOf(Math.max(0.55, Math.min(line, count + 0.45)));
  return `translate(${inside(cell.column, stage.columns)} ${inside(cell.row, stage.rows)})`;
}

/**
 * @param {Piece} piece
 * @param {Stage} stage
 */
function drawPiece({figure, cells, numbers}, stage) {
  if (figure === 'route' || figure === 'leap') {
    const start = svg('circle', {r: 5, transform: placeOn(cells[0], stage)});
    return svg('g', {class: `figure ${figure}`}, svg('polyline', {points: pointsOf(cells)}), start);
  }
  const drawings = cells.map((cell, index) =>
    drawFigure(figure, String(numbers[index]), placeOn(cell, stage)));
  return svg('g', {}, ...drawings);
}

/**
 * @param {Piece[]} pieces
 * @param {string[]} figures Those to draw.
 * @param {Stage} stage
 * @returns {Sprites}
 */
function pieceSprites(pieces, figures, stage) {
  const chosen = pieces.filter((piece) => figures.includes(piece.figure));
  return new Map(chosen.map((piece) => [piece, () => drawPiece(piece, stage)]));
}

/** Where the first, second, … of those who share a cell go, if they must make room. */
const CORNERS = ['11 -11', '-11 -11', '11 11', '-11 11'];

/**
 * Labelled pieces may share a cell with each other and with the actor. One has the middle:
 * the actor, or else a token, or else the newest goal. The rest shrink into the corners.
 * @param {Piece[]} pieces
 * @param {Cell} actor
 * @param {Stage} stage
 * @returns {{middle: Sprites, corners: Sprites}}
 */
function labelSprites(pieces, actor, stage) {
  const sprites = {middle: new Map(), corners: new Map()};
  const crowds = new Map([[placeOn(actor, stage), 1]]);
  const byRank = ['token', 'goal'].flatMap((figure) =>
    pieces.filter((piece) => piece.figure === figure).reverse());
  for (const {figure, label, cells} of byRank) {
    const place = placeOn(cells[0], stage);
    const rank = crowds.get(place) || 0;
    crowds.set(place, rank + 1);
    if (rank > CORNERS.length) continue;
    const transform = rank === 0 ? place : `${place} translate(${CORNERS[rank - 1]}) scale(.56)`;
    const group = rank === 0 ? sprites.middle : sprites.corners;
    group.set(`${figure} ${label} ${transform}`, () => drawFigure(figure, label, transform));
  }
  return sprites;
}
