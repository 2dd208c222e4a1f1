import { today } from '../core/dates.js';
import type { KlondikeError } from '../core/errors.js';
import { sameJson } from '../core/values.js';
import type { NextGameCommand } from '../model/commands.js';
import type { EventQueue } from '../model/event-queue.js';
import type { PlayerDealReason } from '../model/events.js';
import type { GameStore } from '../model/game-store.js';
import type { NewGameOptions, NewGameRequest } from '../model/options.js';
import { calendarRulesOf, isPlayable, LOAD_FAILED, type DealInfo } from '../model/state.js';
import type { StoredGame } from '../record/record.js';
import type { DealController } from './deal-controller.js';
import type { ModuleLoader } from './module-loader.js';

interface Dependencies {
  readonly store: GameStore;
  readonly events: EventQueue;
  readonly modules: ModuleLoader;
  readonly deals: DealController;
}

/** Starts the game that the player asks for, unless the host refuses it. */
export class NextGame {
  readonly #deps: Dependencies;
  /** The day that the player last opened from the calendar, and the deal that was on the table then. */
  #askedDay: { readonly date: string; readonly from: DealInfo | undefined } | undefined;

  constructor(dependencies: Dependencies) {
    this.#deps = dependencies;
  }

  /** The game that the calendar offers the way back to. A parked daily deal comes last, as its own day leads to it. */
  get parkedGame(): StoredGame | undefined {
    const { parkedGames } = this.#deps.deals;
    return parkedGames.find(({ origin }) => !origin.date) ?? parkedGames[0];
  }

  /** It calls `askAgain` if the player has moved while the daily deals were loading. */
  async start(command: NextGameCommand, askAgain: () => unknown): Promise<unknown> {
    this.#askedDay = undefined;
    if (command.type === 'restart') return this.restart();
    const deal = command.type === 'daily' ? 'daily' : command.deal;
    const reason = command.type === 'daily' ? 'daily' : deal ? 'number' : 'new-game';
    if (typeof deal !== 'string') return this.#deal(deal ? { deal } : {}, reason);
    return this.#dealDaily({ deal: deal === 'daily' ? today() : deal }, reason, askAgain);
  }

  /** Returns whether the host has allowed it. */
  restart(): boolean {
    const { store } = this.#deps;
    const { game, deal } = store.state;
    const isAllowed = this.#hostAllows('restart', { ...game.rules, deal: deal?.origin.date ?? game.deal });
    if (isAllowed) store.restart();
    return isAllowed;
  }

  /** Opens a day of the calendar, and parks the game on the table. */
  async openDay(date: string): Promise<unknown> {
    const { state } = this.#deps.store;
    if (state.deal?.origin.date === date && state.game.status === 'playing') return undefined;
    this.#askedDay = { date, from: state.deal };
    return this.#dealDaily({ deal: date, ...calendarRulesOf(state) }, 'daily', () => this.openDay(date));
  }

  goBack(): void {
    this.#deps.deals.goBackTo(this.parkedGame!);
  }

  /** Deals for `newGame()`, which parks the game if it goes on with a day that the host had refused. */
  startForHost(request: NewGameRequest): void {
    this.#begin(request, undefined);
  }

  #begin(request: NewGameRequest, reason: PlayerDealReason | undefined): void {
    const { store, deals } = this.#deps;
    const day = this.#askedDay;
    const parks = !!day && day.from === store.state.deal && sameJson(day.date, request.deal);
    const begun = parks && deals.begunGameOn(day.date);
    if (begun) deals.goBackTo(begun);
    else deals.newGame(request, { reason, parks });
  }

  async #deal(request: NewGameRequest, reason: PlayerDealReason): Promise<void> {
    if (!this.#hostAllows(reason, request)) return;
    this.#begin(request, reason);
    await this.#deps.deals.settled();
  }

  /** The game on the table is given up only once the day's deal is known. */
  async #dealDaily(
    request: NewGameRequest & { readonly deal: string },
    reason: PlayerDealReason,
    askAgain: () => unknown,
  ): Promise<unknown> {
    const { store, events, modules } = this.#deps;
    const date = request.deal;
    const { deal, game } = store.state;
    const { position } = game;
    const daily = await modules.load('daily');
    if (!daily) return store.showNotice(LOAD_FAILED);
    if (store.state.deal !== deal || !isPlayable(store.state)) return undefined;
    if (game.position !== position) return askAgain();
    try {
      daily.dailyDeal(date, 1);
    } catch (error) {
      // The device's own date can lie outside the table of daily deals.
      events.fireError(error as KlondikeError);
      return store.showNotice(LOAD_FAILED);
    }
    await this.#deal(request, reason);
    const isDealt = store.state.deal !== deal && store.state.deal?.origin.date === date;
    return isDealt && store.showNotice({ message: 'dailyOf', values: { date: new Date(date) } });
  }

  /** A listener that has dealt a game itself has also answered the player. */
  #hostAllows(reason: PlayerDealReason, options: NewGameOptions): boolean {
    const { store, events } = this.#deps;
    const { deal } = store.state;
    const isAllowed = events.ask('klondike-before-deal', { reason, options });
    return isAllowed && store.state.deal === deal && store.state.phase !== 'dealing';
  }
}
