import { css } from 'lit';
import { property } from 'lit/decorators/property.js';
import { destinationOf, type Move } from '../core/moves.js';
import { PILES } from '../core/position.js';
import { define } from './define.js';
import { minus, type Point } from './input/geometry.js';
import { LightElement } from './light-element.js';
import type { KlondikePile } from './pile.js';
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

/** Shows the highlighted move by a faint copy of its cards, which slides to their place twice. */
class KlondikeGhost extends LightElement {
  static override styles = css`
    klondike-ghost > * {
      position: absolute;
      z-index: 2;
      opacity: 0;
      pointer-events: none;
    }

    /* Without these it is taken for a card of the column that it passes over. */
    klondike-ghost .card {
      outline: var(--_k-ring) solid var(--_k-hint);
      box-shadow: 0 8px 18px #0007;
    }
  `;

  /** The ghost starts again only for a new highlight or layout. */
  @property({
    attribute: false,
    hasChanged: (scene: Scene, before?: Scene) =>
      (['highlight', 'highlightCount', 'layout'] as const).some((name) => scene[name] !== before?.[name]),
  })
  scene!: Scene;

  declare moveDuration: number;

  #run: HTMLElement | undefined;
  #animation: Animation | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override updated(): void {
    this.#stop();
    const { cards, end } = pathOf(this.scene, this.scene.highlight!);
    const [first] = cards;
    const pile = first && this.parentElement?.querySelector<KlondikePile>(`[data-pile=${first.pile}]`);
    if (!pile || !this.isConnected) return;
    const run = (this.#run = this.appendChild(document.createElement('div')));
    run.style.inset = `${first.y}px auto auto ${first.x}px`;
    run.append(...cards.map(({ index, y }) => copyOf(pile.cardAt(index), y - first.y)));
    const { x, y } = minus(end, first);
    const [here, there] = ['none', `translate(${x}px,${y}px)`];
    const keyframes = {
      transform: [here, here, there, there, there],
      opacity: [0, OPACITY, OPACITY, OPACITY, 0],
      offset: [0, 0.08, 0.58, 0.85, 1],
      easing: 'ease-in-out',
    };
    const timing = { duration: DURATION_IN_MOVES * this.moveDuration, iterations: 2 };
    this.#animation = run.animate(keyframes, timing);
    this.#animation.onfinish = () => run.remove();
  }

  /** An animation goes on after its element is removed, and keeps the whole table in memory meanwhile. */
  #stop(): void {
    this.#animation?.cancel();
    this.#run?.remove();
  }
}

export const defineGhost = (): void => define('klondike-ghost', KlondikeGhost);
