import { destinationOf, type Move } from '../core/moves.js';
import { PILES } from '../core/position.js';
import { minus, type Point } from './input/geometry.js';
import { placementsIn, type Placement } from './placements.js';
import type { Scene } from './scene.js';
import { pileIn } from './view.js';

/** The ghost appears on its cards, slides, rests at their place and fades. That takes as long as this many moves. */
const DURATION_IN_MOVES = 6;
const OPACITY = 0.8;
/** The parts that tell a card's state, which the ghost does not share. */
const STATE_PARTS = ['hinted', 'moved', 'marked'];

/** The cards that a move takes, and where the first of them ends. A draw is shown by one card. */
function pathOf(scene: Scene, move: Move): { cards: Placement[]; end: Point } {
  const { stock, waste } = scene.layout.piles;
  if (move === 'draw') {
    const hasStock = pileIn(scene, 'stock').down > 0;
    return {
      cards: placementsIn(scene, hasStock ? 'stock' : 'waste').slice(-1),
      end: hasStock ? waste : stock,
    };
  }
  const all = PILES.flatMap((pile) => placementsIn(scene, pile));
  const first = all.find(({ card }) => card === move.card);
  const cards = all.filter(({ pile, index }) => pile === first?.pile && index >= first.index);
  const to = destinationOf(move);
  const { down, up } = pileIn(scene, to);
  const piles = { [to]: { down, up: [...up, move.card] } };
  return { cards, end: placementsIn({ ...scene, piles }, to).at(-1)! };
}

/** It looks like the card, but has none of the attributes by which a host or a screen reader finds one. */
function copyOf(card: HTMLElement, top: number): HTMLElement {
  const slot = Object.assign(document.createElement('div'), { className: 'slot' });
  const copy = Object.assign(document.createElement('div'), { className: 'card', part: card.part.value });
  copy.part.remove(...STATE_PARTS);
  for (const face of card.children) copy.append(face.cloneNode(true));
  slot.style.top = `${top}px`;
  slot.append(copy);
  return slot;
}

/** Shows a hint by a faint copy of its cards, which slides to their place twice. */
export class Ghost {
  readonly #table: HTMLElement;
  readonly #elementAt: (placement: Placement) => HTMLElement;
  #element: HTMLElement | undefined;

  constructor(table: HTMLElement, elementAt: (placement: Placement) => HTMLElement) {
    this.#table = table;
    this.#elementAt = elementAt;
  }

  /** Starts with each new highlight, and stops as soon as the player acts or the table changes. */
  follow(scene: Scene, previous: Scene | undefined, moveDuration: number): void {
    const move = scene.interactive && !scene.selected ? scene.highlight : undefined;
    const isNew = move !== previous?.highlight || scene.highlightCount !== previous?.highlightCount;
    if (isNew || !move || scene.layout !== previous?.layout) this.stop();
    if (isNew && move && moveDuration) this.#start(scene, move, DURATION_IN_MOVES * moveDuration);
  }

  stop(): void {
    this.#element?.remove();
    this.#element = undefined;
  }

  #start(scene: Scene, move: Move, duration: number): void {
    const { cards, end } = pathOf(scene, move);
    const [first] = cards;
    if (!first) return;
    const element = Object.assign(document.createElement('div'), { className: 'ghost', inert: true });
    element.style.inset = `${first.y}px auto auto ${first.x}px`;
    element.append(...cards.map((card) => copyOf(this.#elementAt(card), card.y - first.y)));
    this.#element = this.#table.appendChild(element);
    const { x, y } = minus(end, first);
    const [here, there] = ['none', `translate(${x}px,${y}px)`];
    const keyframes = {
      transform: [here, here, there, there, there],
      opacity: [0, OPACITY, OPACITY, OPACITY, 0],
      offset: [0, 0.08, 0.58, 0.85, 1],
      easing: 'ease-in-out',
    };
    element.animate(keyframes, { duration, iterations: 2 }).onfinish = () => element.remove();
  }
}
