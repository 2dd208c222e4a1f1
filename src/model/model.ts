import type { GameChange } from '../core/changes.js';
import type { Deal } from '../core/deals.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import type { Added } from '../record/backup.js';
import { dailyResultsOf, type DailyResults } from '../record/daily-log.js';
import type { Statistics } from '../record/statistics.js';
import type { Command, Commands } from './commands.js';
import type { EventQueue } from './event-queue.js';
import type { ErrorDetail } from './events.js';
import { isAllowed } from './find-game.js';
import { asksForAnotherGame, DEFAULT_OPTIONS, type NewGameRequest, type Options } from './options.js';
import { createParts, type Parts } from './parts.js';
import type { Assistant, Listeners, Services } from './services.js';
import { isAutoPlaying, isInView, type Presence, type State } from './state.js';

/** A game that the host has assigned. */
export interface Assignment {
  readonly game: KlondikeGame;
  /** Whether it was loaded or is under way. */
  readonly resumed: boolean;
  /** Set if the host has played it since: a copy of the game as it was assigned, and what has been done to it. */
  readonly played?: { readonly before: KlondikeGame; readonly change: GameChange };
}

/**
 * One table of Klondike, without the DOM. It takes the host's options and calls and the player's commands, and gives
 * a frozen state and the events to fire.
 */
export class Model implements Commands {
  readonly #parts: Parts;
  readonly #listeners: Listeners;
  /** Set while a command runs. Whatever it sets off is part of it. */
  #isBusy = false;
  #isUnsettled = false;
  readonly #waiting: (() => void)[] = [];

  constructor(services: Services, listeners: Listeners) {
    this.#listeners = listeners;
    this.#parts = createParts(services, listeners, (run) => this.#command(run));
  }

  get state(): State {
    return this.#parts.store.state;
  }

  /** Whether it has been given options, before which there is no game. */
  get isConfigured(): boolean {
    return this.state.options !== DEFAULT_OPTIONS;
  }

  /** Whether all that is awaited is the list of daily deals, which does not take long. */
  get isLoadingDaily(): boolean {
    return this.#parts.dealer.waitsFor === 'date' && !this.state.options.dailyDeal;
  }

  /** Whether the requested cards and the player's record are there. Out of the page neither a search nor a storage is awaited. */
  get isReady(): boolean {
    const { dealer, record } = this.#parts;
    const { presence, phase } = this.state;
    return presence === 'absent' ? dealer.waitsFor !== 'date' : phase !== 'dealing' && !record.isLoading;
  }

  get statistics(): readonly Statistics[] {
    this.#parts.record.peek();
    return this.#parts.record.statistics;
  }

  get dailyResults(): DailyResults {
    const { record, days } = this.#parts;
    record.peek();
    return dailyResultsOf(record.dailyLog, days.now());
  }

  get events(): EventQueue {
    return this.#parts.store.events;
  }

  /** Resolves when the next command is complete. */
  nextChange(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Takes the host's options. If they ask for another game or name another player, a game that fits is opened. */
  configure(options: Options): void {
    const { current, dealer, opener } = this.#parts;
    this.#command(() => {
      const before = this.state.options;
      this.#takeOptions(options);
      const game = current.stored;
      const asksAnew = asksForAnotherGame(before, options, this.state.playerSettings);
      if (!game) {
        if (asksAnew || !dealer.waitsFor) opener.open();
      } else if (asksAnew || (isAllowed(game, before) && !isAllowed(game, options))) opener.reopen();
      else if (options.dailyDeal && !before.dailyDeal) opener.onOwnDailyDeals();
      else opener.checkDay(false);
    });
  }

  /** The host's `newGame()`. Options that have changed since the last `configure` deal nothing of their own. */
  newGame(request: NewGameRequest, options: Options): void {
    this.#command(() => {
      this.#takeOptions(options);
      this.#parts.nextGame.startForHost(request);
    });
  }

  /** The host's `game` or `state`, with the options as for `newGame`. */
  assign({ game, resumed, played }: Assignment, options: Options): void {
    const { current, nextGame } = this.#parts;
    this.#command(() => {
      this.#takeOptions(options);
      if (game === this.state.game && this.state.phase !== 'dealing') return;
      nextGame.assign(played?.before ?? game, resumed);
      if (played) current.continueWith(game, played.change);
    });
  }

  restart(): void {
    this.#command(() => this.#parts.current.restart());
  }

  highlight(move: Move | undefined): void {
    this.#parts.store.setHighlight(move);
  }

  /** The assistant for a question about the requested game. There is none if a card moves while it loads. */
  async assistant(): Promise<Assistant | undefined> {
    while (!this.isReady) await this.nextChange();
    const { position } = this.state.game;
    const assistant = await this.#parts.assistant.load();
    return this.state.phase !== 'dealing' && position === this.state.game.position ? assistant : undefined;
  }

  flush(): Promise<void> {
    return this.#command(() => (this.#parts.current.save(), this.#parts.record.flush()));
  }

  exportRecord(): Promise<string> {
    return this.#command(() => (this.#parts.current.save(), this.#parts.record.export()));
  }

  async importRecord(text: unknown): Promise<void> {
    const { record, store } = this.#parts;
    await this.#command(() => {
      const { leftOut: count } = record.addBackup(text);
      if (count) store.showNotice({ message: 'backupLeftOut', values: { count } });
      return record.storeBackup();
    });
  }

  addBackup(text: string): Added {
    const { record } = this.#parts;
    return this.#command(() => {
      const added = record.addBackup(text);
      record.sync();
      return added;
    });
  }

  can(command: Command): boolean {
    return this.#parts.player.can(command);
  }

  run(command: Command): boolean {
    return this.#parts.player.run(command) !== false;
  }

  /** Like `run`, but resolves when the command's panel or answer is there. */
  async perform(command: Command): Promise<void> {
    await this.#parts.player.run(command);
  }

  today(): string {
    return this.#parts.days.today();
  }

  dailyDeal(date: string, draw: Rules['draw']): Promise<Deal | undefined> {
    return this.#parts.days.dealOf(date, draw);
  }

  fireError(error: ErrorDetail): void {
    this.#parts.store.fireError(error);
  }

  /** A part has loaded, so the notice that one could not is out of date. */
  onLoaded(): void {
    this.#parts.store.dismissNotice('loadFailed');
  }

  setFullscreen(isFullscreen: boolean | undefined): void {
    this.#parts.store.setFullscreen(isFullscreen);
  }

  setPresence(presence: Presence): void {
    const { store, record, current } = this.#parts;
    const before = this.state.presence;
    if (presence === before) return;
    this.#command(() => {
      store.setPresence(presence);
      current.follow();
      current.save();
      if (presence === 'absent') record.suspend();
      else if (before === 'absent') record.resume();
      if (presence === 'visible') this.onReturn();
    });
  }

  /** The player has turned to another window, or the page is closing. The clock is saved only then. */
  onLeave(isClosing: boolean): void {
    const { current, record } = this.#parts;
    this.#command(() => {
      current.save();
      record.sync();
      if (isClosing) record.swapTabGame(current.stored?.id);
    });
  }

  /** The player is back, or the storage may have changed. */
  onReturn(): void {
    const { record, opener, days } = this.#parts;
    this.#command(() => {
      record.sync();
      days.resetTimer();
      opener.catchUp();
      opener.checkDay(true);
    });
  }

  /** Another tab's text was written over before this page could read it. */
  mergeMissedText(entry: string, text: string): void {
    this.#command(() => this.#parts.record.mergeMissedText(entry, text));
  }

  #takeOptions(options: Options): void {
    const { store, record, current, dealer, opener, days } = this.#parts;
    const before = this.state.options;
    const isOtherKey = options.storageKey !== before.storageKey;
    // A game belongs to the player who began it, and only a player without a key takes theirs along.
    if (isOtherKey && before.storageKey) {
      dealer.cancel();
      current.clear();
    }
    store.setOptions(options);
    if (options.timeZone !== before.timeZone) days.resetTimer();
    if (!isOtherKey && options.storage === before.storage) return;
    record.open(options.storageKey, options.storage);
    opener.onStorageChanged();
  }

  #command<Result>(run: () => Result): Result {
    this.#isUnsettled = true;
    if (this.#isBusy) return run();
    this.#isBusy = true;
    const wasAutoPlaying = isAutoPlaying(this.state);
    try {
      this.#parts.clock.discountSleep();
      return run();
    } finally {
      while (this.#isUnsettled && this.isConfigured) this.#settle(wasAutoPlaying);
      this.#isBusy = false;
      for (const resolve of this.#waiting.splice(0)) resolve();
      this.#listeners.onChange();
    }
  }

  /** Each part brings itself in line with the state. That is repeated until none changes it, so their order is free. */
  #settle(wasAutoPlaying: boolean): void {
    const { record, opener, dealer, player, clock, autoPlay, deadEnds, days, panels } = this.#parts;
    this.#isUnsettled = false;
    for (const part of [dealer, opener, player, clock, autoPlay, deadEnds, days, panels])
      part.update(this.state);
    // The moves of auto-play are written together, when it ends or has to wait.
    if (!(wasAutoPlaying && isAutoPlaying(this.state) && isInView(this.state))) record.syncIfChanged();
  }
}
