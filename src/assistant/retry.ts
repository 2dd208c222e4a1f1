import { situationAfter, situationOf } from '../coach/view.js';
import type { Move } from '../core/moves.js';
import type { DealInfo } from '../model/state.js';
import type { Store } from '../model/store.js';
import type { Puzzle } from '../solver/puzzle.js';

const exactKey = ({ position, recyclesLeft }: Puzzle): string => JSON.stringify([position, recyclesLeft]);
/** Drawing does not change this. */
const tableauKey = ({ position: { tableau, foundations } }: Puzzle): string =>
  JSON.stringify([tableau, foundations]);

/**
 * A second try at the game on the table, from before the move that lost it. It keeps the next move of the better line
 * marked, until that game is restarted.
 */
export class Retry {
  readonly #store: Store;
  /** A restart makes another, and so does any other game. */
  readonly #deal: DealInfo | undefined;
  readonly #losingMove: Move;
  /** The better moves, by the position in which each is played. */
  readonly #moves = new Map<string, Move>();

  constructor(store: Store, losingMove: Move, betterLine: readonly Move[]) {
    this.#store = store;
    this.#deal = store.state.deal;
    this.#losingMove = losingMove;
    this.addLine(betterLine);
    this.#mark();
  }

  get #isActive(): boolean {
    return this.#store.state.deal === this.#deal;
  }

  /** The next move of a better line, if the game is on one. */
  get nextMove(): Move | undefined {
    if (!this.#isActive) return undefined;
    const situation = situationOf(this.#store.state.game);
    return this.#moves.get(exactKey(situation)) ?? this.#moves.get(tableauKey(situation));
  }

  /** Adds a line that begins at the game's present position. */
  addLine(line: readonly Move[]): void {
    let situation = situationOf(this.#store.state.game);
    for (const move of line) {
      const needsWaste = move === 'draw' || move.card === situation.position.waste.at(-1);
      this.#moves.set(needsWaste ? exactKey(situation) : tableauKey(situation), move);
      situation = situationAfter(situation, move);
    }
  }

  /** These moves up to the first that plays the card which lost the game, or none if none does. */
  upToLosingCard(moves: readonly Move[]): readonly Move[] {
    const lost = this.#losingMove;
    if (lost === 'draw' || !this.#isActive) return [];
    return moves.slice(0, moves.findIndex((move) => move !== 'draw' && move.card === lost.card) + 1);
  }

  #mark(): void {
    if (!this.#isActive) return;
    const move = this.nextMove;
    if (move) this.#store.setHighlight(move);
    // The store aborts the signal just before it clears the mark.
    this.#store.positionSignal().addEventListener('abort', () => queueMicrotask(() => this.#mark()));
  }
}
