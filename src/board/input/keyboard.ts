import { COLUMNS, isColumn, type PileId } from '../../core/position.js';
import { sameJson } from '../../core/values.js';
import { movableIn, shownPiles } from '../view.js';
import { readPile, readTopCards } from './read-outs.js';
import type { Selection } from './selection.js';
import { hasModifier, keyOf } from './keys.js';
import type { Place, Surface } from './surface.js';

const READ_OUTS: Partial<Record<string, typeof readPile>> = { i: readPile, t: readTopCards };

/** The table's one tab stop: a cursor that the keys move among piles and along a run. */
export class KeyboardInput {
  /** A screen reader hears the list of keys on entering the table, and not again on each card. */
  describesKeys = true;
  readonly #table: Surface;
  readonly #selection: Selection;
  #cursor: Place = { pile: 'stock' };

  constructor(table: Surface, selection: Selection) {
    this.#table = table;
    this.#selection = selection;
    table.addEventListener('keydown', (event) => {
      if (hasModifier(event)) return;
      if (event.target === table) table.focus();
      const key = keyOf(event);
      if (key === 'Tab') this.#describeKeys(true);
      if (!this.#read(key) && !this.#press(key, event.repeat)) return;
      event.preventDefault();
      this.#describeKeys(false);
      // By the next frame the cursor has been rendered. A card may be in flight then, but its slot is not.
      requestAnimationFrame(() => {
        const focused = table.querySelector(':focus');
        (focused?.closest('.slot') ?? focused)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      });
    });
    table.addEventListener('focusin', (event) => this.#goTo(table.placeOf(event.target as Element)));
    table.addEventListener('pointerdown', (event) => this.#goTo(table.placeOf(event.target as Element)));
  }

  /** When the card under the cursor has left, the cursor is on the top of its pile. */
  get cursor(): Place {
    const { view } = this.#table;
    const { card } = this.#cursor;
    const pile = view.piles[this.#cursor.pile] ? this.#cursor.pile : (shownPiles(view)[0] ?? 'stock');
    const cards = movableIn(view, pile);
    return { pile, card: card && cards.includes(card) ? card : cards.at(-1) };
  }

  #goTo(place: Place | undefined): void {
    const before = this.cursor;
    this.#cursor = place ?? this.#cursor;
    if (!sameJson(before, this.cursor)) this.#table.requestUpdate();
  }

  #describeKeys(describesKeys: boolean): void {
    if (describesKeys !== this.describesKeys) this.#table.requestUpdate();
    this.describesKeys = describesKeys;
  }

  /** Returns whether the key has read something out. */
  #read(key: string): boolean {
    const table = this.#table;
    if (table.view.concealed) return false;
    if (key === 'g') return table.send({ type: 'read-figures' });
    const announcement = READ_OUTS[key]?.(table.view, this.cursor.pile);
    return !!announcement && table.send({ type: 'announce', announcement });
  }

  /** Returns whether the key is one of the table's. */
  #press(key: string, isRepeat: boolean): boolean {
    const place = this.#placeFor(key);
    if (place) {
      if (this.#table.view.piles[place.pile]) this.#goTo(place);
      return true;
    }
    const selection = this.#selection;
    const { pile, card } = this.cursor;
    if (!this.#table.view.interactive) return false;
    if (key === 'b' || (key === 'Escape' && selection.current)) {
      // NVDA keeps Escape for itself, so there is a second key.
      selection.putBack();
    } else if (key === 'd') {
      // A key that is held down would spend the passes.
      if (!isRepeat) selection.draw();
    } else if (key === 'f' || key === 'n') {
      // On the stock, the card just drawn is the one meant.
      const from = pile === 'stock' ? 'waste' : pile;
      const chosen =
        selection.current?.cards[0] ?? (pile === from ? card : movableIn(this.#table.view, from)[0]);
      if (isRepeat) return true;
      if (!chosen) selection.choose({ pile: from }, 'key');
      else if (key === 'f') selection.sendHome(chosen);
      else this.#goTo(selection.nextTarget(from, chosen));
    } else if (key === 'Enter' || key === ' ') {
      if (!isRepeat && selection.choose({ pile, card }, 'key')) this.#goTo({ pile });
    } else {
      return false;
    }
    return true;
  }

  #placeFor(key: string): Place | undefined {
    const { pile, card } = this.cursor;
    const box = (pile: PileId) => this.#table.boxOfPile(pile);
    const { y, height } = box('tableau-0');
    // The rows are the piles above or beside the columns, the columns, and the piles at the foot.
    const rowOf = (pile: PileId) => (isColumn(pile) ? 1 : box(pile).y > y + height ? 2 : 0);
    const order = shownPiles(this.#table.view).sort((a, b) => rowOf(a) - rowOf(b) || box(a).x - box(b).x);
    const beside = (step: number) => ({ pile: order.at((order.indexOf(pile) + step) % order.length)! });
    const distance = (other: PileId) => Math.abs(box(other).x - box(pile).x);
    const inNextRow = (step: number) => {
      const row = order.filter((other) => rowOf(other) === rowOf(pile) + step);
      const [nearest] = row.sort((a, b) => distance(a) - distance(b));
      return nearest ? { pile: nearest } : this.cursor;
    };
    // With cards selected only the pile matters, so the arrows do not stop along a run.
    const run = this.#selection.current ? [] : movableIn(this.#table.view, pile);
    const along = (step: number) => {
      const next = run[run.indexOf(card!) + step];
      return next && { pile, card: next };
    };
    switch (key) {
      case 'ArrowLeft':
        return beside(-1);
      case 'ArrowRight':
        return beside(1);
      case 'ArrowUp':
        return along(-1) ?? inNextRow(-1);
      case 'ArrowDown':
        return along(1) ?? inNextRow(1);
      case 'Home':
        return { pile, card: run[0] };
      case 'End':
        return { pile };
      case 's':
        return { pile: 'stock' };
      case 'w':
        return { pile: 'waste' };
      default:
        return /^[1-7]$/.test(key) ? { pile: COLUMNS[Number(key) - 1]! } : undefined;
    }
  }
}
