// What each figure looks like, drawn about the origin to fit a square of side CELL.
// No two differ by colour alone.
/* exported CELL, drawFigure */
/* global svg */
'use strict';

const CELL = 40;

/**
 * @param {string} label
 * @param {number} room The width that it may take.
 */
function lettering(label, room) {
  const size = Math.min(17, (1.5 * room) / label.length);
  return svg('text', {'font-size': size, 'y': 0.35 * size}, label);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 * @param {string} name
 */
function plate(width, height, radius, name = '') {
  return svg('rect', {x: -width / 2, y: -height / 2, width, height, rx: radius, class: name});
}

/** @type {Record<string, (label: string) => Element[]>} */
const FIGURES = {
  block: () => [plate(34, 34, 5)],
  measure: (label) => [plate(36, 36, 6), svg('text', {y: 5}, label)],
  route: () => [svg('path', {d: 'M-14 10H0V-10H14'})],
  bar: () => [plate(36, 12, 3)],
  contact: () => [plate(18, 32, 2)],
  fruit: () => [
    svg('path', {d: 'M0-7C-6-12-13-8-13 1c0 8 7 15 13 11 6 4 13-3 13-11 0-9-7-13-13-8z'}),
    svg('path', {class: 'leaf', d: 'M0-8c0-5 3-8 8-8 0 5-3 8-8 8z'}),
  ],
  link: () => [plate(38, 24, 12), svg('circle', {r: 2.5})],
  tail: () => [plate(24, 24, 12), svg('circle', {r: 5.5})],
  goal: (label) => [plate(27, 27, 5), lettering(label, 22)],
  token: (label) => [svg('circle', {r: 14}), lettering(label, 22)],
  halo: () => [plate(37, 37, 9)],
  creature: () => [
    svg('path', {class: 'tongue', d: 'M0-14v-6m-3-4 3 4 3-4'}),
    svg('circle', {r: 15.5}),
    ...[-6.5, 6.5].flatMap((cx) => [
      svg('circle', {class: 'eye', cx, cy: -5, r: 4.6}),
      svg('circle', {class: 'pupil', cx, cy: -6.5, r: 2.3}),
    ]),
  ],
  car: () => [
    svg('rect', {class: 'trim', x: -3.5, y: -14, width: 7, height: 4, rx: 1}),
    svg('path', {d: 'M-17 8V1q0-3 3-3h2l4-8H7l5 8h1q4 0 4 4v6z'}),
    svg('path', {class: 'glass', d: 'M-8.5-2l2.5-5.5h4.5V-2zM1-2v-5.5h4.5L9-2z'}),
    ...[-9, 9].map((cx) => svg('circle', {class: 'trim', cx, cy: 8.5, r: 4})),
  ],
  walker: () => [
    svg('circle', {cy: -11, r: 4.5}),
    svg('path', {d: 'M0-5V4M-8-8 0-3 8-8M-5 14 0 4l5 10'}),
  ],
  crash: () => [
    svg('path', {d: 'M0-16l4 6 7-1-1 7 6 4-6 4 1 7-7-1-4 6-4-6-7 1 1-7-6-4 6-4-1-7 7 1z'}),
    lettering('!', 22),
  ],
};

/**
 * @param {string} figure
 * @param {string} label
 * @param {string} transform
 */
function drawFigure(figure, label = '', transform = '') {
  const group = svg('g', {class: `figure ${figure}`}, ...FIGURES[figure](label));
  if (transform) group.setAttribute('transform', transform);
  return group;
}
