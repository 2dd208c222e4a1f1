import type { ReactiveController } from 'lit';
import type { Card } from '../core/cards.js';
import { destinationOf, legalMovesOf, type CardMove } from '../core/moves.js';
import { isColumn, isFoundation, movableCards, type PileId, type Position } from '../core/position.js';
import { bestMove } from './best-move.js';
import type { Place, Surface } from './surface.js';

/** The cards that the player has picked up. */
export interface Held {
  readonly pile: PileId;
  readonly cards: readonly [Card, ...Card[]];
  /** The piles that would take them. */
  readonly targets: readonly PileId[];
}

/** The one selection that clicks, drags and keys share, and the moves that come of it. */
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
    return this.#table.state.interactive && this.#heldIn === this.#table.state.game.position
      ? this.#held
      : undefined;
  }

  hostUpdate(): void {
    this.#held = this.held;
  }

  /** A click or Enter on a place. Returns whether it made a move. */
  choose({ pile, card }: Place, { keepOnRefusal = false } = {}): boolean {
    if (pile === 'stock') return this.draw();
    const { held } = this;
    if (held && pile !== held.pile) {
      if (this.putOn(pile)) return true;
      if (keepOnRefusal) return false;
    }
    if (card && card !== held?.cards[0]) this.pickUp(pile, card);
    else if (held) this.putBack();
    else this.#table.requests.say(this.#table.state.translator.text('nothingToPickUp'));
    return false;
  }

  canPickUp(pile: PileId, card: Card): boolean {
    return (
      this.#table.state.interactive && movableCards(this.#table.state.game.position, pile).includes(card)
    );
  }

  pickUp(pile: PileId, card: Card): Held {
    const { game, translator: t } = this.#table.state;
    const movable = movableCards(game.position, pile);
    const cards = [card, ...movable.slice(movable.indexOf(card) + 1)] as const;
    this.#held = { pile, cards, targets: legalMovesOf(game.position, card).map(destinationOf) };
    this.#heldIn = game.position;
    this.#table.requests.say(t.text('pickedUp', { cards: t.run(cards) }));
    this.#table.requestUpdate();
    return this.#held;
  }

  putBack(): void {
    const { held } = this;
    const t = this.#table.state.translator;
    if (held) this.#table.requests.say(t.text('putBack', { cards: t.run(held.cards) }));
    this.empty();
  }

  empty(): void {
    this.#held = undefined;
    this.#table.requestUpdate();
  }

  /** The move that putting the held cards on `pile` would be. Any foundation stands for the right one. */
  moveTo(pile: PileId): CardMove | undefined {
    const card = this.held?.cards[0];
    const to = isColumn(pile) ? pile : isFoundation(pile) && 'foundation';
    return card && to && this.#table.state.game.isLegal({ card, to }) ? { card, to } : undefined;
  }

  putOn(pile: PileId): boolean {
    const move = this.moveTo(pile);
    if (move) return this.#play(move);
    if (this.held) this.#sayCannot(this.held.cards[0], pile);
    return false;
  }

  draw(): boolean {
    const { game, translator } = this.#table.state;
    this.empty();
    if (game.isLegal('draw')) return this.#table.requests.play('draw');
    this.#table.requests.say(translator.text(game.position.waste.length ? 'noPasses' : 'cannotDraw'));
    return false;
  }

  sendHome(card: Card): boolean {
    const move = { card, to: 'foundation' } as const;
    if (this.#table.state.game.isLegal(move)) return this.#play(move);
    this.#sayCannot(card, destinationOf(move));
    return false;
  }

  sendToBestPlace(pile: PileId, card: Card): boolean {
    const { game, translator: t } = this.#table.state;
    const move = bestMove(game.position, pile, card);
    if (move) return this.#play(move);
    this.#table.requests.say(t.text('nowhereToGo', { card: t.card(card) }));
    this.#table.shake(card);
    return false;
  }

  #play(move: CardMove): boolean {
    const played = this.#table.requests.play(move);
    if (played) this.empty();
    return played;
  }

  #sayCannot(card: Card, pile: PileId): void {
    const t = this.#table.state.translator;
    this.#table.requests.say(t.text('cannotMove', { card: t.card(card), pile: t.pile(pile) }));
  }
}
