import { equalsIgnoringClock } from '../core/saved-game.js';
import { daysIn } from '../record/daily-log.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { StoredGame } from '../record/record.js';
import type { CurrentGame } from './current-game.js';
import type { Dealer } from './dealer.js';
import { gameOfDeal, isAllowed, isSameGame, lastPlayed } from './opening.js';
import { maySwitchGames } from './options.js';
import type { Notice, State } from './state.js';
import type { Store } from './store.js';
import type { TabMemory } from './tab-memory.js';

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly current: CurrentGame;
  readonly dealer: Dealer;
  readonly tab: TabMemory;
  readonly today: () => string;
}

/** A stored clock that is ahead by less than this is not worth loading the game again for. */
const CLOCK_TOLERANCE_MS = 1000;

/**
 * Chooses the game that the page shows by itself: as it loads, when its storage has news, and on a new day.
 * It never ends a game. A begun one that loses its place stays in the record, and a notice leads back to it.
 */
export class Opener {
  readonly #parts: Parts;
  #awaitsFirstRead = false;
  #hasNews = false;
  /** The game that this tab had before it was reloaded. */
  #tabGameId: string | undefined;
  /** The last date on which the page opened a game or the player was in the middle of one. */
  #day = '';

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The unfinished games besides the one on the table, as far as the page's locks allow them. */
  get otherGames(): StoredGame[] {
    const { store, record, current } = this.#parts;
    return record.games.filter(
      (game) =>
        game.status === 'playing' && game.id !== current.stored?.id && isAllowed(game, store.state.options),
    );
  }

  onStorageChanged(): void {
    this.#awaitsFirstRead = true;
  }

  /** News also comes with the saving of a move, and the game must not be replaced under the code that is moving it. */
  onNews(): void {
    void Promise.resolve().then(() => this.catchUp());
  }

  /** Has the game on the table compared with the record. */
  catchUp(): void {
    this.#parts.store.batch(() => (this.#hasNews = true));
  }

  /** On a page that asks for the daily deal, a new day replaces a deal with no move. A win stays until the player has been away. */
  checkDay(wasAway: boolean): void {
    const { store, dealer, today } = this.#parts;
    const { options, game, phase } = store.state;
    if (options.deal !== 'daily' || phase === 'dealing' || this.#day === today()) return;
    if (game.status === 'playing') this.#day = today();
    else if (game.status === 'ready' || wasAway) dealer.wait();
  }

  /** A host's script may set `dailyDeal` after the page has dealt ours. */
  onOwnDailyDeals(): void {
    const { store, dealer } = this.#parts;
    const { game, deal, phase } = store.state;
    if (phase === 'dealing' || !deal?.date || game.status !== 'ready') return;
    dealer.deal(
      { ...game.rules, deal: deal.date },
      { reason: 'host', previous: 'unfinished', saveAs: 'kept' },
    );
  }

  /** The game is never changed under a drag, or while another is on its way. */
  update({ phase, presence, isDragging }: State): void {
    const { record, current, dealer } = this.#parts;
    this.#day ||= this.#parts.today();
    if (isDragging || dealer.lookup) return;
    if (this.#awaitsFirstRead && !record.isUnread) {
      this.#awaitsFirstRead = false;
      this.#onFirstRead();
    } else if (phase === 'dealing') {
      if (!record.isLoading) this.#open(current.stored?.status === 'playing' ? [current.stored] : []);
    } else if (this.#hasNews && presence !== 'absent') {
      this.#hasNews = false;
      this.#takeUpNews();
    }
  }

  #onFirstRead(): void {
    const { store, record, current, tab } = this.#parts;
    const { game, phase, options } = store.state;
    const mine = current.stored;
    // A page that assigns its saved game at every load must not add a copy of it each time.
    if (mine?.status === 'playing' && current.isAssigned && !record.gameOf(mine.id))
      current.saveAs(this.otherGames.find((other) => isSameGame(other, mine))?.id ?? mine.id);

    this.#tabGameId = tab.take(options.storageKey);
    const leftBehind = [this.#tabGameId, ...record.lastPlayedIds].flatMap(
      (id) => this.otherGames.find((other) => other.id === id) ?? [],
    );
    if (phase === 'dealing' || (!current.isChosen && game.status !== 'playing'))
      return this.#open(leftBehind);
    const notice = this.#wayBack(leftBehind[0], 'gameReplaced');
    if (notice) store.showNotice(notice);
  }

  /** Takes up what another tab or device has made of the game on the table. */
  #takeUpNews(): void {
    const { store, record, current, dealer } = this.#parts;
    const mine = current.stored!;
    const stored = record.gameOf(mine.id);
    if (!stored) {
      if (mine.status === 'playing' && record.isOver(mine.id)) this.#open([mine], 'gameEnded');
      return;
    }
    const isAhead =
      !equalsIgnoringClock(stored.saved, mine.saved) ||
      stored.saved.elapsedMs > store.state.game.elapsedMs + CLOCK_TOLERANCE_MS;
    if (isAhead) dealer.resume(stored, { previous: 'unfinished', saveAs: 'kept' });
  }

  /** Opens the deal that the page names, or else the game last played. A notice leads to the first other game of `leftBehind`. */
  #open(leftBehind: readonly StoredGame[], message: Notice['message'] = 'gameReplaced'): void {
    const { store, record, current, dealer, today } = this.#parts;
    const { state } = store;
    const mine = current.stored;
    const games = mine?.status === 'ready' ? [...record.games, mine] : record.games;
    const date = (this.#day = today());
    const isDaily = state.options.deal === 'daily';
    const deal = isDaily ? date : state.options.deal;
    const isDayWon =
      isDaily && daysIn(record.dailyLog).some(({ result }) => result.date === date && result.won);
    const game =
      deal && !isDayWon ? gameOfDeal(games, deal, state) : lastPlayed(games, state, this.#tabGameId);

    const notice = this.#wayBack(
      leftBehind.find(({ id }) => id !== game?.id),
      message,
    );
    const order = { reason: 'host', previous: 'unfinished', saveAs: 'kept', notice } as const;
    if (!game) dealer.deal({ deal }, order);
    else if (game.id !== mine?.id) dealer.resume(game, order);
    else {
      dealer.cancel();
      if (notice) store.showNotice(notice);
    }
  }

  #wayBack(game: StoredGame | undefined, message: Notice['message']): Notice | undefined {
    const isOffered = game && maySwitchGames(this.#parts.store.state.options);
    return isOffered ? { message, buttons: [{ type: 'go-back', game }] } : undefined;
  }
}
