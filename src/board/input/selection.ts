import type { Card } from '../../core/cards.js';
import { destinationOf, type CardMove, type Move } from '../../core/moves.js';
import { isColumn, isFoundation, type PileId } from '../../core/position.js';
import { sameJson } from '../../core/values.js';
import { describeAnnouncement, type Announcement } from '../../locales/announcement.js';
import { canDraw, movableIn, pileIn, type Piles } from '../view.js';
import type { Place, Surface } from './surface.js';

/** The cards that the player has picked up. */
export interface SelectedCards {
  readonly pile: PileId;
  readonly cards: readonly [Card, ...Card[]];
  /** The piles that would take them. */
  readonly targets: readonly PileId[];
}

/** The one selection that clicks, drags and keys share. Each method that can move returns whether it did. */
export class Selection {
  readonly #table: Surface;
  #selected: SelectedCards | undefined;
  #selectedIn: Piles | undefined;

  constructor(table: Surface) {
    this.#table = table;
  }

  /** Any change of the position ends the selection, whoever made it. */
  get current(): SelectedCards | undefined {
    const { interactive, piles } = this.#table.view;
    const isValid =
      this.#selected && interactive && (this.#selectedIn === piles || sameJson(this.#selectedIn, piles));
    return isValid ? this.#selected : undefined;
  }

  /** Forgets a selection that has ended, so that an undo does not bring it back. */
  dropIfStale(): void {
    this.#selected = this.current;
  }

  /** A click or Enter on a place. Where the selected cards cannot go, a key keeps them and a click selects others. */
  choose({ pile, card }: Place, by: 'key' | 'click'): boolean {
    if (pile === 'stock') return this.draw();
    const selected = this.current;
    if (selected && pile !== selected.pile) {
      if (this.putOn(pile)) return true;
      if (by === 'key') return false;
    }
    // The keys do not move along a run while cards are selected, so on their own pile a key always puts them back.
    if (card && card !== selected?.cards[0] && !(selected && by === 'key')) this.pickUp(pile, card);
    else if (selected) this.putBack();
    else this.#announce({ message: 'nothingToPickUp' });
    return false;
  }

  pickUp(pile: PileId, card: Card): SelectedCards {
    const { view } = this.#table;
    this.#selectedIn = view.piles;
    const movable = movableIn(view, pile);
    const cards = [card, ...movable.slice(movable.indexOf(card) + 1)] as const;
    this.#announce({ message: 'pickedUp', cards });
    this.#table.requestUpdate();
    return (this.#selected = { pile, cards, targets: view.movesOf(card).map(destinationOf) });
  }

  /** The legal place after `pile` for the selected cards. With none selected, it picks up `card` if that has one. */
  nextTarget(pile: PileId, card: Card): Place | undefined {
    if (!this.#table.view.movesOf(card).length) {
      this.#announce({ message: 'nowhereToGo', cards: [card] });
      return undefined;
    }
    const { targets } = this.current ?? this.pickUp(pile, card);
    return { pile: targets[(targets.indexOf(pile) + 1) % targets.length]! };
  }

  putBack(): void {
    if (this.current) this.#announce({ message: 'putBack', cards: this.current.cards });
    this.clear();
  }

  /** Goes back to what was selected before the last `pickUp`. */
  restore(selected: SelectedCards | undefined): void {
    this.#selected = selected;
  }

  clear(): void {
    if (this.#selected) this.#table.requestUpdate();
    this.#selected = undefined;
  }

  /** The move that putting the selected cards on `pile` would be. Any foundation stands for the right one. */
  moveTo(pile: PileId, card = this.current?.cards[0]): CardMove | undefined {
    const to = isColumn(pile) ? pile : isFoundation(pile) && 'foundation';
    return card && to && this.#isLegal({ card, to }) ? { card, to } : undefined;
  }

  putOn(pile: PileId, move = this.moveTo(pile)): boolean {
    const selected = this.current;
    return !!selected && this.attempt(move, { message: 'cannotMove', cards: selected.cards, pile });
  }

  draw(): boolean {
    this.clear();
    return this.attempt('draw', {
      message: pileIn(this.#table.view, 'waste').up.length ? 'noPasses' : 'cannotDraw',
    });
  }

  sendHome(card: Card): boolean {
    const move = { card, to: 'foundation' } as const;
    return this.attempt(move, { message: 'cannotMove', cards: [card], pile: destinationOf(move) });
  }

  /** Plays a move if it is legal, and otherwise says why not. */
  attempt(move: Move | undefined, refusal: Announcement): boolean {
    if (move && this.#isLegal(move)) return this.#table.send({ type: 'move', move });
    this.#announce(refusal);
    return false;
  }

  #isLegal(move: Move): boolean {
    const { view } = this.#table;
    return move === 'draw' ? canDraw(view) : view.movesOf(move.card).some(({ to }) => to === move.to);
  }

  #announce(what: Announcement): void {
    const announcement = describeAnnouncement(what, this.#table.view.translator);
    this.#table.send({ type: 'announce', announcement });
  }
}
