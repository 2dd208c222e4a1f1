import type { LocalTime } from '../record/daily-log.js';
import type { PlayerRecord } from '../record/player-record.js';
import type { Opener } from './opener.js';
import { hasControl } from './options.js';
import type { Assistant, Services } from './services.js';
import { LOAD_FAILED, type Dialog, type PanelName, type State } from './state.js';
import type { Store } from './store.js';

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly opener: Opener;
  readonly services: Pick<Services, 'loadPanels'>;
  readonly today: () => string;
  readonly localTime: () => LocalTime;
  readonly loadAssistant: () => Promise<Assistant | undefined>;
}

const showsResults = ({ dialog, game }: State): boolean =>
  game.status === 'won' || ['stats', 'calendar', 'games', 'share'].includes(dialog?.name ?? '');

/** Loads a panel, opens it, and gives it what it shows of the player's record. */
export class Panels {
  readonly #parts: Parts;
  #requests = 0;
  /** All that the results depended on when they were last worked out. */
  #inputs: readonly unknown[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Adding up the results takes time, so it is done only while they are shown. */
  update(state: State): void {
    if (!showsResults(state)) return;
    const { store, record, opener, today, localTime } = this.#parts;
    const inputs = [record.revision, state.deal, state.dialog, state.options, today()];
    if (inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    store.setResults({
      statistics: record.statisticsAcrossUndoLimits(),
      dailyLog: record.dailyLog,
      otherGames: opener.otherGames,
      now: localTime(),
    });
  }

  open(name: PanelName): Promise<void> {
    return this.#show(async () => ((await this.#parts.services.loadPanels()) ? { name } : this.#fail()));
  }

  /** Without the `solver` control, the review only steps through the game. */
  openReview(): Promise<void> {
    const signal = this.#parts.store.positionSignal();
    const hasSolver = hasControl(this.#parts.store.state.options, 'solver');
    return this.#show(async () => {
      // The search counts as a hint, so it starts only once there is a panel to show it in.
      const [hasPanels, assistant] = await Promise.all([
        this.#parts.services.loadPanels(),
        hasSolver && this.#parts.loadAssistant(),
      ]);
      if (signal.aborted) return undefined;
      if (!hasPanels || assistant === undefined) return this.#fail();
      const findings = assistant ? await assistant.review() : null;
      return findings === undefined || signal.aborted ? undefined : { name: 'review', findings };
    });
  }

  /** A panel that is slow to come gives way to any dialog that the player has asked for since. */
  async #show(prepare: () => Promise<Dialog | undefined>): Promise<void> {
    const store = this.#parts.store;
    const request = ++this.#requests;
    const dialog = await prepare();
    if (!dialog || request !== this.#requests || store.state.dialog) return;
    store.batch(() => {
      store.openDialog(dialog);
      this.#parts.record.sync();
    });
  }

  #fail(): undefined {
    this.#parts.store.showNotice(LOAD_FAILED);
  }
}
