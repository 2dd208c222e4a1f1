import type { Deal } from '../core/deals.js';
import { messageOf } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import type { Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { StoredGame } from '../record/record.js';
import { rulesOf } from '../record/settings.js';
import type { AutoPlay } from './auto-play.js';
import type { Arrival, CurrentGame, GameFacts } from './current-game.js';
import type { DealFinder, FoundDeal, Lookup } from './deal-finder.js';
import type { NewGameRequest } from './options.js';
import type { Time } from './services.js';
import { LOAD_FAILED, type Notice, type State } from './state.js';
import type { Store } from './store.js';

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly current: CurrentGame;
  readonly finder: DealFinder;
  readonly autoPlay: AutoPlay;
  readonly time: Time;
  readonly today: () => string;
}

/** How a game comes onto the table, and what the player is told when it is there. */
export interface Order extends Arrival {
  readonly notice?: Notice | undefined;
}

interface PendingDeal {
  readonly lookup: Lookup;
  readonly order: Order;
  /** Set while the lookup runs. */
  abort?: AbortController | undefined;
}

/** Puts games on the table: new ones, stored ones and the host's own. The latest request always wins. */
export class Dealer {
  readonly #parts: Parts;
  #pending: PendingDeal | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The deal that is being looked up or searched for. */
  get lookup(): Lookup | undefined {
    return this.#pending?.lookup;
  }

  /** Deals a new game. Whatever `request` leaves out comes from the settings. */
  deal(request: NewGameRequest, order: Order): void {
    const { store, today } = this.#parts;
    const { settings } = store.state;
    // A request for any shuffle, with `winnable: false`, is not held to the difficulty of the settings.
    const usualDifficulty = request.winnable === false ? null : settings.difficulty;
    const { deal, winnable = settings.winnable, difficulty = usualDifficulty, ...givenRules } = request;
    const rules = rulesOf({ ...settings, ...givenRules });
    if (typeof deal === 'string') this.#await({ rules, date: deal === 'daily' ? today() : deal }, order);
    else if (!deal && (winnable || difficulty))
      this.#await({ rules, difficulty: difficulty ?? undefined }, order);
    else this.#dealNow(deal, rules, {}, order);
  }

  /** Begins from a player's position. Anyone can write one that is a move from a win, so it sets no record. */
  setUp(position: Position, givenRules: Partial<Rules>): void {
    const { store, record, time } = this.#parts;
    const game = new KlondikeGame({
      ...rulesOf({ ...store.state.settings, ...givenRules }),
      position,
      now: time.now,
    });
    game.recordAid('assisted');
    this.place(
      game,
      { id: record.newGameId() },
      { reason: 'number', previous: 'abandoned', saveAs: 'played' },
    );
  }

  /** Goes on with a stored game. One that turns out to be damaged is reported, and a new game is dealt. */
  resume({ saved, status, ...facts }: StoredGame, order: Omit<Order, 'reason'>): void {
    let game;
    try {
      game = KlondikeGame.fromJSON(saved, { now: this.#parts.time.now });
    } catch (error) {
      this.#parts.store.fireError({ code: 'bad-save', message: messageOf(error) });
      return this.deal(
        { deal: facts.date ?? this.#parts.store.state.options.deal },
        { ...order, reason: 'host' },
      );
    }
    this.place(game, facts, { ...order, reason: 'resume' });
    if (status === 'playing') this.#parts.autoPlay.resume();
  }

  place(game: KlondikeGame, facts: GameFacts, order: Order): void {
    this.cancel();
    this.#parts.current.place(game, facts, order);
    if (order.notice) this.#parts.store.showNotice(order.notice);
  }

  /** Stops looking for a deal, and shows the game that was on the table. */
  cancel(): void {
    this.#pending?.abort?.abort();
    this.#pending = undefined;
    this.#parts.store.cancelDealing();
  }

  /** Turns the cards face down until the next game is known. */
  wait(): void {
    this.cancel();
    this.#parts.store.startDealing();
  }

  /** A search runs only while the tag is in the page, and begins again when it is back. */
  update({ presence }: State): void {
    const pending = this.#pending;
    if (!pending) return;
    if (presence === 'absent' && !pending.lookup.date) pending.abort = void pending.abort?.abort();
    else if (!pending.abort) void this.#lookUp(pending, (pending.abort = new AbortController()).signal);
  }

  #await(lookup: Lookup, order: Order): void {
    this.wait();
    this.#pending = { lookup, order };
  }

  async #lookUp({ lookup, order }: PendingDeal, signal: AbortSignal): Promise<void> {
    const found = await this.#parts.finder.find(lookup, signal);
    if (!signal.aborted) this.#parts.store.batch(() => this.#onFound(found, lookup, order));
  }

  #onFound(found: FoundDeal | undefined, { rules, date, difficulty }: Lookup, order: Order): void {
    if (found) {
      const { deal, grade } = found;
      const values = difficulty && grade && { wanted: { message: difficulty }, found: { message: grade } };
      const notice: Notice | undefined =
        values && grade !== difficulty ? { message: 'nearestGrade', values } : order.notice;
      this.#dealNow(deal, rules, { date, grade }, { ...order, notice });
    } else if (date && order.reason !== 'host') {
      // A player who asked for a certain day has no use for a shuffle, and keeps the game that they had.
      this.cancel();
      this.#parts.store.showNotice(LOAD_FAILED);
    } else {
      const notice: Notice = { ...order.notice, message: 'plainShuffle', note: 'loadFailed' };
      this.#dealNow(undefined, rules, {}, { ...order, notice });
    }
  }

  #dealNow(deal: Deal | undefined, rules: Rules, facts: Omit<GameFacts, 'id'>, order: Order): void {
    const game = new KlondikeGame({ ...rules, deal: deal ?? null, now: this.#parts.time.now });
    const hasHostRules =
      (order.reason === 'host' && !sameJson(rules, rulesOf(this.#parts.store.state.settings))) || undefined;
    this.place(game, { ...facts, id: this.#parts.record.newGameId(), hasHostRules }, order);
  }
}
