import type { ReactiveController, ReactiveElement } from 'lit';
import { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock } from '../core/saved-game.js';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore, TableChange } from '../model/game-store.js';
import { isAutoPlaying, isSuspended, showsResults, type DealInfo } from '../model/state.js';
import { Attempt } from '../record/attempt.js';
import { PlayerRecord } from '../record/player-record.js';
import type { StoredGame, StoredRecord } from '../record/record.js';
import type { Settings } from '../record/settings.js';

/** A stored clock that is ahead by less than this is not worth loading the game again for. */
const CLOCK_TOLERANCE_MS = 1000;

/** Keeps the store and the player's record in step: it saves and counts the game, and takes up what others store. */
export class PersistenceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  readonly #events: EventQueue;
  #key: string | undefined;
  #record: PlayerRecord;
  #attempt: Attempt | undefined;
  /** Whether the record has changed in a way that the store has not taken up yet. */
  #hasStoredChanges = false;
  /** Set while auto-play's moves are kept back, to be written together. */
  #releaseWrites: (() => void) | undefined;
  #pageListeners: AbortController | undefined;

  constructor(host: ReactiveElement, store: GameStore, events: EventQueue) {
    this.#host = host;
    this.#store = store;
    this.#events = events;
    this.#record = this.#createRecord();
    host.addController(this);
    store.subscribe((change) => this.#onChange(change));
  }

  /** The record, with what other tabs have just stored. */
  get latest(): StoredRecord {
    return this.#record.latest();
  }

  /** The games that can be resumed, or `undefined` while the first read is awaited. */
  get storedGames(): readonly StoredGame[] | undefined {
    return this.#record.isLoading ? undefined : this.#record.games;
  }

  /** Whether the storage has yet to answer a read, even if the time to wait for it is over. */
  get isUnread(): boolean {
    return this.#record.isUnread;
  }

  /** The id under which the game on the table is stored. */
  get gameId(): string | undefined {
    return this.#attempt?.id;
  }

  hostConnected(): void {
    const options = { signal: (this.#pageListeners = new AbortController()).signal };
    const onLeave = () => this.#save();
    const onReturn = () => this.#refresh();
    document.addEventListener('visibilitychange', () => (document.hidden ? onLeave() : onReturn()), options);
    addEventListener('blur', onLeave, options);
    addEventListener('focus', onReturn, options);
    addEventListener('online', onReturn, options);
    // What a tab writes as the player leaves it can arrive after this one has got the focus.
    addEventListener('storage', ({ key }) => key === this.#key && document.hasFocus() && onReturn(), options);
    addEventListener('pagehide', () => this.#saveNow(), options);
    this.#record.resume();
    this.#record.readAgainSoon();
    this.catchUp();
  }

  hostUpdate(): void {
    const { state } = this.#store;
    // A game that the host chose just before it changed the key is saved under the new one.
    if (!this.#attempt && state.deal && state.phase !== 'dealing')
      this.#onDeal({ ...state.deal, resumed: true, storedId: undefined, parks: false });
    this.#holdWrites(isAutoPlaying(state) && !isSuspended(state));
  }

  hostDisconnected(): void {
    this.#pageListeners?.abort();
    this.#save();
    this.#record.suspend();
  }

  /** Changes to the record that the options name. Without a key, that is one in memory. */
  open(): void {
    const { storageKey, storage } = this.#store.state.options;
    if (storageKey === this.#key) {
      this.#record.storage = storage;
      return;
    }
    this.#save();
    this.#holdWrites(false);
    this.#record.suspend();
    // A game stays under the key that it was stored under, and does not follow the element to another.
    this.#attempt = this.#key && storageKey ? undefined : this.#attempt;
    if (!this.#key) this.#attempt?.countAgain();
    this.#key = storageKey;
    this.#record = this.#createRecord();
    if (!this.#host.isConnected) this.#record.suspend();
    this.#save();
    this.#store.update({ playerSettings: this.#record.settings, saveWarning: undefined });
    this.#hasStoredChanges = true;
  }

  /** Takes up the settings, and the moves in the game on the table, that another tab or device has stored. */
  catchUp(): void {
    if (!this.#hasStoredChanges) return;
    const record = this.#record;
    const { game, phase, isDragging, dialog, saveWarning } = this.#store.state;
    this.#store.update({
      playerSettings: record.settings,
      saveWarning: record.isFailing ? (saveWarning ?? 'shown') : undefined,
    });
    if (showsResults(dialog)) this.readResults();
    // The stored game is not loaded during a drag or a deal, or outside the page: a later update loads it.
    if (isDragging || phase === 'dealing' || !this.#host.isConnected) return;
    this.#hasStoredChanges = false;
    if (this.#attempt?.isUnsaved) this.#save();

    const stored = this.#attempt?.storedState(record);
    if (!stored) return;
    const { id, origin, saved } = stored;
    const isAhead =
      !equalsIgnoringClock(saved, game.toJSON()) || saved.elapsedMs > game.elapsedMs + CLOCK_TOLERANCE_MS;
    if (isAhead) this.#store.startGame(KlondikeGame.fromJSON(saved), { resumed: true, origin, storedId: id });
  }

  /** Whether this deal ends the previous game, which then counts as lost. */
  givesUpGame(deal: DealInfo): boolean {
    if (!this.#attempt || deal.storedId || deal.parks || this.#continuesGame(deal)) return false;
    return this.#host.hasUpdated || this.#attempt.game === this.#store.state.game;
  }

  changeSettings(settings: Partial<Settings>): void {
    this.#record.changeSettings(settings);
    this.#store.update({ playerSettings: this.#record.settings });
  }

  /** Gives the store the statistics and the daily results, for their panels. */
  readResults(): void {
    const record = this.#record;
    this.#store.update({ statistics: record.statisticsAcrossUndoLimits(), dailyLog: record.dailyLog });
  }

  refreshResults(): void {
    this.#record.refresh();
    this.readResults();
  }

  resetStatistics(): void {
    this.#record.resetStatistics();
    this.readResults();
  }

  /** Makes one write of all that `changes` does to the game. */
  batch(changes: () => void): void {
    this.#record.batch(changes);
  }

  flush(): Promise<void> {
    // A storage that the host has just assigned would otherwise be taken up only at the next update.
    if (this.#store.state.options.storageKey === this.#key) this.open();
    this.#save();
    return this.#record.flush();
  }

  #createRecord(): PlayerRecord {
    const record: PlayerRecord = new PlayerRecord({
      key: this.#key,
      storage: this.#store.state.options.storage,
      onError: (error) => this.#events.fireError(error),
      // This can be called in the middle of a move, so the change is taken up at the next update.
      onChange: () => {
        this.#hasStoredChanges ||= record === this.#record;
        this.#host.requestUpdate();
      },
    });
    record.readAgainSoon();
    return record;
  }

  #onChange(change: TableChange): void {
    if (change.type === 'deal') this.#onDeal(change);
    else if (change.type !== 'tick' && change.type !== 'pause' && change.type !== 'resume') this.#save();
    if (this.#store.state.game.status === 'won') this.#holdWrites(false);
    if (showsResults(this.#store.state.dialog)) this.readResults();
  }

  /** Whether the deal is an assigned state of the game that was on the table. */
  #continuesGame({ resumed, storedId }: DealInfo): boolean {
    return resumed && !storedId && !!this.#attempt?.isContinuedBy(this.#store.state.game);
  }

  #onDeal(deal: DealInfo): void {
    const { resumed, origin, storedId } = deal;
    const id = this.#continuesGame(deal) ? this.gameId : storedId;
    this.#record.batch(() => {
      if (this.givesUpGame(deal)) this.#attempt?.end(this.#record);
      else if (deal.parks) this.#attempt?.park(this.#record);
      this.#attempt = new Attempt(this.#store.state.game, origin, { id, isAssigned: resumed && !storedId });
      this.#save();
    });
  }

  #save(): void {
    const { game, deal } = this.#store.state;
    if (!this.#attempt) return;
    // A restart made while the element was out of the page has not been reported.
    if (this.#attempt.wasRestarted && this.#attempt.game === game)
      this.#onDeal({ ...deal!, resumed: false, storedId: undefined, parks: false });
    else this.#attempt.save(this.#record);
  }

  #saveNow(): void {
    this.#record.batch(() => {
      this.#save();
      this.#record.writeNow();
    });
  }

  #refresh(): void {
    this.#record.refresh();
    this.#record.readAgainSoon();
    this.catchUp();
  }

  #holdWrites(isHeld: boolean): void {
    if (isHeld) this.#releaseWrites ??= this.#record.hold();
    else this.#releaseWrites = void this.#releaseWrites?.();
  }
}
