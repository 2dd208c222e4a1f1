import type { ReactiveController } from 'lit';
import type { Card } from '../core/cards.js';
import { destinationOf, legalMovesOf, type CardMove, type Move } from '../core/moves.js';
import { isColumn, isFoundation, movableCards, type PileId, type Position } from '../core/position.js';
import type { Place, Remark, Surface } from './surface.js';

/** The cards that the player has picked up. */
export interface Held {
  readonly pile: PileId;
  readonly cards: readonly [Card, ...Card[]];
  /** The piles that would take them. */
  readonly targets: readonly PileId[];
}

/** The one selection that clicks, drags and keys share. Each method that can move returns whether it did. */
export class Hand implements ReactiveController {
  readonly #table: Surface;
  #held: Held | undefined;
  #heldIn: Position | undefined;

  constructor(table: Surface) {
    this.#table = table;
    table.addController(this);
  }

  /** Any change of the position empties the hand, whoever made it. */
  get held(): Held | undefined {
    return this.#table.state.interactive && this.#heldIn === this.#position ? this.#held : undefined;
  }

  hostUpdate(): void {
    this.#held = this.held;
  }

  /** A click or Enter on a place. A key keeps the cards in hand where they cannot go; a click takes others. */
  choose({ pile, card }: Place, by: 'key' | 'click'): boolean {
    if (pile === 'stock') return this.draw();
    const { held } = this;
    if (held && pile !== held.pile) {
      if (this.putOn(pile)) return true;
      if (by === 'key') return false;
    }
    if (card && card !== held?.cards[0]) this.pickUp(pile, card);
    else if (held) this.putBack();
    else this.#say({ message: 'nothingToPickUp' });
    return false;
  }

  canPickUp(pile: PileId, card: Card): boolean {
    return this.#table.state.interactive && movableCards(this.#position, pile).includes(card);
  }

  pickUp(pile: PileId, card: Card): Held {
    const position = (this.#heldIn = this.#position);
    const movable = movableCards(position, pile);
    const cards = [card, ...movable.slice(movable.indexOf(card) + 1)] as const;
    this.#say({ message: 'pickedUp', cards });
    this.#table.requestUpdate();
    return (this.#held = { pile, cards, targets: legalMovesOf(position, card).map(destinationOf) });
  }

  putBack(): void {
    if (this.held) this.#say({ message: 'putBack', cards: this.held.cards });
    this.empty();
  }

  empty(): void {
    if (this.#held) this.#table.requestUpdate();
    this.#held = undefined;
  }

  /** The move that putting the held cards on `pile` would be. Any foundation stands for the right one. */
  moveTo(pile: PileId): CardMove | undefined {
    const card = this.held?.cards[0];
    const to = isColumn(pile) ? pile : isFoundation(pile) && 'foundation';
    return card && to && this.#table.state.game.isLegal({ card, to }) ? { card, to } : undefined;
  }

  putOn(pile: PileId): boolean {
    const { held } = this;
    return !!held && this.attempt(this.moveTo(pile), { message: 'cannotMove', cards: held.cards, pile });
  }

  draw(): boolean {
    this.empty();
    return this.attempt('draw', { message: this.#position.waste.length ? 'noPasses' : 'cannotDraw' });
  }

  sendHome(card: Card): boolean {
    const move = { card, to: 'foundation' } as const;
    return this.attempt(move, { message: 'cannotMove', cards: [card], pile: destinationOf(move) });
  }

  /** Plays a move if it is legal, and otherwise says why not. */
  attempt(move: Move | undefined, refusal: Remark): boolean {
    if (move && this.#table.state.game.isLegal(move)) return this.#table.requests.play(move);
    this.#say(refusal);
    return false;
  }

  get #position(): Position {
    return this.#table.state.game.position;
  }

  #say(remark: Remark): void {
    this.#table.requests.say(remark);
  }
}
