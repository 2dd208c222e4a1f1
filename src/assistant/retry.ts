import { situationAfter, situationOf } from '../coach/view.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Store } from '../model/store.js';
import type { Puzzle } from '../solver/puzzle.js';

const exactKey = ({ position, recyclesLeft }: Puzzle): string => JSON.stringify([position, recyclesLeft]);
/** Drawing does not change this. */
const tableKey = ({ position: { tableau, foundations } }: Puzzle): string =>
  JSON.stringify([tableau, foundations]);

/**
 * A second try at the game on the table, from before the move that lost it. It keeps the next move of the better line
 * marked, until that game is restarted.
 */
export class Retry {
  readonly #store: Store;
  readonly #game: KlondikeGame;
  readonly #losingMove: Move;
  /** The better moves, by the position in which each is played. */
  readonly #moves = new Map<string, Move>();
  #isOver = false;

  constructor(store: Store, losingMove: Move, betterLine: readonly Move[]) {
    this.#store = store;
    this.#game = store.state.game;
    this.#losingMove = losingMove;
    this.addLine(betterLine);
    this.#mark();
    const stop = this.#game.subscribe(({ type }) => {
      if (type === 'restart') {
        this.#isOver = true;
        stop();
      }
      // The table clears its mark as it hears of the same change.
      if (type === 'move' || type === 'undo') queueMicrotask(() => this.#mark());
    });
  }

  get #isActive(): boolean {
    return !this.#isOver && this.#store.state.game === this.#game;
  }

  /** The next move of a better line, if the game is on one. */
  get nextMove(): Move | undefined {
    if (!this.#isActive) return undefined;
    const situation = situationOf(this.#game);
    return this.#moves.get(exactKey(situation)) ?? this.#moves.get(tableKey(situation));
  }

  /** Adds a line that begins at the game's present position. */
  addLine(line: readonly Move[]): void {
    let situation = situationOf(this.#game);
    for (const move of line) {
      const needsWaste = move === 'draw' || move.card === situation.position.waste.at(-1);
      this.#moves.set(needsWaste ? exactKey(situation) : tableKey(situation), move);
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
    const move = this.nextMove;
    if (move) this.#store.setHighlight(move);
  }
}
