import type { ReactiveController, ReactiveElement } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import { applyMove, type Move } from '../core/moves.js';
import type { Position } from '../core/position.js';
import { recyclePenalty } from '../core/scoring.js';
import type { Session, TableChange } from './session.js';

/** Milliseconds between moves: a brisk march to finish, and a pace that can be followed to watch a win. */
const PACE = { finishing: 110, watching: 550 };

export interface AutoPlayRules {
  /** Whether auto-complete may start by itself. */
  autoComplete(): boolean;
  /** Whether play must wait, as it does in a hidden tab. */
  suspended(): boolean;
}

/** Whether playing `moves` would turn the waste over at a price. */
function costsPoints({ position, pass, rules }: KlondikeGame, moves: readonly Move[]): boolean {
  return (
    rules.scoring === 'windows' &&
    moves.some((move) => {
      const [after, { to }] = applyMove(position, move, rules.draw);
      position = after;
      return to === 'stock' && recyclePenalty(rules.draw, pass++) > 0;
    })
  );
}

/** Plays a line of moves one by one: auto-complete, the Finish button, and the solver's win. */
export class AutoPlay implements ReactiveController {
  /** What is being played, if anything. */
  mode: keyof typeof PACE | undefined;
  readonly #host: ReactiveElement;
  readonly #session: Session;
  readonly #rules: AutoPlayRules;
  #line: Move[] = [];
  /** The move count that the next move of the line will produce. Any other change is someone else's. */
  #expected: number | undefined;
  #timer: number | undefined;
  #finish: { from: Position; moves: Move[] | null } | undefined;

  constructor(host: ReactiveElement, session: Session, rules: AutoPlayRules) {
    this.#host = host;
    this.#session = session;
    this.#rules = rules;
    host.addController(this);
    session.watch((change) => this.#follow(change));
  }

  /** Whether Finish would win from here. */
  get canFinish(): boolean {
    return !this.mode && !!this.#finishingMoves()?.length;
  }

  hostUpdate(): void {
    this.#schedule();
  }

  /** The line is kept, so that it goes on if the element is only being moved. */
  hostDisconnected(): void {
    this.#schedule();
  }

  finish(): void {
    this.#play('finishing', this.#finishingMoves());
  }

  watch(moves: readonly Move[]): void {
    this.#play('watching', moves);
  }

  stop(): void {
    this.#play(undefined, null);
  }

  #finishingMoves(): Move[] | null {
    const { game } = this.#session;
    if (this.#finish?.from !== game.position)
      this.#finish = { from: game.position, moves: game.finishingMoves() };
    return this.#finish.moves;
  }

  #follow(change: TableChange): void {
    if (change.type === 'deal' || change.type === 'undo') this.stop();
    if (change.type !== 'move') return;
    const { game } = this.#session;
    const isOwn = change.moveCount === this.#expected;
    this.#expected = undefined;
    if (isOwn && this.mode === 'finishing') return this.#play(this.mode, this.#line);

    const canStart = this.#rules.autoComplete() && !game.position.stock.length;
    const moves = (canStart || this.mode === 'finishing') && this.#finishingMoves();
    if (moves && (this.mode === 'finishing' || !costsPoints(game, moves))) this.finish();
    else this.#play(this.mode, isOwn ? this.#line : null);
  }

  #play(mode: AutoPlay['mode'], moves: readonly Move[] | null): void {
    this.#line = [...(moves ?? [])];
    this.mode = this.#line.length ? mode : undefined;
    this.#schedule();
    this.#host.requestUpdate();
  }

  #schedule(): void {
    if (this.mode && this.#host.isConnected && !this.#rules.suspended()) {
      this.#timer ??= window.setTimeout(() => this.#step(), PACE[this.mode]);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  #step(): void {
    this.#timer = undefined;
    const { game } = this.#session;
    const move = this.#line.shift()!;
    // A host can play on while the element is out of the page, where no change is heard.
    if (!game.isLegal(move)) return this.stop();
    this.#expected = game.moveCount + 1;
    game.play(move, { source: 'auto' });
  }
}
