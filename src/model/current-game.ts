import type { GameChange } from '../core/changes.js';
import { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock, MAX_MOVES } from '../core/saved-game.js';
import type { LocalTime } from '../record/daily-log.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { SavedFields, StoredGame } from '../record/record.js';
import type { SaveReason } from '../record/updates.js';
import type { DealReason, EndDetail } from './events.js';
import { gameAttributesOf } from './options.js';
import type { CardChange, Store } from './store.js';

/** What is stored with a game, besides its moves. */
export type GameFacts = Omit<StoredGame, 'saved' | 'status'>;

/** How a game comes onto the table. */
export interface Arrival {
  readonly reason: DealReason;
  /** What becomes of a begun game that was there: it is counted as lost, or stays in the list of games. */
  readonly previous: 'abandoned' | 'restarted' | 'kept';
  /** How the arriving game is saved: `shown` if the page opened it by itself, so that it is not the last played. */
  readonly saveAs: SaveReason;
}

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly localTime: () => LocalTime;
  onCardsChanged(change: CardChange): void;
}

function summaryOf(game: KlondikeGame, date: string | undefined): Omit<EndDetail, 'outcome'> {
  const { deal, rules, score, moveCount, elapsedMs, aids } = game;
  return { deal, rules, date: date ?? null, score, moveCount, elapsedMs, aids };
}

/** A stored game whose moves are damaged can still be given up. */
function scoreOf({ saved }: StoredGame): number {
  try {
    return KlondikeGame.fromJSON(saved).score;
  } catch {
    return 0;
  }
}

/**
 * Follows the game on the table, whoever moves its cards: it fires the host's events, saves the game, and counts it
 * when it ends. It uses only the game's public interface, since a host may assign one from another copy of the core.
 */
export class CurrentGame {
  readonly #parts: Parts;
  /** The game as it was last seen, which is all that is left of it after a restart. */
  #last: StoredGame | undefined;
  #isChosen = false;
  #isAssigned = false;
  #isChaining = false;
  /** The ids of the games in which a move has been made on this page. */
  readonly #playedHere = new Set<string>();
  #followed: { readonly game: KlondikeGame; readonly unsubscribe: () => void } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The game in the form in which it is stored. There is none before the first deal. */
  get stored(): StoredGame | undefined {
    return this.#last;
  }

  /** Whether the player or the host has asked for this game or moved in it, so that the page must not replace it. */
  get isChosen(): boolean {
    return this.#isChosen;
  }

  /** Whether it came onto the table in the place of whatever the record has of it, as a host's game does. */
  get isAssigned(): boolean {
    return this.#isAssigned;
  }

  get wasPlayedHere(): boolean {
    return !!this.#last && this.#playedHere.has(this.#last.id);
  }

  /** Puts a game on the table. */
  place(game: KlondikeGame, facts: GameFacts, { reason, previous, saveAs }: Arrival): void {
    const { store, record } = this.#parts;
    if (previous !== 'restarted') this.save();
    if (previous !== 'kept' && this.#last?.status === 'playing') {
      // Another tab may have ended the game while this one was looking for its next deal.
      record.peek();
      if (!record.isOver(this.#last.id)) this.end(this.#last, previous);
    }

    const resumed = reason === 'resume';
    const { date, grade, isPaused = false } = facts;
    this.#isChosen = saveAs !== 'shown';
    this.#isAssigned = saveAs === 'replaced';
    const playedUnder =
      resumed && saveAs === 'shown' ? facts.playedUnder : gameAttributesOf(store.state.options);
    this.#last = { ...facts, playedUnder, saved: game.toJSON() as SavedFields, status: game.status };
    store.placeGame(game, { resumed, date, grade }, isPaused);
    this.follow();
    store.fire('klondike-deal', { deal: game.deal, rules: game.rules, resumed, reason, date: date ?? null });
    store.fireScore(game.score);
    this.#write(saveAs);
    this.#parts.onCardsChanged({ type: 'deal' });
  }

  /** The game on the table is a copy of `game` from before `change`. From now on the table follows `game` itself. */
  continueWith(game: KlondikeGame, change: GameChange): void {
    this.#parts.store.swapGame(game);
    this.follow();
    this.#onChange(change);
  }

  /** Leaves the game in the record of the player who is going. */
  clear(): void {
    this.save();
    this.#last = undefined;
    this.#isChosen = this.#isAssigned = false;
    this.#parts.store.clearTable();
    this.follow();
  }

  /** The tick comes first, so that the game that ends has its last time. */
  restart(): void {
    this.tick();
    this.#parts.store.state.game.restart();
  }

  /** Records the solver's help, which the game does not report to its listeners. */
  recordAid(aid: 'hint' | 'assisted'): void {
    const { store } = this.#parts;
    store.state.game.recordAid(aid);
    store.batch(() => this.save());
  }

  /** Counts a begun game that no move has ended. It need not be the one on the table. */
  end(game: StoredGame, outcome: EndDetail['outcome']): void {
    const { store, record } = this.#parts;
    const { start, rules, moveCount, elapsedMs, aids } = game.saved;
    const figures = { score: scoreOf(game), moveCount, elapsedMs, aids };
    store.fire('klondike-end', {
      deal: start.deal ?? null,
      rules,
      date: game.date ?? null,
      ...figures,
      outcome,
    });
    record.endGame(game);
  }

  /** Listens to the game only while the tag is in the page, since the game must not keep a removed tag in memory. */
  follow(): void {
    const { game, deal, presence } = this.#parts.store.state;
    const wanted = deal && presence !== 'absent' ? game : undefined;
    if (wanted === this.#followed?.game) return;
    this.#followed?.unsubscribe();
    // It listens first, so that it sees a win before a host's own listener can restart the game.
    const unsubscribe = wanted?.subscribe((change) => this.#onChange(change), { first: true });
    this.#followed = unsubscribe && { game, unsubscribe };
  }

  /** Saves the clock, the pause and the aids. If the host has played the game while the tag was away, that is saved and counted too. */
  save(): void {
    const { store, record } = this.#parts;
    const last = this.#last;
    if (!last) return;
    const { game } = store.state;
    const { hints, assisted } = last.saved.aids;
    const saved = game.toJSON() as SavedFields;
    if (
      equalsIgnoringClock({ ...saved, aids: { ...saved.aids, hints, assisted } } as SavedFields, last.saved)
    )
      return this.#write('shown');

    if (saved.aids.restarts !== last.saved.aids.restarts) {
      if (last.status === 'playing') record.endGame(last);
      this.#last = { ...this.#restartFacts(), saved, status: 'ready' };
    }
    store.fireScore(game.score);
    this.#saveMove();
    this.#parts.onCardsChanged({ type: 'unseen' });
  }

  /** Stores an assigned game in the place of the one with this id. */
  saveAs(id: string): void {
    this.#last = { ...this.#last!, id };
    this.#write('replaced');
  }

  /** Notes that the clock has reached another second, which can change the score. */
  tick(): void {
    if (!this.#last) return;
    const { store } = this.#parts;
    const { game } = store.state;
    this.#last = { ...this.#last, saved: { ...this.#last.saved, elapsedMs: game.elapsedMs } };
    store.fireScore(game.score);
  }

  /** Whether the move with this number goes back together with the one before it. */
  isChained(moveCount: number): boolean {
    return !!this.#last?.chained?.includes(moveCount);
  }

  /** Chains the moves that `play` makes to the move before them. */
  chain(play: () => void): void {
    const wasChaining = this.#isChaining;
    this.#isChaining = true;
    try {
      play();
    } finally {
      this.#isChaining = wasChaining;
    }
  }

  #onChange(change: GameChange): void {
    const { store } = this.#parts;
    store.batch(() => {
      if (change.type === 'move' || change.type === 'undo') this.#onMove(change);
      if (change.type !== 'restart') return;
      this.place(store.state.game, this.#restartFacts(), {
        reason: 'restart',
        previous: 'restarted',
        saveAs: 'played',
      });
    });
  }

  #onMove(change: Extract<GameChange, { type: 'move' | 'undo' }>): void {
    const { store } = this.#parts;
    const { game } = store.state;
    const last = this.#last!;
    const summary = summaryOf(game, last.date);
    const { deal, rules, date } = summary;
    const { type, ...detail } = change;
    if (last.status === 'ready') store.fire('klondike-start', { deal, rules, date });
    store.fire(`klondike-${type}`, detail);
    store.fireScore(detail.score);
    if (game.status === 'won' && last.status !== 'won') {
      store.fire('klondike-win', { ...summary, breakdown: game.breakdown, saved: game.toJSON() });
      store.fire('klondike-end', { ...summary, outcome: 'won' });
    }
    if (type === 'move') this.#last = { ...last, chained: this.#chainedAfter(detail.moveCount) };
    this.#saveMove();
    this.#parts.onCardsChanged(change);
  }

  #chainedAfter(moveCount: number): number[] | undefined {
    const { canRedo } = this.#parts.store.state.game;
    const others = this.#last!.chained?.filter(
      (count) => count < moveCount || (count > moveCount && canRedo),
    );
    return this.#isChaining ? [...(others ?? []), moveCount] : others;
  }

  /** A restart is a new game of the same deal. */
  #restartFacts(): GameFacts {
    const { date, grade, isWinnable, hasHostRules } = this.#last!;
    return { id: this.#parts.record.newGameId(), date, grade, isWinnable, hasHostRules };
  }

  #saveMove(): void {
    const { store, record, localTime } = this.#parts;
    const last = this.#last!;
    const isFirstMove = last.status === 'ready' && store.state.game.status !== 'ready';
    // Two tabs can show one untouched deal, and the other may have played it to its end.
    const id = isFirstMove && record.isOver(last.id) ? record.newGameId() : last.id;
    const begunAt = last.date && isFirstMove ? localTime() : last.begunAt;
    this.#last = { ...last, id, begunAt, playedUnder: gameAttributesOf(store.state.options) };
    this.#playedHere.add(id);
    this.#isChosen = true;
    // A very long game is saved from a later position, which the record could take for an earlier state.
    this.#write(store.state.game.moveCount > MAX_MOVES ? 'replaced' : 'played');
    if (this.#last.status === 'won' && last.status !== 'won') record.endGame(this.#last);
  }

  #write(how: Arrival['saveAs']): void {
    const { game, isPausedByPlayer } = this.#parts.store.state;
    const saved = game.toJSON() as SavedFields;
    this.#last = { ...this.#last!, saved, status: game.status, isPaused: isPausedByPlayer || undefined };
    // An assigned game waits for the first read, which may show that it is stored already.
    if (this.#isAssigned && game.status === 'playing' && this.#parts.record.isLoading) return;
    this.#parts.record.saveGame(this.#last, how);
  }
}
