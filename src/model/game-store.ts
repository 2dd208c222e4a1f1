import type { ReactiveController, ReactiveElement } from 'lit';
import type { Card } from '../core/cards.js';
import type { GameChange } from '../core/changes.js';
import { KlondikeGame } from '../core/game.js';
import { sameJson } from '../core/values.js';
import type { MessageKey } from '../locales/messages.js';
import { english } from '../locales/en.js';
import { Translator } from '../locales/translator.js';
import { EMPTY_LOG } from '../record/daily-log.js';
import type { EventQueue } from './event-queue.js';
import type { Options } from './options.js';
import type { DealInfo, Dialog, Notice, State } from './state.js';

/** A change of the game on the table. A restart is a `deal`, and so is putting another game there. */
export type TableChange =
  | Exclude<GameChange, { type: 'restart' }>
  | ({ readonly type: 'deal' } & DealInfo)
  /** `missed` stands for all the changes that were made while the element was out of the page. */
  | { readonly type: 'aid' | 'tick' | 'missed' };

export const movesCards = ({ type }: TableChange): boolean =>
  type === 'deal' || type === 'move' || type === 'undo' || type === 'missed';

/** Every move, undo and restart changes one of these. */
const progressOf = ({ moveCount, aids }: KlondikeGame): number[] => [moveCount, aids.undos, aids.restarts];

/** A review is of the game as it stood, so a move also ends one that waits behind a question. */
function withoutReview(dialog: Dialog | undefined): Dialog | undefined {
  if (dialog?.name === 'confirm') return { ...dialog, from: withoutReview(dialog.from) };
  return dialog?.name === 'review' ? undefined : dialog;
}

/**
 * The one owner of an element's state. Every change asks the tag to render. `game` and `options` change in place.
 *
 * It uses only the game's public interface, since a host may assign a game from another copy of the core.
 */
export class GameStore implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #events: EventQueue;
  readonly #listeners: ((change: TableChange) => void)[] = [];
  #state: State;
  /** Set while the element is in the page. */
  #unsubscribe: (() => void) | undefined;
  /** How far the game had come when the store last heard of it. */
  #progress: unknown;
  #positionAbort: AbortController | undefined;

  constructor(host: ReactiveElement & Options, events: EventQueue) {
    this.#host = host;
    this.#events = events;
    this.#state = {
      options: host,
      playerSettings: {},
      statistics: [],
      dailyLog: EMPTY_LOG,
      saveWarning: undefined,
      game: new KlondikeGame({ deal: 1 }),
      deal: undefined,
      phase: 'dealing',
      finishingMoves: null,
      isStuck: false,
      isPausedByPlayer: false,
      isDragging: false,
      isPageHidden: false,
      dialog: undefined,
      notice: undefined,
      highlight: undefined,
      lastMoved: undefined,
      isWinClosed: false,
      hasCascade: false,
      translator: new Translator('en', {}).withEnglish(english),
      isAwaitingLanguage: false,
      courts: undefined,
      cardImages: undefined,
    };
    host.addController(this);
  }

  get state(): State {
    return this.#state;
  }

  hostConnected(): void {
    this.#subscribeToGame();
    const { game, deal } = this.#state;
    if (!deal || sameJson(this.#progress, progressOf(game))) return;
    this.update({ isStuck: false });
    this.#changed({ type: 'missed' });
  }

  /** The game may outlive the element, and must not keep it in memory. */
  hostDisconnected(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#abortPosition();
  }

  update(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    this.#host.requestUpdate();
  }

  /** Calls `listener` after each change of the game, before the host's listeners hear of it. */
  subscribe(listener: (change: TableChange) => void): void {
    this.#listeners.push(listener);
  }

  /** Puts a game on the table. */
  startGame(game: KlondikeGame, deal: DealInfo): void {
    this.update({ game, phase: 'manual' });
    if (this.#unsubscribe) this.#subscribeToGame();
    this.#dealt(deal);
  }

  /** Restarts the game, after its subscribers have heard the time at which it ended. */
  restart(): void {
    this.#events.batch(() => {
      this.tick();
      this.#state.game.restart();
    });
  }

  /** Records the solver's help, which the game does not report to its subscribers. */
  recordAid(aid: 'hint' | 'assisted'): void {
    this.#state.game.recordAid(aid);
    this.#changed({ type: 'aid' });
  }

  /** Reports that the clock has reached another second, which can change the score. */
  tick(): void {
    this.#changed({ type: 'tick' });
  }

  /** A notice takes the place of the Stop button, so it also stops the solver's play. */
  showNotice(notice: Notice | undefined): void {
    const { phase } = this.#state;
    this.update({ notice, phase: phase === 'watching' ? 'manual' : phase });
  }

  /** Takes the notice away if it has this message. */
  dismissNotice(message: MessageKey): void {
    if (this.#state.notice?.message === message) this.update({ notice: undefined });
  }

  /** A signal that aborts when a card moves or the element leaves the page. */
  positionSignal(): AbortSignal {
    return (this.#positionAbort ??= new AbortController()).signal;
  }

  #abortPosition(): void {
    this.#positionAbort?.abort();
    this.#positionAbort = undefined;
  }

  /** The store subscribes first, so that it sees a win before a host's own subscriber can restart the game. */
  #subscribeToGame(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#state.game.subscribe((change) => this.#onGameChange(change), { first: true });
  }

  #onGameChange(change: GameChange): void {
    const { deal } = this.#state;
    // The placeholder's changes are of no interest.
    if (!deal) return;
    if (change.type === 'restart') this.#dealt({ resumed: false, origin: deal.origin, reason: 'restart' });
    else this.#changed(change);
  }

  #dealt(deal: DealInfo): void {
    const { dialog, isPausedByPlayer } = this.#state;
    this.update({
      deal,
      isStuck: false,
      // Only loading a stored game keeps the player's pause.
      isPausedByPlayer: isPausedByPlayer && !!deal.storedId,
      // An open question was about the game that has just gone.
      dialog: dialog?.name === 'confirm' ? undefined : dialog,
    });
    this.#changed({ type: 'deal', ...deal });
  }

  #cardToMark(change: TableChange): Card | undefined {
    const { game, isDragging } = this.#state;
    if (change.type !== 'move' || change.move === 'draw' || game.status === 'won') return undefined;
    return isDragging && change.source === 'player' ? undefined : change.move.card;
  }

  #changed(change: TableChange): void {
    const { game, dialog } = this.#state;
    if (movesCards(change)) {
      this.#progress = progressOf(game);
      this.#abortPosition();
      this.update({
        finishingMoves: game.finishingMoves(),
        dialog: withoutReview(dialog),
        notice: undefined,
        highlight: undefined,
        lastMoved: this.#cardToMark(change),
        isWinClosed: false,
        hasCascade: change.type === 'move' && game.status === 'won',
      });
    }
    this.#events.batch(() => {
      for (const listener of this.#listeners) listener(change);
      this.#host.requestUpdate();
    });
  }
}
