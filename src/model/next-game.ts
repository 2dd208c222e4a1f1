import type { KlondikeGame } from '../core/game.js';
import { sameJson } from '../core/values.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { SavedFields, StoredGame } from '../record/record.js';
import { rulesOf } from '../record/settings.js';
import type { NextGameCommand } from './commands.js';
import type { CurrentGame } from './current-game.js';
import type { Dealer, Order } from './dealer.js';
import type { BeforeDealDetail, PlayerDealReason } from './events.js';
import { findGame, isSameGame } from './find-game.js';
import type { Opener } from './opener.js';
import { calendarRulesOf, type NewGameRequest } from './options.js';
import type { Listeners } from './services.js';
import { wayBack, type Notice } from './state.js';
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

/** Starts the game that the player or the host asks for, and says whether that gives up the one on the table. */
export class NextGame {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** New game, Restart, and a deal that the player has typed. */
  start(command: NextGameCommand): void {
    if (command.type === 'restart') return void this.restart();
    const { deal, position, rules } = command;
    if (typeof deal === 'string') return this.openDay(deal, 'number', rules);
    const request = { ...(deal && { deal }), ...(position && { position }), ...rules };
    const reason = deal || position ? 'number' : 'new-game';
    if (this.#hostAllows(reason, request))
      this.#parts.dealer.deal(request, { reason, previous: 'abandoned', saveAs: 'played' });
  }

  /** Daily deal, a day of the calendar and a typed date all keep the game on the table. */
  openDay(day: string, reason: PlayerDealReason = 'daily', rules?: NewGameRequest): void {
    const { store, current, today } = this.#parts;
    const deal = day === 'daily' ? today() : day;
    const request = { deal, ...calendarRulesOf(store.state.options), ...rules, keep: true };
    const isOnTable = !!current.stored && this.#begunGameFor(request)?.id === current.stored.id;
    if (isOnTable || this.#hostAllows(reason, request)) this.#openKeeping(request, { reason });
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
  goBackTo(game: StoredGame): void {
    const stored = this.#parts.record.gameOf(game.id);
    this.#parts.dealer.resume(
      { ...(stored ?? game), isPaused: false },
      { previous: 'kept', saveAs: stored ? 'played' : 'replaced' },
    );
  }

  /** For `newGame()`. */
  startForHost(request: NewGameRequest): void {
    const { store, dealer, today } = this.#parts;
    const { settings } = store.state;
    const hasHostRules = !sameJson(rulesOf({ ...settings, ...request }), rulesOf(settings)) || undefined;
    const order = { reason: 'host', hasHostRules } as const;
    if (!request.keep) return dealer.deal(request, { ...order, previous: this.#fate, saveAs: 'played' });
    const deal = request.deal === 'daily' ? today() : request.deal;
    dealer.afterRecord(() => this.#openKeeping({ ...request, deal }, order));
  }

  /** For `game` and `state`. An earlier or later move of an unfinished game takes that game's place, and does not give it up. */
  assign(game: KlondikeGame, resumed: boolean): void {
    const { record, current, dealer, opener } = this.#parts;
    const assigned = { saved: game.toJSON() as SavedFields, status: game.status };
    const same =
      game.status === 'ready'
        ? undefined
        : opener.unfinishedGames.find((other) => isSameGame(other, assigned));
    if (same && game.status === 'won') current.end({ ...same, ...assigned }, 'won');
    const { id = record.newGameId(), date, begunAt, grade, isWinnable } = same ?? {};
    dealer.place(
      game,
      { id, date, begunAt, grade, isWinnable, hasHostRules: true },
      {
        reason: resumed ? 'resume' : 'host',
        previous: id === current.stored?.id ? 'kept' : this.#fate,
        saveAs: 'replaced',
      },
    );
  }

  /** A host's script may run after the page has resumed a game, so it gives up only one that was played on this page. */
  get #fate(): Order['previous'] {
    return this.#parts.current.wasPlayedHere ? 'abandoned' : 'kept';
  }

  /** A date has one deal for each draw, so a day goes on under whatever other rules it was begun with. */
  #begunGameFor(request: NewGameRequest): StoredGame | undefined {
    const { store, current, opener } = this.#parts;
    const { options, settings } = store.state;
    const { deal } = request;
    const rules =
      typeof deal === 'string' ? { draw: settings.draw, ...request } : rulesOf({ ...settings, ...request });
    const untouched = current.stored?.status === 'ready' ? [current.stored] : [];
    return deal ? findGame([...opener.unfinishedGames, ...untouched], { deal, rules }, options) : undefined;
  }

  #openKeeping(request: NewGameRequest, order: Pick<Order, 'reason' | 'hasHostRules'>): void {
    const { store, dealer, opener } = this.#parts;
    const game = this.#begunGameFor(request);
    const left = opener.gamesInHand.find(({ id }) => id !== game?.id);
    const back = wayBack(left, store.state.options);
    const notice: Notice | undefined =
      typeof request.deal === 'string'
        ? { ...back, message: 'dailyOf', values: { date: new Date(request.deal) } }
        : back;
    opener.onChosen();
    dealer.open(game && { ...game, isPaused: false }, request, {
      ...order,
      previous: 'kept',
      saveAs: 'played',
      notice,
    });
  }

  /** A listener that has dealt a game itself has also answered the player. */
  #hostAllows(reason: PlayerDealReason, options: BeforeDealDetail['options']): boolean {
    const { store, ask } = this.#parts;
    const { deal } = store.state;
    return (
      ask('klondike-before-deal', { reason, options }) &&
      store.state.deal === deal &&
      store.state.phase !== 'dealing'
    );
  }
}
