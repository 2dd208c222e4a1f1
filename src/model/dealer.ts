import { messageOf } from '../core/errors.js';
import { KlondikeGame, type GameOptions } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { StoredGame } from '../record/record.js';
import { rulesOf, type Difficulty } from '../record/settings.js';
import type { AutoPlay } from './auto-play.js';
import type { Arrival, CurrentGame, GameFacts } from './current-game.js';
import type { Days } from './days.js';
import type { NewGameRequest } from './options.js';
import type { Assistant } from './services.js';
import { LOAD_FAILED, type Notice, type State } from './state.js';
import type { Store } from './store.js';

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly current: CurrentGame;
  readonly days: Days;
  readonly autoPlay: AutoPlay;
  loadAssistant(): Promise<Assistant | undefined>;
}

/** How a game comes onto the table, and what the player is told when it is there. */
export interface Order extends Arrival, Pick<GameFacts, 'hasHostRules'> {
  readonly notice?: Notice | undefined;
}

/** What the face-down cards are waiting for: the player's record, the deal of a date, or the search for a winnable one. */
type Wait =
  | { readonly for: 'record'; readonly next: () => void }
  | { readonly for: 'date' }
  | {
      readonly for: 'search';
      readonly start: (signal: AbortSignal) => unknown;
      abort?: AbortController | undefined;
    };

/** Puts games on the table: new ones, stored ones and the host's own. The latest request always wins. */
export class Dealer {
  readonly #parts: Parts;
  #wait: Wait | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get waitsFor(): Wait['for'] | undefined {
    return this.#wait?.for;
  }

  /** Calls `next` once the record has loaded, which is at once unless the storage is slow. */
  afterRecord(next: () => void): void {
    if (this.#parts.record.isLoading) this.#waitFor({ for: 'record', next });
    else next();
  }

  /** Goes on with `game`, which may be on the table already. Without one, it deals `request`. */
  open(game: StoredGame | undefined, request: NewGameRequest, order: Order): void {
    if (!game) return this.deal(request, order);
    if (game.id !== this.#parts.current.stored?.id) return this.resume(game, order);
    this.cancel();
    if (order.notice) this.#parts.store.showNotice(order.notice);
  }

  /** Deals a new game. Whatever `request` leaves out comes from the settings. */
  deal(request: NewGameRequest, order: Order): void {
    const { store, days } = this.#parts;
    const { settings } = store.state;
    // A request for any shuffle, with `winnable: false`, is not held to the difficulty of the settings.
    const usualDifficulty = request.winnable === false ? null : settings.difficulty;
    const { deal, position, winnable = settings.winnable, difficulty = usualDifficulty } = request;
    const rules = rulesOf({ ...settings, ...request });
    if (typeof deal === 'string') void this.#dealDay(deal === 'daily' ? days.today() : deal, rules, order);
    else if (deal || position || !(winnable || difficulty))
      this.#dealNow({ ...rules, deal: deal ?? null, position: position ?? null }, {}, order);
    else {
      const start = (signal: AbortSignal) =>
        this.#dealWinnable(rules, difficulty ?? undefined, order, signal);
      this.#waitFor({ for: 'search', start });
    }
  }

  /** Goes on with a stored game. One that turns out to be damaged is reported, and a new game is dealt. */
  resume({ saved, status, ...facts }: StoredGame, order: Omit<Order, 'reason'>): void {
    const { store, autoPlay } = this.#parts;
    let game;
    try {
      game = KlondikeGame.fromJSON(saved);
    } catch (error) {
      store.fireError({ code: 'bad-save', message: messageOf(error) });
      return this.deal({ deal: facts.date ?? store.state.options.deal }, { ...order, reason: 'host' });
    }
    this.place(game, facts, { ...order, reason: 'resume' });
    if (status === 'playing') autoPlay.resume();
  }

  place(game: KlondikeGame, facts: GameFacts, order: Order): void {
    this.cancel();
    this.#parts.current.place(game, facts, order);
    if (order.notice) this.#parts.store.showNotice(order.notice);
  }

  /** Stops waiting for a deal, and shows the game that was on the table. */
  cancel(): void {
    if (this.#wait?.for === 'search') this.#wait.abort?.abort();
    this.#wait = undefined;
    this.#parts.store.cancelDealing();
  }

  /** A search runs only while the tag is in the page, and begins again when it is back. */
  update({ presence }: State): void {
    const wait = this.#wait;
    if (wait?.for === 'record' && !this.#parts.record.isLoading) wait.next();
    if (wait?.for !== 'search') return;
    if (presence === 'absent') wait.abort = void wait.abort?.abort();
    else if (!wait.abort) wait.start((wait.abort = new AbortController()).signal);
  }

  #waitFor(wait: Wait): void {
    this.cancel();
    this.#wait = wait;
    this.#parts.store.startDealing();
  }

  async #dealDay(date: string, rules: Rules, order: Order): Promise<void> {
    const { store, days } = this.#parts;
    const wait = { for: 'date' } as const;
    this.#waitFor(wait);
    const deal = await days.dealOf(date, rules.draw);
    if (this.#wait !== wait) return;
    store.batch(() => {
      if (deal) return this.#dealNow({ ...rules, deal }, { date }, order);
      if (order.reason === 'host') return this.#dealPlainShuffle(rules, order);
      // A player who asked for a certain day has no use for a shuffle, and keeps the game that they had.
      this.cancel();
      store.showNotice(LOAD_FAILED);
    });
  }

  async #dealWinnable(
    rules: Rules,
    difficulty: Difficulty | undefined,
    order: Order,
    signal: AbortSignal,
  ): Promise<void> {
    const assistant = await this.#parts.loadAssistant();
    const { deal, difficulty: grade } = (await assistant?.findDeal(rules, difficulty, signal)) ?? {};
    if (signal.aborted) return;
    const values = difficulty && grade && { wanted: { message: difficulty }, found: { message: grade } };
    const notice: Notice | undefined =
      values && grade !== difficulty ? { message: 'nearestGrade', values } : order.notice;
    this.#parts.store.batch(() =>
      deal
        ? this.#dealNow({ ...rules, deal }, { grade, isWinnable: true }, { ...order, notice })
        : this.#dealPlainShuffle(rules, order),
    );
  }

  #dealPlainShuffle(rules: Rules, order: Order): void {
    const notice: Notice = { ...order.notice, message: 'plainShuffle', note: 'loadFailed' };
    this.#dealNow(rules, {}, { ...order, notice });
  }

  #dealNow(options: GameOptions, facts: Omit<GameFacts, 'id'>, order: Order): void {
    const { record } = this.#parts;
    const game = new KlondikeGame(options);
    // Anyone can paste a position that is a move from a win, and a host that listens for wins should know.
    if (options.position && order.reason === 'number') game.recordAid('assisted');
    this.place(game, { ...facts, id: record.newGameId(), hasHostRules: order.hasHostRules }, order);
  }
}
