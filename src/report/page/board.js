// A board of square cells. One too large to read is seen through a window that follows the actor.
/* exported BoardView */
/* global CELL, Layer, centreOf, clamp, drawFigure, furnish, labelSprites, mix, pieceSprites,
   pointsOf, svg */
'use strict';

/** In pixels. */
const BOARD = {ruler: 24, margin: 6, largestCell: 84};
/** The least that can be read, and what a window then shows. Long labels need more. */
const CELL_PIXELS = {plain: {least: 16, followed: 24}, labelled: {least: 30, followed: 36}};

/** @type {(from: Cell, to: Cell, progress: number) => Cell} */
const between = (from, to, progress) => ({
  row: mix(from.row, to.row, progress),
  column: mix(from.column, to.column, progress),
});

/**
 * @param {Cell[]} way
 * @param {number} progress
 */
function along(way, progress) {
  const steps = progress * (way.length - 1);
  return between(way[Math.floor(steps)], way[Math.ceil(steps)], steps % 1);
}

/** @implements {StageView} */
class BoardView {
  /**
   * @param {Stage} stage
   * @param {Room} room
   */
  constructor(stage, room) {
    this.stage = stage;
    const side = Math.min(room.width - BOARD.ruler - BOARD.margin, room.height - BOARD.ruler);
    const {least, followed} = room.longLabels ? CELL_PIXELS.labelled : CELL_PIXELS.plain;
    // An odd number of cells has one in the middle for the actor.
    const windowCells = Math.max(5, 2 * Math.round((side / followed - 1) / 2) + 1);
    this.isLarge = side / stage.columns < least && windowCells < stage.columns;
    this.isWhole = !this.isLarge || room.overview;
    this.cellsInView = this.isWhole ? stage.columns : windowCells;
    this.cellPixels = Math.min(side / this.cellsInView, BOARD.largestCell);

    this.layers = {
      ground: new Layer(),
      ways: new Layer(),
      things: new Layer(),
      middle: new Layer(),
      corners: new Layer(),
      alerts: new Layer(),
    };
    this.chain = svg('polyline', {class: 'chain'});
    this.joints = svg('polyline', {class: 'joints', 'stroke-dasharray': `0 ${CELL}`});
    this.tail = drawFigure('tail');
    this.actor = drawFigure(stage.actor);
    this.world = this.drawWorld();
    this.rulers = {
      rows: this.drawRuler('y', stage.rows),
      columns: this.drawRuler('x', stage.columns),
    };
    this.element = this.frameUp();
  }

  drawWorld() {
    const [width, height] = [this.stage.columns * CELL, this.stage.rows * CELL];
    let lines = '';
    for (let x = CELL; x < width; x += CELL) lines += `M${x} 0V${height}`;
    for (let y = CELL; y < height; y += CELL) lines += `M0 ${y}H${width}`;
    const {ground, ways, things, middle, corners, alerts} = this.layers;
    return svg('svg', {class: 'world'},
      svg('rect', {class: 'floor', width, height}),
      svg('path', {class: 'grid', d: lines}),
      svg('rect', {class: 'edge', width, height}),
      ground.element, ways.element, things.element, this.chain, this.joints, this.tail,
      middle.element, this.actor, corners.element, alerts.element);
  }

  /**
   * @param {'x' | 'y'} axis
   * @param {number} count
   */
  drawRuler(axis, count) {
    const needed = 7 * String(count).length + 3;
    const step = [1, 2, 5, 10, 20, 50, 100].find((each) => each * this.cellPixels >= needed) || 200;
    const ruler = svg('svg', {class: 'ruler'});
    for (let line = step; line <= count; line += step) {
      const place = {x: BOARD.ruler / 2, y: BOARD.ruler / 2, dy: '.35em'};
      ruler.append(svg('text', {...place, [axis]: (line - 0.5) * this.cellPixels}, String(line)));
    }
    return ruler;
  }

  frameUp() {
    const [side, margin] = [this.cellsInView * this.cellPixels, BOARD.ruler];
    /** @type {[Element, Attributes][]} */
    const places = [
      [this.world, {x: margin, y: margin, width: side, height: side}],
      [this.rulers.columns, {x: margin, width: side, height: margin}],
      [this.rulers.rows, {y: margin, width: margin, height: side}],
    ];
    const size = side + margin + BOARD.margin;
    return svg('svg', {width: size, height: size, class: this.isWhole ? 'whole' : ''},
      ...places.map(([element, place]) => furnish(element, place, [])));
  }

  /** @param {Shot} shot */
  show({frame, pieces}) {
    const {middle, corners} = labelSprites(pieces, frame.actor, this.stage);
    this.layers.ground.show(pieceSprites(pieces, ['block', 'measure'], this.stage));
    this.layers.ways.show(pieceSprites(pieces, ['route', 'leap', 'halo'], this.stage));
    this.layers.things.show(pieceSprites(pieces, ['fruit'], this.stage));
    this.layers.middle.show(middle);
    this.layers.corners.show(corners);
    this.layers.alerts.show(pieceSprites(pieces, ['crash'], this.stage));
  }

  /**
   * @param {Shot} shot
   * @param {number} progress
   */
  move(shot, progress) {
    const way = shot.pieces.find((piece) => piece.figure === 'route');
    const place = along(way ? way.cells : [shot.before.actor, shot.frame.actor], progress);
    const facing = progress < 0.7 ? shot.before.facing : shot.frame.facing;
    const turn = this.stage.actor === 'creature' ? 90 * facing : 0;
    this.actor.setAttribute('transform', `translate(${pointsOf([place])}) rotate(${turn})`);
    this.moveChain(shot, place, progress);
    this.follow(place);
  }

  /**
   * @param {Shot} shot
   * @param {Cell} front
   * @param {number} progress
   */
  moveChain({links, gone}, front, progress) {
    this.tail.setAttribute('visibility', links.length > 1 ? 'visible' : 'hidden');
    if (links.length === 0) return;
    const freed = gone.find((piece) => piece.figure === 'link');
    const back = freed ? between(freed.cells[0], links[0], progress) : links[0];
    const points = pointsOf([back, ...links.slice(0, -1), front]);
    this.chain.setAttribute('points', points);
    this.joints.setAttribute('points', points);
    this.tail.setAttribute('transform', `translate(${pointsOf([back])})`);
  }

  /** @param {Cell} place */
  follow(place) {
    const side = this.cellsInView * CELL;
    // A window looks a cell past the edge, so that the edge is seen to be one.
    const past = this.isWhole ? 0 : CELL;
    /** @type {(line: number, count: number) => number} */
    const origin = (line, count) =>
      clamp(centreOf(line) - side / 2, -past, count * CELL - side + past);
    const [x, y] = [origin(place.column, this.stage.columns), origin(place.row, this.stage.rows)];
    const [zoom, margin] = [this.cellPixels / CELL, BOARD.ruler];
    this.world.setAttribute('viewBox', `${x} ${y} ${side} ${side}`);
    this.rulers.columns.setAttribute('viewBox', `${x * zoom} 0 ${side * zoom} ${margin}`);
    this.rulers.rows.setAttribute('viewBox', `0 ${y * zoom} ${margin} ${side * zoom}`);
  }
}
