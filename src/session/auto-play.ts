import type { ReactiveController, ReactiveElement } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import { applyMove, type Move } from '../core/moves.js';
import type { Position } from '../core/position.js';
import { recyclePenalty } from '../core/scoring.js';
import { dialogEnglish } from '../locales/en-dialogs.js';
import type { Translator } from '../locales/translator.js';
import type { Settings } from '../storage/settings.js';
import type { Narrator } from './narrator.js';
import type { Session, TableChange } from './session.js';

/** Milliseconds between moves: a brisk march to finish, and a pace that can be followed to watch a win. */
const PACE = { finishing: 110, watching: 550 };

export interface AutoPlayContext {
  readonly host: ReactiveElement;
  readonly session: Session;
  readonly narrator: Narrator;
  readonly translator: Translator;
  readonly settings: Settings;
  /** Whether play must wait, as it does in a hidden tab. */
  readonly isSuspended: boolean;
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
  readonly #context: AutoPlayContext;
  #line: Move[] = [];
  /** The move count that the next move of the line will produce. Any other change is someone else's. */
  #expected: number | undefined;
  #timer: number | undefined;
  #finish: { from: Position; moves: Move[] | null } | undefined;

  constructor(context: AutoPlayContext) {
    this.#context = context;
    context.host.addController(this);
    context.session.join((change) => this.#follow(change));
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
    const { narrator, translator } = this.#context;
    if (this.mode !== 'finishing' && this.#finishingMoves()?.length)
      narrator.say(translator.with(dialogEnglish).text('finishing'));
    this.#play('finishing', this.#finishingMoves());
  }

  /** Starts auto-complete if it is due, and returns whether it was. */
  completeIfDue(): boolean {
    const { settings, session } = this.#context;
    const { game } = session;
    const moves = settings.autoComplete && !game.position.stock.length && this.#finishingMoves();
    const isDue = !!moves && !costsPoints(game, moves);
    if (isDue) this.finish();
    return isDue;
  }

  watch(moves: readonly Move[]): void {
    this.#play('watching', moves);
  }

  stop(): void {
    this.#play(undefined, null);
  }

  #finishingMoves(): Move[] | null {
    const { game } = this.#context.session;
    if (this.#finish?.from !== game.position)
      this.#finish = { from: game.position, moves: game.finishingMoves() };
    return this.#finish.moves;
  }

  #follow(change: TableChange): void {
    if (change.type === 'deal' || change.type === 'undo') this.stop();
    if (change.type !== 'move') return;
    const isOwn = change.moveCount === this.#expected;
    this.#expected = undefined;
    const line = isOwn ? this.#line : null;
    if (this.mode === 'finishing') this.#play(this.mode, line ?? this.#finishingMoves());
    else if (!this.completeIfDue()) this.#play(this.mode, line);
  }

  #play(mode: AutoPlay['mode'], moves: readonly Move[] | null): void {
    this.#line = [...(moves ?? [])];
    this.mode = this.#line.length ? mode : undefined;
    this.#schedule();
    this.#context.host.requestUpdate();
  }

  #schedule(): void {
    if (this.mode && this.#context.host.isConnected && !this.#context.isSuspended) {
      this.#timer ??= window.setTimeout(() => this.#step(), PACE[this.mode]);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  #step(): void {
    this.#timer = undefined;
    const { game } = this.#context.session;
    const move = this.#line.shift()!;
    // A host can play on while the element is out of the page, where no change is heard.
    if (!game.isLegal(move)) return this.stop();
    this.#expected = game.moveCount + 1;
    game.play(move, { source: 'auto' });
  }
}
