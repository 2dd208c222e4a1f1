import type { GameChange } from '../core/changes.js';
import { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import { sameJson } from '../core/values.js';
import type { Announcement } from '../locales/announcement.js';
import type { MessageKey } from '../locales/messages.js';
import { EMPTY_LOG } from '../record/daily-log.js';
import type { Settings } from '../record/settings.js';
import { EventQueue } from './event-queue.js';
import type { DetailOf, ErrorDetail, EventType } from './events.js';
import { DEFAULT_OPTIONS, settingsOf, type Options } from './options.js';
import { DEAD_END, gameNoticeOf, isAutoPlaying } from './state.js';
import type { DealInfo, Dialog, Notice, Presence, Results, State } from './state.js';

/** A change in where the cards lie. A restart is a `deal`, and so is putting another game on the table. */
export type CardChange =
  | Extract<GameChange, { type: 'move' | 'undo' }>
  | { readonly type: 'deal' }
  /** The host has changed the game while the tag was out of the page. */
  | { readonly type: 'unseen' };

/** What is spoken or sounded. After `assisted`, the moves that the solver has just made are not read out. */
export type Report =
  | CardChange
  | { readonly type: 'announce'; readonly announcement: Announcement | string }
  | { readonly type: 'assisted' };

interface Hooks {
  /** Runs a command, with all that the model does before and after one. */
  command<Result>(run: () => Result): Result;
  report(report: Report): void;
}

/** A review is of the game as it stood, so a move also ends one that waits behind a question. */
function withoutReview(dialog: Dialog | undefined): Dialog | undefined {
  if (dialog?.name === 'confirm') return { ...dialog, from: withoutReview(dialog.from) };
  return dialog?.name === 'review' ? undefined : dialog;
}

const emptyTable = () =>
  ({
    statistics: [],
    dailyLog: EMPTY_LOG,
    otherGames: [],
    now: { time: 0, offset: 0 },
    saveWarning: undefined,
    game: new KlondikeGame({ deal: 1 }),
    deal: undefined,
    phase: 'dealing',
    finishingMoves: null,
    deadEnd: undefined,
    isPausedByPlayer: false,
    dialog: undefined,
    notice: undefined,
    highlight: undefined,
    lastMoved: undefined,
    isWinClosed: false,
    hasCascade: false,
  }) as const;

/** Holds the state and the events that are still to be fired. Its methods are the only ways to change either. */
export class Store {
  readonly events = new EventQueue();
  readonly #hooks: Hooks;
  #positionAbort: AbortController | undefined;
  #state: State = Object.freeze({
    ...emptyTable(),
    options: DEFAULT_OPTIONS,
    playerSettings: {},
    settings: settingsOf(DEFAULT_OPTIONS, {}),
    presence: 'absent',
    isFullscreen: undefined,
    isDragging: false,
    highlightCount: 0,
  });

  constructor(hooks: Hooks) {
    this.#hooks = hooks;
  }

  get state(): State {
    return this.#state;
  }

  /** Makes one command of several changes, so that they are saved and shown together. */
  batch<Result>(changes: () => Result): Result {
    return this.#hooks.command(changes);
  }

  fire<Type extends EventType>(type: Type, detail: DetailOf<Type>): void {
    this.batch(() => this.events.add(type, detail));
  }

  fireScore(score: number): void {
    this.batch(() => this.events.addScore(score));
  }

  fireError({ code, message }: ErrorDetail): void {
    this.fire('klondike-error', { code, message });
  }

  report(report: Report): void {
    this.batch(() => this.#hooks.report(report));
  }

  /** A signal that aborts when a card moves or the tag leaves the page. */
  positionSignal(): AbortSignal {
    return (this.#positionAbort ??= new AbortController()).signal;
  }

  setOptions(options: Options): void {
    this.#set({ options, settings: settingsOf(options, this.#state.playerSettings) });
  }

  setPlayerSettings(playerSettings: Partial<Settings>): void {
    if (sameJson(playerSettings, this.#state.playerSettings)) return;
    this.#set({ playerSettings, settings: settingsOf(this.#state.options, playerSettings) });
  }

  setResults(results: Results): void {
    this.#set(results);
  }

  setSaveFailing(isFailing: boolean): void {
    this.#set({ saveWarning: isFailing ? (this.#state.saveWarning ?? 'shown') : undefined });
  }

  setPresence(presence: Presence): void {
    if (presence === 'absent') this.#abortPosition();
    this.#set({ presence });
  }

  setFullscreen(isFullscreen: boolean | undefined): void {
    this.#set({ isFullscreen });
  }

  /** Leaves nothing of one player for the next. */
  clearTable(): void {
    this.#abortPosition();
    this.#set(emptyTable());
  }

  startDealing(): void {
    this.#set({ phase: 'dealing' });
  }

  /** Shows again the game that was on the table before the dealing began. */
  cancelDealing(): void {
    if (this.#state.phase === 'dealing') this.#set({ phase: 'manual' });
  }

  placeGame(game: KlondikeGame, deal: DealInfo, isPausedByPlayer: boolean): void {
    const { dialog } = this.#state;
    // An open question was about the game that has just gone.
    this.#set({ game, deal, isPausedByPlayer, dialog: dialog?.name === 'confirm' ? undefined : dialog });
  }

  /** Another object takes over from the game on the table. */
  swapGame(game: KlondikeGame): void {
    this.#set({ game });
  }

  cardsChanged(change: CardChange): void {
    const { game, dialog, isDragging } = this.#state;
    const move = change.type === 'move' ? change : undefined;
    const isWon = game.status === 'won';
    const deadEnd = (move && !isWon) || change.type === 'undo' ? this.#state.deadEnd : undefined;
    const isMarked = move && !isWon && !(isDragging && move.source === 'player');
    this.#abortPosition();
    // The state is made anew even if no field differs, because the game in it has changed.
    this.#state = Object.freeze({ ...this.#state });
    this.#set({
      finishingMoves: game.finishingMoves(),
      deadEnd,
      dialog: withoutReview(dialog),
      notice: move && deadEnd === 'shown' ? DEAD_END : undefined,
      highlight: undefined,
      lastMoved: isMarked && move.move !== 'draw' ? move.move.card : undefined,
      isWinClosed: false,
      hasCascade: !!move && isWon,
    });
  }

  startAutoPlay(phase: 'auto-complete' | 'watching'): void {
    this.#set({ phase });
  }

  stopAutoPlay(): void {
    if (isAutoPlaying(this.#state)) this.#set({ phase: 'manual' });
  }

  setPaused(isPausedByPlayer: boolean): void {
    this.#set({ isPausedByPlayer });
  }

  setDragging(isDragging: boolean): void {
    this.#set({ isDragging });
  }

  setDeadEnd(isDeadEnd: boolean): void {
    this.#set(isDeadEnd ? { deadEnd: 'shown', notice: DEAD_END } : { deadEnd: undefined });
  }

  setHighlight(highlight: Move | undefined): void {
    this.#set({ highlight, highlightCount: this.#state.highlightCount + 1 });
  }

  /** A review shows earlier positions, which the cascade would cover. */
  openDialog(dialog: Dialog): void {
    this.#set({ dialog, ...(dialog.name === 'review' && { hasCascade: false }) });
  }

  closeDialog(): void {
    this.#set({ dialog: undefined });
  }

  closeCascade(): void {
    this.#set({ hasCascade: false });
  }

  closeWin(): void {
    this.#set({ hasCascade: false, isWinClosed: true });
  }

  /** A notice takes the place of the Stop button, so it also stops the solver's play. */
  showNotice(notice: Notice | undefined): void {
    const { phase } = this.#state;
    this.#set({ notice, phase: phase === 'watching' ? 'manual' : phase });
  }

  /** Takes the notice away if it has this message. */
  dismissNotice(message: MessageKey): void {
    if (this.#state.notice?.message === message) this.#set({ notice: undefined });
  }

  /** The player closes the notice that is shown. A warning then stays away. */
  closeNotice(): void {
    const { notice, deadEnd, saveWarning } = this.#state;
    if (!gameNoticeOf(this.#state)) return this.#set({ saveWarning: saveWarning && 'closed' });
    this.batch(() => {
      if (notice === DEAD_END) this.#set({ deadEnd: deadEnd && 'closed' });
      this.showNotice(undefined);
    });
  }

  #abortPosition(): void {
    this.#positionAbort?.abort();
    this.#positionAbort = undefined;
  }

  #set(changes: Partial<State>): void {
    const isSame = Object.entries(changes).every(
      ([name, value]) => this.#state[name as keyof State] === value,
    );
    if (!isSame) this.batch(() => (this.#state = Object.freeze({ ...this.#state, ...changes })));
  }
}
