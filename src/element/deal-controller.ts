import type { ReactiveController, ReactiveElement } from 'lit';
import { today } from '../core/dates.js';
import type { Deal } from '../core/deals.js';
import type { KlondikeError } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import {
  fitsRequest,
  mayResume,
  planDeal,
  planNewGame,
  isGameOf,
  withDate,
  type DealInputs,
  type DealPlan,
  type HostRequest,
  type NewGamePlan,
} from '../model/deal-policy.js';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore } from '../model/game-store.js';
import type { DealRequest, NewGameRequest } from '../model/options.js';
import { hostSettingsOf, settingsOf, type DealInfo } from '../model/state.js';
import { rulesOf, type Difficulty } from '../record/settings.js';
import type { StoredGame } from '../record/record.js';
import type { AssistantController } from './assistant-controller.js';
import type { ModuleLoader } from './module-loader.js';
import type { PersistenceController } from './persistence-controller.js';

interface Dependencies {
  readonly store: GameStore;
  readonly events: EventQueue;
  readonly modules: ModuleLoader;
  readonly persistence: PersistenceController;
  readonly assistant: AssistantController;
}

/** Why a new game is dealt, and whether the game before it is parked. */
type DealCause = Pick<DealInfo, 'reason' | 'parks'>;

/** A deal that has to wait for the storage, or to be looked up or searched for. */
interface PendingDeal {
  readonly plan: Exclude<NewGamePlan, { type: 'deal' }> | { readonly type: 'wait' };
  /** The stored games, one of which may turn out to be this very deal. */
  readonly storedGames: readonly StoredGame[];
  readonly cause?: DealCause;
  /** Set while the lookup runs. A search runs only while the element is in the page. */
  lookup?: AbortController | undefined;
}

/** Puts games on the table: those that `deal-policy.ts` plans, and those that the host assigns. */
export class DealController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  #previous: HostRequest | undefined;
  #choice: DealInputs['choice'];
  /** The host's `deal`, with `daily` as the date on which it was asked for. */
  #datedDeal: DealRequest | undefined;
  #pending: PendingDeal | undefined;
  /** Set while the deal on the table stands in for a stored game that could not be read in time. */
  #isStandIn = false;
  readonly #waiting: (() => void)[] = [];

  constructor(host: ReactiveElement, dependencies: Dependencies) {
    this.#host = host;
    this.#deps = dependencies;
    host.addController(this);
  }

  /** Whether a deal is waiting for the daily deals to load, which `updateComplete` waits for too. */
  get isLoading(): boolean {
    return this.#pending?.plan.type === 'daily';
  }

  /** The unfinished games, besides the one on the table, that this page may go back to. The last played is first. */
  get parkedGames(): StoredGame[] {
    return this.#unfinishedGamesOf(this.#datedDeal);
  }

  /** The unfinished game of a day. It may have been begun when the page asked for another deal, as it did yesterday. */
  begunGameOn(date: string): StoredGame | undefined {
    return this.#unfinishedGamesOf(undefined).find(({ origin }) => origin.date === date);
  }

  hostConnected(): void {
    void this.#lookUp();
  }

  hostUpdated(): void {
    this.#choice = undefined;
  }

  hostDisconnected(): void {
    if (this.#pending?.plan.type !== 'search') return;
    this.#pending.lookup?.abort();
    this.#pending.lookup = undefined;
  }

  /** Resolves when the deal that is pending now has been dealt or replaced. */
  async settled(): Promise<void> {
    if (this.#pending) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  /** Makes the first deal, if something needs a game before the first update. */
  ensureGame(): void {
    if (!this.#previous) this.applyOptions();
  }

  /** Deals, resumes or keeps the game, as the host's present options require. */
  applyOptions(): void {
    const previous = this.#previous;
    const inputs = this.#inputsFor(this.#takeRequest(), previous);
    const plan = planDeal(inputs);
    if (plan.type === 'wait') this.#previous = previous;
    else if (mayResume(inputs)) this.#isStandIn = plan.type !== 'keep' && this.#deps.persistence.isUnread;
    this.#carryOut(plan, inputs);
  }

  /** Once the storage has answered, makes the deal that waited for it, or replaces an unplayed stand-in. */
  applyStorage(): void {
    const { store, persistence } = this.#deps;
    if (this.#pending?.plan.type === 'wait') return this.applyOptions();
    if (!this.#isStandIn || persistence.isUnread || store.state.isDragging) return;
    this.#isStandIn = false;
    if (store.state.game.status !== 'ready') return;
    const inputs = this.#inputsFor(this.#takeRequest(), undefined);
    this.#carryOut(planDeal(inputs), inputs);
  }

  /** Deals a new game, for the host, or with a `reason` for the player. */
  newGame(request: NewGameRequest, cause: DealCause): void {
    this.#choose('new-game');
    this.#dealNew(planNewGame(request, settingsOf(this.#deps.store.state), today()), [], cause);
  }

  /** Parks the game on the table, and goes on with an unfinished one. */
  goBackTo({ id, origin, saved }: StoredGame): void {
    this.#choose('new-game');
    this.#start(KlondikeGame.fromJSON(saved), { resumed: true, origin, storedId: id, parks: true });
  }

  /** Puts a game of the host's on the table. */
  assign(game: KlondikeGame, resumed: boolean): void {
    this.#choose('assigned');
    this.#start(game, { resumed, origin: this.#origin() });
  }

  #unfinishedGamesOf(deal: DealRequest | undefined): StoredGame[] {
    const { storedGames = [], gameId } = this.#deps.persistence;
    const inputs = this.#inputsFor({ ...this.#previous!, deal }, this.#previous);
    return storedGames.filter(
      (game) => game.status === 'playing' && game.id !== gameId && fitsRequest(game, inputs),
    );
  }

  #choose(choice: DealInputs['choice']): void {
    this.#takeRequest();
    this.#choice = choice;
    this.#isStandIn = false;
  }

  /** Opens the storage that the options name, and notes the options as dealt with. */
  #takeRequest(): HostRequest {
    const { options } = this.#deps.store.state;
    const { deal, storageKey, controls, locked } = options;
    this.#deps.persistence.open();
    if (!sameJson(deal, this.#previous?.deal)) this.#datedDeal = withDate(deal, today());
    return (this.#previous = { deal, storageKey, controls, locked, settings: hostSettingsOf(options) });
  }

  #origin(): DealInfo['origin'] {
    return { deal: this.#datedDeal ?? null, rules: rulesOf(settingsOf(this.#deps.store.state)) };
  }

  #inputsFor(request: HostRequest, previous: HostRequest | undefined): DealInputs {
    const { game, deal, playerSettings } = this.#deps.store.state;
    return {
      request,
      previous,
      playerSettings,
      current: deal && { rules: game.rules, origin: deal.origin },
      storedGames: this.#deps.persistence.storedGames,
      choice: this.#choice,
      hasRendered: this.#host.hasUpdated,
      today: today(),
    };
  }

  #carryOut(plan: DealPlan, inputs: DealInputs): void {
    const isWaiting = this.#pending?.plan.type === 'wait';
    if (plan.type === 'keep') return isWaiting ? this.#keep() : undefined;
    if (plan.type === 'wait') return isWaiting ? undefined : this.#startPending({ plan, storedGames: [] });
    this.#datedDeal = withDate(inputs.request.deal, inputs.today);
    if (plan.type === 'resume') this.#resume(plan.game);
    else this.#dealNew(plan, mayResume(inputs) ? inputs.storedGames! : []);
  }

  #dealNew(plan: NewGamePlan, storedGames: readonly StoredGame[], cause?: DealCause): void {
    if (plan.type === 'deal') this.#deal(plan.deal, plan.rules, { origin: this.#origin(), ...cause });
    else this.#startPending({ plan, storedGames, cause });
  }

  #startPending(pending: PendingDeal): void {
    this.#setPending(pending);
    this.#deps.store.update({ phase: 'dealing' });
    void this.#lookUp();
  }

  async #lookUp(): Promise<void> {
    const { events, modules, assistant } = this.#deps;
    const pending = this.#pending;
    if (!pending || pending.lookup) return;
    const { plan, storedGames, cause } = pending;
    if (plan.type === 'wait' || (plan.type === 'search' && !this.#host.isConnected)) return;

    const { signal } = (pending.lookup = new AbortController());
    let found: { deal: number | undefined; difficulty?: Difficulty } | undefined;
    try {
      found =
        plan.type === 'daily'
          ? { deal: (await modules.load('daily'))?.dailyDeal(plan.date, plan.rules.draw) }
          : await (await assistant.load())?.findDeal(plan.rules, plan.difficulty, signal);
    } catch (error) {
      // The device's own date can lie outside the table of daily deals.
      events.fireError(error as KlondikeError);
    }
    if (signal.aborted) return;

    const { deal, difficulty: grade } = found ?? {};
    const stored = deal && storedGames.find((game) => isGameOf(game, deal, plan.rules));
    const date = deal && plan.type === 'daily' ? { date: plan.date } : undefined;
    if (stored) return this.#resume({ ...stored, origin: { ...stored.origin, ...date } });
    // After a failure a shuffle stands in, and must not be resumed as the requested deal.
    const origin = { ...this.#origin(), ...(deal ? date : { deal: null }), ...(grade && { grade }) };
    this.#deal(deal, plan.rules, { origin, ...cause });
    if (plan.type === 'search' && grade && grade !== plan.difficulty)
      this.#showGradeNotice(plan.difficulty!, grade);
  }

  #showGradeNotice(wanted: Difficulty, found: Difficulty): void {
    const { store } = this.#deps;
    const t = store.state.translator;
    store.showNotice({ message: 'nearestGrade', values: { wanted: t.text(wanted), found: t.text(found) } });
  }

  #deal(deal: Deal | undefined, rules: Rules, info: Omit<DealInfo, 'resumed'>): void {
    this.#start(new KlondikeGame({ ...rules, deal: deal ?? null }), { ...info, resumed: false });
  }

  #resume({ id, origin, saved }: StoredGame): void {
    if (id === this.#deps.persistence.gameId) this.#keep();
    else this.#start(KlondikeGame.fromJSON(saved), { resumed: true, origin, storedId: id });
  }

  /** Shows the game that was on the table before the wait. */
  #keep(): void {
    this.#setPending(undefined);
    if (this.#deps.store.state.phase === 'dealing') this.#deps.store.update({ phase: 'manual' });
  }

  #start(game: KlondikeGame, info: DealInfo): void {
    this.#setPending(undefined);
    this.#deps.store.startGame(game, info);
  }

  #setPending(pending: PendingDeal | undefined): void {
    this.#pending?.lookup?.abort();
    this.#pending = pending;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
