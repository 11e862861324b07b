// Making elements. Text only ever goes in as text.
/* exported html, svg, byId, clamp, mix, Layer */
'use strict';

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(from: number, to: number, progress: number) => number} */
const mix = (from, to, progress) => from + (to - from) * progress;

/** A group that keeps the elements which are still wanted, so a frame costs only its changes. */
class Layer {
  constructor() {
    this.element = svg('g');
    /** @type {Map<unknown, Element>} */
    this.drawn = new Map();
  }

  /** @param {Map<unknown, () => Element>} wanted How to draw each thing, under its identity. */
  show(wanted) {
    for (const [key, element] of this.drawn) {
      if (wanted.has(key)) continue;
      element.remove();
      this.drawn.delete(key);
    }
    for (const [key, draw] of wanted) {
      if (!this.drawn.has(key)) this.drawn.set(key, this.element.appendChild(draw()));
    }
  }
}
