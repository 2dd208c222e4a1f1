import type { ReactiveController, ReactiveElement } from 'lit';
import type { DealDetail, MoveDetail, UndoDetail } from '../core/changes.js';
import type { Deal } from '../core/deals.js';
import type { KlondikeErrorCode } from '../core/errors.js';
import type { Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import type { Aids, SavedGame } from '../core/saved-game.js';
import type { ScoreBreakdown } from '../core/scoring.js';

export interface BeforeMoveDetail {
  readonly move: Move;
}

export interface ScoreDetail {
  readonly score: number;
  readonly previous: number;
}

export interface WinDetail {
  readonly score: number;
  readonly breakdown: ScoreBreakdown;
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly deal: Deal | null;
  readonly rules: Rules;
  readonly aids: Aids;
  readonly saved: SavedGame;
}

export interface StuckDetail {
  readonly moveCount: number;
}

export interface ErrorDetail {
  readonly code: KlondikeErrorCode;
  readonly message: string;
}

/** The element's events by name. All of them bubble and are composed. */
export interface KlondikeEventMap {
  'klondike-deal': CustomEvent<DealDetail>;
  'klondike-before-move': CustomEvent<BeforeMoveDetail>;
  'klondike-move': CustomEvent<MoveDetail>;
  'klondike-undo': CustomEvent<UndoDetail>;
  'klondike-score': CustomEvent<ScoreDetail>;
  'klondike-win': CustomEvent<WinDetail>;
  'klondike-stuck': CustomEvent<StuckDetail>;
  'klondike-error': CustomEvent<ErrorDetail>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own map
  interface GlobalEventHandlersEventMap extends KlondikeEventMap {}
}

/**
 * Delivers the element's events in order. They wait for the first render, so that a host has had the
 * time to listen, and they wait while the element is in the middle of a change or of another event.
 */
export class EventQueue implements ReactiveController {
  readonly #host: ReactiveElement;
  #waiting: Event[] = [];
  #busy = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A listener runs after the update, so that the properties it sets start another. */
  hostUpdated(): void {
    queueMicrotask(() => this.batch(() => {}));
  }

  fire<Type extends keyof KlondikeEventMap>(type: Type, detail: KlondikeEventMap[Type]['detail']): void {
    this.batch(() => this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  }

  report({ code, message }: ErrorDetail): void {
    this.fire('klondike-error', { code, message });
  }

  /** Asks the host whether the player may make a move. */
  allows(move: Move): boolean {
    const init = { detail: { move: structuredClone(move) }, bubbles: true, composed: true, cancelable: true };
    return this.batch(() => this.#host.dispatchEvent(new CustomEvent('klondike-before-move', init)));
  }

  /** Drops the events of a game that was replaced before anyone could hear of it. */
  forgetGame(): void {
    this.#waiting = this.#waiting.filter(({ type }) => type === 'klondike-error');
  }

  /** Runs `change`, and delivers the events that it fires once it is complete. */
  batch<T>(change: () => T): T {
    const result = this.defer(change);
    if (this.#busy || !this.#host.hasUpdated) return result;
    return this.defer(() => {
      while (this.#waiting.length) this.#host.dispatchEvent(this.#waiting.shift()!);
      return result;
    });
  }

  /** Runs `change`, and leaves the events that it fires waiting. */
  defer<T>(change: () => T): T {
    const wasBusy = this.#busy;
    this.#busy = true;
    try {
      return change();
    } finally {
      this.#busy = wasBusy;
    }
  }
}
