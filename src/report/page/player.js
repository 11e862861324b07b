// Ties the panes to the timeline, the buttons, the keyboard and the finger.
/* global EVENTS, Pane, byId, clamp, drawFigure, drawMark, drawMarks, html, isEvent, svg,
   unpackReplay */
'use strict';

/** In milliseconds, at normal speed. */
const PACE = {frame: 450, routeCell: 70, longestFrame: 1500, step: 160};
/** In pixels: a stage takes the height that the rest of the player leaves in the window. */
const STAGE = {lowest: 300, highest: 600, aroundSingle: 320, aroundPair: 480};
/** In pixels. */
const SHORTEST_SWIPE = 40;

class Player {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.panes = replay.tracks.map((track) => new Pane(replay, track));
    this.scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
    this.speed = /** @type {HTMLSelectElement} */ (byId('speed'));
    this.moment = replay.parting || 0;
    this.isPlaying = false;
    this.overview = false;
    this.animation = 0;

    byId('panes').append(...this.panes.map((pane) => pane.element));
    byId('panes').className = this.panes.length > 1 ? 'pair' : 'single';
    byId('parting').hidden = replay.parting === null;
    this.scrubber.max = String(replay.last);
  }

  fit() {
    const around = this.panes.length > 1 ? STAGE.aroundPair : STAGE.aroundSingle;
    const height = clamp(window.innerHeight - around, STAGE.lowest, STAGE.highest);
    byId('panes').classList.toggle('roomy', this.overview);
    const large = this.panes.map((pane) => pane.fit(height, this.overview));
    byId('overview').hidden = !large.includes(true);
    byId('overview').setAttribute('aria-pressed', String(this.overview));
    byId('marks').replaceChildren(...drawMarks(this.replay, this.scrubber.clientWidth));
    this.show(this.moment);
    this.move(1);
  }

  /** @param {number} moment */
  show(moment) {
    const {last, parting} = this.replay;
    this.moment = clamp(moment, 0, last);
    for (const pane of this.panes) pane.show(this.moment);
    for (const pane of this.panes) pane.markFactsUnlike(this.panes[0]);
    this.scrubber.value = String(this.moment);
    this.scrubber.style.setProperty('--done', `${(100 * this.moment) / last}%`);
    byId('position').textContent = `${this.moment} / ${last}`;
    byId('player').classList.toggle('at-parting', this.moment === parting);
  }

  /** @param {number} progress */
  move(progress) {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    for (const pane of this.panes) pane.move(still ? 1 : Math.min(progress, 1));
  }

  /**
   * Calls `draw` with the time since its last call, for as long as it asks for more.
   * @param {(elapsed: number) => boolean} draw
   */
  animate(draw) {
    let before = performance.now();
    const next = () => {
      const now = performance.now();
      // A tab that was hidden goes on where it was.
      if (draw(Math.min(now - before, PACE.frame))) this.animation = requestAnimationFrame(next);
      before = now;
    };
    next();
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    cancelAnimationFrame(this.animation);
    this.isPlaying = isPlaying;
    byId('play').setAttribute('aria-pressed', String(isPlaying));
    const announce = isPlaying ? 'off' : 'polite';
    for (const pane of this.panes) pane.caption.setAttribute('aria-live', announce);
  }

  /** @param {number} moment */
  goTo(moment) {
    const from = this.moment;
    this.setPlaying(false);
    this.show(moment);
    let progress = this.moment === from + 1 ? 0 : 1;
    const duration = PACE.step + this.frameTime() - PACE.frame;
    this.animate((elapsed) => {
      progress += elapsed / duration;
      this.move(progress);
      return progress < 1;
    });
  }

  /** @param {1 | -1} direction */
  goToEvent(direction) {
    let moment = this.moment + direction;
    while (moment > 0 && moment < this.replay.last && !isEvent(this.replay, moment)) {
      moment += direction;
    }
    this.goTo(moment);
  }

  /** A frame with a long route takes longer. */
  frameTime() {
    const pieces = this.panes.flatMap((pane) => (pane.isResting ? [] : pane.shot.pieces));
    const routes = pieces.filter((piece) => piece.figure === 'route');
    const cells = Math.max(0, ...routes.map((route) => route.cells.length));
    return Math.min(PACE.frame + PACE.routeCell * cells, PACE.longestFrame);
  }

  togglePlay() {
    if (this.isPlaying) {
      this.goTo(this.moment);
      return;
    }
    this.setPlaying(true);
    this.show(this.moment === this.replay.last ? 0 : this.moment + 1);
    let progress = 0;
    this.animate((elapsed) => {
      progress += (elapsed * Number(this.speed.value)) / this.frameTime();
      if (progress >= 1 && this.moment === this.replay.last) {
        this.setPlaying(false);
      } else if (progress >= 1) {
        this.show(this.moment + Math.floor(progress));
        progress %= 1;
      }
      this.move(2 * progress);  // It moves for half of the frame, and rests for the eye.
      return this.isPlaying;
    });
  }
}

/**
 * What the user can do, under the ids of the buttons that do it.
 * @param {Player} player
 * @returns {Record<string, () => void>}
 */
function actionsOf(player) {
  const {last, parting} = player.replay;
  return {
    'back': () => player.goTo(player.moment - 1),
    'forward': () => player.goTo(player.moment + 1),
    'previous-event': () => player.goToEvent(-1),
    'next-event': () => player.goToEvent(1),
    'first': () => player.goTo(0),
    'last': () => player.goTo(last),
    'parting': () => player.goTo(parting === null ? player.moment : parting),
    'play': () => player.togglePlay(),
    'overview': () => {
      player.overview = !player.overview;
      player.fit();
    },
  };
}

/** @type {Record<string, string>} By position, so that they work with Hangul switched on too. */
const KEYS = {
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  KeyP: 'previous-event',
  KeyN: 'next-event',
  Home: 'first',
  End: 'last',
  KeyD: 'parting',
  Space: 'play',
};

/** @param {Record<string, () => void>} actions */
function listenToKeys(actions) {
  document.addEventListener('keydown', (event) => {
    if (!(event.code in KEYS) || event.ctrlKey || event.altKey || event.metaKey) return;
    // What was reached with Tab keeps its own keys. A click leaves no focus behind.
    const owner = event.code === 'Space' ? 'button, select' : 'select, pre';
    if (event.target instanceof Element && event.target.matches(owner)) return;
    event.preventDefault();
    actions[KEYS[event.code]]();
  });
}

/** @param {Record<string, () => void>} actions */
function listenToPointer(actions) {
  byId('player').querySelectorAll('button').forEach((button) => {
    button.addEventListener('click', (event) => {
      if (event.detail > 0) button.blur();
      actions[button.id]();
    });
  });
  let start = 0;
  byId('panes').addEventListener('pointerdown', (event) => {
    start = event.clientX;
  });
  byId('panes').addEventListener('pointerup', (event) => {
    if (event.pointerType !== 'touch' || Math.abs(event.clientX - start) < SHORTEST_SWIPE) return;
    actions[event.clientX < start ? 'forward' : 'back']();
  });
}

/** @param {Replay} replay */
function fillLegend({legend, words}) {
  /** @type {(drawing: Element, viewBox: string, name: string) => Element} */
  const entry = (drawing, viewBox, name) =>
    html('li', {}, svg('svg', {viewBox, 'aria-hidden': 'true'}, drawing), name);
  for (const {figure, name, label} of legend) {
    byId('legend').append(entry(drawFigure(figure, label), '-20 -20 40 40', name));
  }
  for (const event of EVENTS.filter((each) => words[each])) {
    byId('events').append(entry(drawMark(event, 0, 0), '-5 -5 10 10', words[event]));
  }
}

function startPlayer() {
  const replay = unpackReplay(JSON.parse(byId('replay-data').textContent || ''));
  fillLegend(replay);
  const player = new Player(replay);
  listenToKeys(actionsOf(player));
  listenToPointer(actionsOf(player));
  player.scrubber.addEventListener('input', () => player.goTo(Number(player.scrubber.value)));
  player.fit();
  // Only the width counts: a phone's height changes whenever its address bar slides.
  let width = byId('panes').clientWidth;
  new ResizeObserver(() => {
    if (width === byId('panes').clientWidth) return;
    width = byId('panes').clientWidth;
    requestAnimationFrame(() => player.fit());
  }).observe(byId('panes'));
}

startPlayer();
