import type { ReactiveElement } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import { pileOf } from '../core/position.js';
import type { Translator } from '../locales/translator.js';
import type { TableChange } from './session.js';

function wasteTop(t: Translator, { position }: KlondikeGame): string[] {
  return position.waste.slice(-1).map((card) => t.text('wasteShows', { card: t.card(card) }));
}

/** What a player who cannot see the table is told of a change. */
export function describeChange(t: Translator, game: KlondikeGame, change: TableChange): string[] {
  if (change.type === 'deal') return [t.text(change.resumed ? 'resumed' : 'dealt')];
  if (change.type === 'undo') {
    const { move } = change;
    if (move === 'draw') return [t.text('undidDraw'), ...wasteTop(t, game)];
    const pile = pileOf(game.position, move.card);
    return pile ? [t.text('undidMove', { card: t.card(move.card), pile: t.pile(pile) })] : [];
  }
  if (change.type !== 'move') return [];
  const { cards, from, to, flipped } = change;
  if (to === 'stock') return [t.text('recycled')];
  if (to === 'waste') return [t.text('drew', { cards: t.cards(cards) })];
  return [
    t.text('moved', { cards: t.run(cards), pile: t.pile(to) }),
    ...(flipped ? [t.text('flipped', { card: t.card(flipped) })] : []),
    ...(from === 'waste' ? wasteTop(t, game) : []),
  ];
}

/** A burst of moves by a host is not read out in full. */
const MOST_SENTENCES = 6;

/** Gathers what is said between two renders into the text of the live region. */
export class Narrator {
  readonly #host: ReactiveElement;
  #unsaid: string[] = [];
  #text = '';

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  say(...sentences: string[]): void {
    this.#unsaid = [...this.#unsaid, ...sentences].slice(-MOST_SENTENCES);
    this.#host.requestUpdate();
  }

  /** Forgets what has not been said yet. */
  hush(): void {
    this.#unsaid = [];
  }

  /** The text for this render. */
  speak(): string {
    const text = this.#unsaid.splice(0).join(' ');
    // A screen reader skips a live region whose text has not changed.
    if (text) this.#text = text === this.#text ? `${text}\u00a0` : text;
    return this.#text;
  }
}
