import type { View } from '../board/view.js';
import { describeMove } from '../chrome/stepper.js';
import { isCard } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import type { PileId } from '../core/position.js';
import type { Translator } from '../locales/translator.js';
import type { WrittenGame } from '../notation/read.js';
import type { Step } from '../notation/steps.js';
import { layoutFor, neededPiles } from './figure.js';
import { lineAfter } from './puzzle.js';

/** How far a reader has come in a game, and how they have done if it is a puzzle. */
export class Reading {
  readonly game: WrittenGame;
  readonly isPuzzle: boolean;
  /** The author's, or the same with the reader's choice between two equal columns. */
  steps: readonly Step[];
  /** How many moves are shown as played. */
  step: number;
  mistakes = 0;
  shown = 0;
  /** Whether the reader has moves to find. A solved puzzle is a replay. */
  isAsking: boolean;
  wasWrong = false;
  /** What the table last told a screen reader. */
  announcement: { readonly text: string } | undefined;
  readonly piles: readonly PileId[];
  readonly layOut: View['layOut'];

  constructor(game: WrittenGame, start: number | 'last', isPuzzle: boolean) {
    this.game = game;
    this.steps = game.steps;
    this.step = start === 'last' ? this.last : Math.min(start, this.last);
    this.isPuzzle = this.isAsking = isPuzzle && this.step < this.last;
    this.piles = neededPiles(game, this.isPuzzle);
    this.layOut = layoutFor(game, this.piles);
  }

  get last(): number {
    return this.steps.length - 1;
  }

  get current(): Step {
    return this.steps[this.step]!;
  }

  /** Plays the reader's legal move if it is right, and returns whether it was. Without one, it shows the right move. */
  answer(move?: Move): boolean {
    const steps = move ? lineAfter(this.steps, this.step, move, this.game.rules.draw) : this.steps;
    this.wasWrong = !steps;
    if (!move) this.shown++;
    if (!steps) this.mistakes++;
    else {
      this.steps = steps;
      this.isAsking = ++this.step < this.last;
    }
    return !!steps;
  }

  /** The move that led to a step in words, with the card that it brought to light. */
  describe(step: number, t: Translator): string {
    const { effect, position } = this.steps[step]!;
    if (!effect) return this.last && !this.isAsking ? t.text('atStart') : '';
    const move = describeMove(this.steps[step - 1]!.position, effect.move, t);
    const text = t.text('reviewStep', { number: step, total: this.last, move });
    const card = effect.to === 'waste' || effect.from === 'waste' ? position.waste.at(-1) : effect.flipped;
    if (!isCard(card)) return text;
    return `${text} ${t.text(effect.flipped ? 'flipped' : 'wasteShows', { card: t.card(card) })}`;
  }
}
