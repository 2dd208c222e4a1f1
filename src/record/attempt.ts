import { today } from '../core/dates.js';
import type { KlondikeGame } from '../core/game.js';
import { sameJson } from '../core/values.js';
import { logOf } from './daily-log.js';
import type { PlayerRecord } from './player-record.js';
import type { DealOrigin, SavedFields, StoredGame } from './record.js';
import { resultOf, stepsOf, type Result } from './statistics.js';

/** 64 random bits. `crypto.randomUUID` would need a secure context. */
export const newGameId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

/** Whether two saves are states of one attempt, at whatever move. */
const isSameAttempt = (a: SavedFields, b: SavedFields): boolean =>
  sameJson([a.start, a.rules, a.aids.restarts], [b.start, b.rules, b.aids.restarts]);

const savedOf = (game: KlondikeGame) => game.toJSON() as SavedFields;

/** One go at a deal, from the deal until it is won, restarted or replaced. The record knows it by its id. */
export class Attempt {
  id: string;
  readonly game: KlondikeGame;
  #origin: DealOrigin;
  /** The game's steps when its day was last logged, so that the clock alone logs nothing. */
  #loggedSteps: number | undefined;
  readonly #restarts: number;
  /** A game that was loaded already won is never counted. */
  readonly #wasLoadedWon: boolean;
  #isCounted = false;
  /** How the game stood when it was last saved, since a restart has wiped it by the time that it is reported. */
  #lastResult: Result | undefined;
  /** Set for a state that the host has assigned, until that has replaced the stored one. */
  #isAssigned: boolean;

  constructor(
    game: KlondikeGame,
    origin: DealOrigin,
    { id = newGameId(), isAssigned = false }: { id?: string | undefined; isAssigned?: boolean },
  ) {
    this.id = id;
    this.game = game;
    // A restart is given the origin of the attempt before it.
    const { begunOn, ...unbegun } = origin;
    this.#origin = begunOn && game.status === 'ready' ? unbegun : origin;
    this.#loggedSteps = stepsOf(game);
    this.#restarts = game.aids.restarts;
    this.#wasLoadedWon = game.status === 'won';
    this.#isAssigned = isAssigned;
  }

  get wasRestarted(): boolean {
    return this.game.aids.restarts !== this.#restarts;
  }

  /** Whether it is an assigned state that is still to be saved. */
  get isUnsaved(): boolean {
    return this.#isAssigned;
  }

  /** Whether `game` is a later or earlier state of this attempt, which is still going on. */
  isContinuedBy(game: KlondikeGame): boolean {
    return this.game.status === 'playing' && isSameAttempt(savedOf(this.game), savedOf(game));
  }

  /** The state that the record has for it, which another tab or device may have played further. */
  storedState(record: PlayerRecord): StoredGame | undefined {
    return this.#isAssigned ? undefined : record.gameOf(this.id);
  }

  /** Lets a win that only a record in memory has counted be counted by the next record too. */
  countAgain(): void {
    this.#isCounted = false;
    this.#loggedSteps = undefined;
  }

  /** Saves the game, and counts it if it has been won. */
  save(record: PlayerRecord): void {
    const { game } = this;
    record.batch(() => {
      this.#logDay(record);
      if (record.isPersistent) this.#saveGame(record);
      this.#lastResult = game.status === 'ready' ? undefined : this.#result();
      if (game.status === 'won') this.end(record);
    });
  }

  /** Keeps the game to go back to, even in a record that is only in memory. */
  park(record: PlayerRecord): void {
    if (this.game.status === 'playing') this.#saveGame(record);
  }

  /** Counts the game as it stands, if it was begun. */
  end(record: PlayerRecord): void {
    const { game } = this;
    const result = this.wasRestarted || game.status === 'ready' ? this.#lastResult : this.#result();
    if (result && !this.#wasLoadedWon && !this.#isCounted) record.endGame(result);
    this.#isCounted = true;
  }

  #result(): Result {
    return resultOf(this.id, this.game, this.#origin.grade);
  }

  #logDay(record: PlayerRecord): void {
    const { game } = this;
    const { date, begunOn = today() } = this.#origin;
    // A host, or the field in Settings, can deal a day that has not come yet.
    if (!date || date > today() || game.status === 'ready' || stepsOf(game) === this.#loggedSteps) return;
    this.#loggedSteps = stepsOf(game);
    this.#origin = { ...this.#origin, begunOn };
    record.logDay(this.id, logOf(game, date, begunOn === date));
  }

  #saveGame(record: PlayerRecord): void {
    const { game } = this;
    const isAssigned = this.#isAssigned;
    if (isAssigned) {
      // A page that assigns its state at every load must not add a game each time, so the stored one is looked for.
      if (record.isLoading) return;
      const stored = record.games.find(
        ({ status, saved }) => status === 'playing' && isSameAttempt(saved, savedOf(game)),
      );
      if (!record.gameOf(this.id) && stored) this.id = stored.id;
      // A state with no move does not replace a begun one, so it stays assigned until its first move.
      this.#isAssigned = game.status === 'ready';
    }
    record.saveGame({ id: this.id, origin: this.#origin, game, isAssigned });
  }
}
