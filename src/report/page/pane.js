// One run: its name, its stage, the caption and the facts.
/* exported Pane */
/* global BoardView, LanesView, html */
'use strict';

/**
 * @typedef {{width: number, height: number, overview: boolean, longLabels: boolean}} Room
 *
 * @typedef {object} Shot
 * @property {Frame} frame
 * @property {Frame} before The frame that movement starts from.
 * @property {Piece[]} pieces Those on the stage, the oldest first, except the links.
 * @property {Cell[]} links From the back to the front.
 * @property {Piece[]} gone Those that have just left.
 *
 * @typedef {object} StageView
 * @property {Element} element
 * @property {boolean} isLarge Whether it has an overview to offer.
 * @property {(shot: Shot) => void} show Draws what stands still.
 * @property {(shot: Shot, progress: number) => void} move Draws the rest, from 0 to 1 of its way.
 */

/** Of a longer chain, the list leaves out the middle. */
const LISTED_LINKS = {front: 6, back: 2};

/**
 * @param {Track} track
 * @param {number} index
 * @returns {Shot}
 */
function shotOf(track, index) {
  const frame = track.frames[index];
  /** @type {Shot} */
  const shot = {frame, before: track.frames[index - 1] || frame, pieces: [], links: [], gone: []};
  for (const piece of track.pieces) {
    if (piece.enters > index) break;
    if (piece.leaves === index) shot.gone.push(piece);
    if (piece.leaves <= index) continue;
    if (piece.figure === 'link') {
      shot.links.push(piece.cells[0]);
    } else {
      shot.pieces.push(piece);
    }
  }
  return shot;
}

class Pane {
  /**
   * @param {Replay} replay
   * @param {Track} track
   */
  constructor(replay, track) {
    this.replay = replay;
    this.track = track;
    this.isResting = false;
    this.shot = shotOf(track, 0);
    /** @type {StageView | null} */
    this.view = null;

    const answer = html('span', {class: 'answer'},
      `${replay.words.answer} `, html('b', {}, track.answer));
    this.stage = html('div', {class: 'stage', role: 'img'});
    this.caption = html('p', {class: 'caption'});
    this.facts = replay.factNames.map(() => html('dd'));
    this.chain = html('dd', {class: 'links'});
    const facts = replay.factNames.map((name, place) =>
      html('div', {}, html('dt', {}, name), this.facts[place]));
    if (replay.words.chain) {
      facts.push(html('div', {class: 'wide'}, html('dt', {}, replay.words.chain), this.chain));
    }
    this.element = html('article', {class: track === replay.tracks[0] ? 'pane' : 'pane model'},
      html('h3', {}, html('span', {}, track.name), answer),
      this.stage, this.caption, html('dl', {}, ...facts));
  }

  /**
   * Builds the stage for the room there is.
   * @param {number} height
   * @param {boolean} overview
   * @returns {boolean} Whether there is an overview to offer.
   */
  fit(height, overview) {
    const View = this.replay.stage.layout === 'board' ? BoardView : LanesView;
    const longLabels = this.track.pieces.some((piece) => piece.label.length > 2);
    const room = {width: this.stage.clientWidth, height, overview, longLabels};
    this.view = new View(this.replay.stage, room);
    this.stage.replaceChildren(this.view.element);
    return this.view.isLarge;
  }

  /** @param {number} moment */
  show(moment) {
    const last = this.track.frames.length - 1;
    const index = Math.min(moment, last);
    this.isResting = moment > last;
    this.shot = shotOf(this.track, index);
    const {caption, facts} = this.shot.frame;
    this.element.classList.toggle('over', index === last);
    this.caption.textContent = caption;
    this.stage.setAttribute('aria-label', caption);
    this.facts.forEach((element, place) => {
      element.textContent = facts[place] || '–';
    });
    this.listLinks();
    if (this.view) this.view.show(this.shot);
  }

  /** @param {Pane} other */
  markFactsUnlike(other) {
    this.facts.forEach((element, place) => {
      element.classList.toggle('differs', element.textContent !== other.facts[place].textContent);
    });
  }

  /** @param {number} progress */
  move(progress) {
    if (this.view) this.view.move(this.shot, this.isResting ? 1 : progress);
  }

  listLinks() {
    const {links} = this.shot;
    /** @param {Cell[]} cells */
    const chips = (cells) =>
      cells.reverse().map((cell) => html('code', {}, `${cell.row},${cell.column}`));
    const {front, back} = LISTED_LINKS;
    const list = links.length <= front + back + 1 ?
      chips([...links]) :
      [...chips(links.slice(-front)), html('span', {}, '…'), ...chips(links.slice(0, back))];
    const {words} = this.replay;
    this.chain.replaceChildren(
      html('small', {}, words.front), ...list, html('small', {}, words.back));
  }
}
