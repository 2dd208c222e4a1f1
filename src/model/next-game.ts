import type { KlondikeGame } from '../core/game.js';
import type { Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { SavedFields, StoredGame } from '../record/record.js';
import type { NextGameCommand } from './commands.js';
import type { CurrentGame } from './current-game.js';
import type { Dealer, Order } from './dealer.js';
import type { PlayerDealReason } from './events.js';
import type { Opener } from './opener.js';
import { gameOfDeal, isSameGame } from './opening.js';
import { calendarRulesOf, type NewGameOptions, type NewGameRequest } from './options.js';
import type { Listeners } from './services.js';
import type { DealInfo } from './state.js';
import type { Store } from './store.js';

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly current: CurrentGame;
  readonly dealer: Dealer;
  readonly opener: Opener;
  readonly today: () => string;
  readonly ask: Listeners['ask'];
}

type Previous = 'abandoned' | 'unfinished';

/** Starts the game that the player or the host asks for, and says whether that gives up the one on the table. */
export class NextGame {
  readonly #parts: Parts;
  /** The player's last request and the game that was on the table then, for a host that goes on with it later. */
  #asked:
    | { readonly request: NewGameRequest; readonly previous: Previous; readonly from: DealInfo | undefined }
    | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The deal that a button asks for, with `daily` as today's date. */
  dealOf(command: NextGameCommand): NewGameRequest['deal'] {
    const deal = command.type === 'daily' ? 'daily' : command.type === 'new-game' ? command.deal : undefined;
    return deal === 'daily' ? this.#parts.today() : deal;
  }

  /** Whether the player is in the middle of the daily deal of this date. */
  isPlayingDay(date: NewGameRequest['deal']): boolean {
    const { game, deal } = this.#parts.store.state;
    return !!date && deal?.date === date && game.status === 'playing';
  }

  /** New game, Daily deal and Restart, which give up the game on the table. */
  start(command: NextGameCommand): void {
    if (command.type === 'restart') return void this.restart();
    const deal = this.dealOf(command);
    const { rules, position } = command.type === 'new-game' ? command : {};
    if (position) return this.#startFrom(position, rules);
    const reason = command.type === 'daily' ? 'daily' : deal ? 'number' : 'new-game';
    this.#startForPlayer(deal ? { deal, ...rules } : {}, reason, 'abandoned');
  }

  /** A day of the calendar keeps the game on the table, to go back to. */
  openDay(date: string): void {
    this.#startForPlayer(
      { deal: date, ...calendarRulesOf(this.#parts.store.state.options) },
      'daily',
      'unfinished',
    );
  }

  /** Returns whether the host has allowed it. */
  restart(): boolean {
    const { store, current } = this.#parts;
    const { game, deal } = store.state;
    if (!this.#hostAllows('restart', { ...game.rules, deal: deal?.date ?? game.deal })) return false;
    current.restart();
    return true;
  }

  /** Goes on with an unfinished game. One that another tab has given up meanwhile becomes unfinished again. */
  goBackTo(game: StoredGame, previous: Previous = 'unfinished'): void {
    const stored = this.#parts.record.gameOf(game.id);
    this.#parts.dealer.resume(
      { ...(stored ?? game), isPaused: false },
      { previous, saveAs: stored ? 'played' : 'replaced' },
    );
  }

  /** For `newGame()`, which may be going on with a day that the host had refused. */
  startForHost(request: NewGameRequest): void {
    const asked = this.#asked;
    const isAskedDay =
      typeof request.deal === 'string' &&
      request.deal === asked?.request.deal &&
      asked.from === this.#parts.store.state.deal;
    if (isAskedDay) this.#begin(request, 'host', asked.previous);
    else this.#parts.dealer.deal(request, { reason: 'host', previous: 'abandoned', saveAs: 'played' });
  }

  /** For a change of `deal` or of a rule. A deal that the player has left unfinished goes on from there. */
  startForOptions(): void {
    const { store, current, dealer, today } = this.#parts;
    const { state } = store;
    const deal = state.options.deal === 'daily' ? today() : state.options.deal;
    const begun = deal && gameOfDeal(this.#unfinishedGames(), deal, state);
    if (begun && begun.id === current.stored?.id) dealer.cancel();
    else if (begun) this.goBackTo(begun, 'abandoned');
    else dealer.deal({ deal }, { reason: 'host', previous: 'abandoned', saveAs: 'kept' });
  }

  /** For `game` and `state`. An earlier or later move of an unfinished game takes that game's place, and does not give it up. */
  assign(game: KlondikeGame, resumed: boolean): void {
    const { record, current, dealer } = this.#parts;
    const assigned = { saved: game.toJSON() as SavedFields, status: game.status };
    const mine = current.stored;
    const same =
      game.status === 'ready'
        ? undefined
        : this.#unfinishedGames().find((other) => isSameGame(other, assigned));
    if (same && game.status === 'won') current.end({ ...same, ...assigned }, 'won');
    const { id = record.newGameId(), date, begunAt, grade } = same ?? {};
    dealer.place(
      game,
      { id, date, begunAt, grade, hasHostRules: true },
      {
        reason: resumed ? 'resume' : 'host',
        previous: id === mine?.id ? 'unfinished' : 'abandoned',
        saveAs: 'replaced',
      },
    );
  }

  /** The game on the table comes first. */
  #unfinishedGames(): StoredGame[] {
    const { current, opener } = this.#parts;
    return [...(current.stored?.status === 'playing' ? [current.stored] : []), ...opener.otherGames];
  }

  #startFrom(position: Position, rules: Partial<Rules> = {}): void {
    if (this.#hostAllows('number', rules)) this.#parts.dealer.setUp(position, rules);
  }

  #startForPlayer(request: NewGameRequest, reason: PlayerDealReason, previous: Previous): void {
    if (this.isPlayingDay(request.deal)) return;
    this.#asked = { request, previous, from: this.#parts.store.state.deal };
    if (this.#hostAllows(reason, request)) this.#begin(request, reason, previous);
  }

  /** A day that has been begun goes on where it was left. */
  #begin(request: NewGameRequest, reason: Order['reason'], previous: Previous): void {
    const { dealer } = this.#parts;
    const date = typeof request.deal === 'string' ? request.deal : undefined;
    const begun = date && this.#unfinishedGames().find((game) => game.date === date);
    if (begun) return this.goBackTo(begun, previous);
    const notice = date ? ({ message: 'dailyOf', values: { date: new Date(date) } } as const) : undefined;
    dealer.deal(request, { reason, previous, saveAs: 'played', notice });
  }

  /** A listener that has dealt a game itself has also answered the player. */
  #hostAllows(reason: PlayerDealReason, options: NewGameOptions): boolean {
    const { store, ask } = this.#parts;
    const { deal } = store.state;
    return (
      ask('klondike-before-deal', { reason, options }) &&
      store.state.deal === deal &&
      store.state.phase !== 'dealing'
    );
  }
}
