// The events along the scrubber: the right run's above it, the model's below.
/* exported drawMark, drawMarks, isEvent */
/* global svg */
'use strict';

/** @type {Record<string, string>} */
const MARK_SHAPES = {
  choice: 'M0-4 4 0 0 4-4 0z',
  gain: 'M0-3.5a3.5 3.5 0 1 0 .01 0z',
  end: 'M-4-4h8v8h-8z',
};

/** In pixels. The scrubber's thumb stops `inset` short of either end. */
const MARKS = {inset: 9, spacing: 10, rows: [7, 37]};

/**
 * @param {Replay} replay
 * @param {number} moment
 */
function isEvent(replay, moment) {
  const frames = replay.tracks.map((track) => track.frames[moment]);
  return moment === replay.parting || frames.some((frame) => frame && frame.event);
}

/**
 * @param {string} event
 * @param {number} x
 * @param {number} y
 */
function drawMark(event, x, y) {
  const transform = `translate(${x} ${y})`;
  return svg('path', {d: MARK_SHAPES[event], transform, class: `mark ${event}`});
}

/**
 * @param {Replay} replay
 * @param {number} width
 */
function drawMarks(replay, width) {
  /** @param {number} moment */
  const xOf = (moment) => MARKS.inset + ((width - 2 * MARKS.inset) * moment) / replay.last;

  const rows = replay.tracks.map((track, row) => {
    /** @type {Map<number, number>} Where events crowd, the latest stands for them all. */
    const moments = new Map();
    track.frames.forEach(({event}, moment) => {
      if (event) moments.set(Math.round(xOf(moment) / MARKS.spacing), moment);
    });
    const marks = [...moments.values()].map((moment) =>
      drawMark(track.frames[moment].event, xOf(moment), MARKS.rows[row]));
    return svg('g', {class: row === 0 ? 'right' : 'model'}, ...marks);
  });
  if (replay.parting === null) return rows;
  const band = {class: 'parting', x: xOf(replay.parting) - 8, width: 16, height: '100%', rx: 8};
  return [svg('rect', band), ...rows];
}
