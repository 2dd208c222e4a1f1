import { equalsIgnoringClock } from '../core/saved-game.js';
import { daysIn } from '../record/daily-log.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { GameEntry, StoredGame } from '../record/record.js';
import { rulesOf } from '../record/settings.js';
import type { CurrentGame } from './current-game.js';
import type { Dealer } from './dealer.js';
import { findGame, isAllowed, isSameGame, type Wanted } from './find-game.js';
import { calendarRulesOf, gameAttributesOf } from './options.js';
import { wayBack, type Notice, type State } from './state.js';
import type { Store } from './store.js';

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly current: CurrentGame;
  readonly dealer: Dealer;
  readonly today: () => string;
}

/** A stored clock that is ahead by less than this is not worth loading the game again for. */
const CLOCK_TOLERANCE_MS = 1000;

/**
 * Opens the game that the attributes ask for: as the page loads, when they change, on a new day, and when the storage
 * has changed. It never ends a game. A begun one that leaves the table stays in the list, and a notice leads back to it.
 */
export class Opener {
  readonly #parts: Parts;
  #awaitsFirstRead = false;
  #mayBeBehind = false;
  /** The last date on which the page opened a game or the player was in the middle of one. */
  #day = '';

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The unfinished games besides the one on the table, as far as the page's locks allow them. */
  get otherGames(): GameEntry[] {
    const { store, record, current } = this.#parts;
    return record.games.filter(
      (game) =>
        game.status === 'playing' && game.id !== current.stored?.id && isAllowed(game, store.state.options),
    );
  }

  /** The unfinished games, with the one on the table first and then the last played. */
  get unfinishedGames(): StoredGame[] {
    const mine = this.#parts.current.stored;
    return mine?.status === 'playing' ? [mine, ...this.otherGames] : this.otherGames;
  }

  /** The games that the player may think they are in: the one on the table, or else those of the last visit. */
  get gamesInHand(): StoredGame[] {
    const mine = this.#parts.current.stored;
    return mine?.status === 'playing' ? [mine] : this.#gamesOfLastVisit;
  }

  /** The unfinished games that this tab had and that were played last, until a game has been chosen over them. */
  get #gamesOfLastVisit(): StoredGame[] {
    const { tabGameId, lastPlayedIds } = this.#parts.record;
    const ids = this.#awaitsFirstRead ? [tabGameId, ...lastPlayedIds] : [];
    return ids.flatMap((id) => this.otherGames.find((other) => other.id === id) ?? []);
  }

  /** Opens a game as a page that loads does. Without `deal`, that is the game last played, whatever its rules. */
  open(): void {
    this.#parts.dealer.afterRecord(() => this.#openStored(this.gamesInHand));
  }

  /** Opens a game that fits new attributes: the one on the table, or else the unfinished one last played, or else a new one. */
  reopen(): void {
    const { record, current, dealer } = this.#parts;
    dealer.afterRecord(() => {
      const wanted = this.#wanted();
      const untouched = wanted.deal ? [] : record.games.filter(({ status }) => status === 'ready');
      this.#show([current.stored!, ...this.otherGames, ...untouched], wanted, this.gamesInHand);
    });
  }

  onStorageChanged(): void {
    this.#awaitsFirstRead = true;
  }

  /** A game has been chosen with all that is known of the record, so the first read need not choose again. */
  onChosen(): void {
    this.#awaitsFirstRead &&= this.#parts.record.isUnread;
  }

  /** Saving a move also reads the record, and the game must not be replaced under the code that is moving it. */
  onRecordChanged(): void {
    void Promise.resolve().then(() => this.catchUp());
  }

  /** Has the game on the table compared with the record, as soon as no card is being dragged. */
  catchUp(): void {
    this.#parts.store.batch(() => (this.#mayBeBehind = true));
  }

  /** On a page that asks for the daily deal, a new day replaces a deal with no move. A win stays until the player has been away. */
  checkDay(wasAway: boolean): void {
    const { store, today } = this.#parts;
    const { options, game, phase } = store.state;
    if (options.deal !== 'daily' || phase === 'dealing' || this.#day === today()) return;
    if (game.status === 'playing') this.#day = today();
    else if (game.status === 'ready' || wasAway) this.open();
  }

  /** A host's script may set `dailyDeal` after the page has dealt ours. */
  onOwnDailyDeals(): void {
    const { store, dealer } = this.#parts;
    const { game, deal, phase } = store.state;
    if (phase === 'dealing' || !deal?.date || game.status !== 'ready') return;
    dealer.deal({ ...game.rules, deal: deal.date }, { reason: 'host', previous: 'kept', saveAs: 'shown' });
  }

  /** What the storage brings waits while a card is dragged, or another game is on its way. */
  update({ phase, presence, isDragging }: State): void {
    this.#day ||= this.#parts.today();
    if (isDragging || phase === 'dealing') return;
    if (this.#awaitsFirstRead && !this.#parts.record.isUnread) this.#onFirstRead();
    else if (this.#mayBeBehind && presence !== 'absent') {
      this.#mayBeBehind = false;
      this.#followRecord();
    }
  }

  /** The record has come after a game was put on the table. */
  #onFirstRead(): void {
    const { store, record, current } = this.#parts;
    const mine = current.stored!;
    // A page that assigns its saved game at every load must not add a copy of it each time.
    if (mine.status === 'playing' && current.isAssigned && !record.gameOf(mine.id))
      current.saveAs(this.otherGames.find((other) => isSameGame(other, mine))?.id ?? mine.id);

    const ofLastVisit = this.#gamesOfLastVisit;
    this.onChosen();
    if (!current.isChosen && mine.status !== 'playing') return this.#openStored(ofLastVisit);
    const notice = wayBack(ofLastVisit[0], store.state.options);
    if (notice) store.showNotice(notice);
  }

  /** Takes up what another tab or device has made of the game on the table. */
  #followRecord(): void {
    const { store, record, current, dealer } = this.#parts;
    const mine = current.stored!;
    const stored = record.gameOf(mine.id);
    if (!stored) {
      if (mine.status === 'playing' && record.isOver(mine.id)) this.#openStored([mine], 'gameEnded');
      return;
    }
    const isAhead =
      !equalsIgnoringClock(stored.saved, mine.saved) ||
      stored.saved.elapsedMs > store.state.game.elapsedMs + CLOCK_TOLERANCE_MS;
    if (isAhead) dealer.resume(stored, { previous: 'kept', saveAs: 'shown' });
  }

  #openStored(inHand: readonly StoredGame[], message?: Notice['message']): void {
    const { record, current } = this.#parts;
    const games = current.stored?.status === 'ready' ? [...record.games, current.stored] : record.games;
    // An untouched deal goes before an unfinished game only in the tab that had it.
    const isUnfinished = games.find(({ status }) => status !== 'ready')?.status === 'playing';
    const first = games.filter(
      ({ id, status }) => !isUnfinished || status !== 'ready' || id === record.tabGameId,
    );
    const wanted = this.#wanted();
    const accepts = (game: StoredGame) => game.status !== 'ready' || !!game.hasHostRules;
    this.#show([...first, ...games], wanted.deal ? wanted : { ...wanted, accepts }, inHand, message);
  }

  /** What the attributes and the player's settings ask for. Once today's deal is won, any game will do for `daily`. */
  #wanted(): Wanted {
    const { options, settings } = this.#parts.store.state;
    const date = (this.#day = this.#parts.today());
    const isDayWon = () =>
      daysIn(this.#parts.record.dailyLog).some(
        ({ result }) => result.date === date && result.won && result.draw === settings.draw,
      );
    const deal = options.deal !== 'daily' ? options.deal : isDayWon() ? undefined : date;
    const attributes = gameAttributesOf(options);
    return {
      deal,
      rules: rulesOf({ ...settings, ...(typeof deal === 'string' && calendarRulesOf(options)) }),
      winnable: settings.winnable,
      difficulty: settings.difficulty,
      // A game that the player went on with under these very attributes fits them, whatever rules it was dealt with.
      accepts: (game) => game.playedUnder === attributes && (game.status !== 'ready' || !!game.hasHostRules),
    };
  }

  #show(
    games: readonly StoredGame[],
    wanted: Wanted,
    inHand: readonly StoredGame[],
    message?: Notice['message'],
  ): void {
    const { store, dealer } = this.#parts;
    const { options } = store.state;
    const game = findGame(games, wanted, options);
    const left = inHand.find(({ id }) => id !== game?.id);
    const order = { reason: 'host', previous: 'kept', saveAs: 'shown' } as const;
    this.onChosen();
    dealer.open(
      game,
      { deal: options.deal, ...(typeof options.deal === 'string' && calendarRulesOf(options)) },
      { ...order, notice: wayBack(left, options, message) },
    );
  }
}
