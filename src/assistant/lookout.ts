import type { ReactiveController } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import { assistantEnglish } from '../locales/en-assistant.js';
import { hasSeenStock } from '../session/seen.js';
import { movesCards } from '../session/session.js';
import { findingDeadEnd } from '../solver/dead-end.js';
import { puzzleOf } from '../solver/puzzle.js';
import { Freshness, type AssistantContext } from './context.js';
import { MAIN_THREAD_SLICE_MS, runInSlices } from './slices.js';

/** Notices dead ends. The check is small enough for the main thread, so a player who never asks starts no worker. */
export class Lookout implements ReactiveController {
  /** Whether the game is in a dead end that has been reported. */
  stuck = false;
  readonly #context: AssistantContext;
  readonly #freshness: Freshness;
  /** The move count at which the present dead end was first seen, until undo goes back beyond it. */
  #seenAt: number | undefined;

  constructor(context: AssistantContext) {
    this.#context = context;
    this.#freshness = new Freshness(context);
    context.session.watch((change) => {
      if (change.type === 'deal') this.#leave();
      if (change.type === 'undo' && change.moveCount < (this.#seenAt ?? 0)) this.#seenAt = undefined;
      if (movesCards(change)) void this.#check();
    });
    context.host.addController(this);
  }

  hostConnected(): void {
    void this.#check();
  }

  async #check(): Promise<void> {
    const { session, autoPlay } = this.#context;
    const { game } = session;
    const { signal } = this.#freshness;
    const couldBe = hasSeenStock(game) && !autoPlay?.mode;
    const isStuck =
      couldBe && (await runInSlices(findingDeadEnd(puzzleOf(game)), MAIN_THREAD_SLICE_MS, signal));
    if (signal.aborted) return;
    if (isStuck) this.#arrive(game);
    else if (this.#seenAt === undefined) this.#leave();
  }

  /**
   * No move leads out of a dead end, though taking a card off a foundation and putting it back can look
   * like one. So it is one dead end until undo or a deal leaves it.
   */
  #arrive({ moveCount }: KlondikeGame): void {
    const { events, overlays, translator } = this.#context;
    this.#seenAt ??= moveCount;
    if (this.stuck) return;
    this.stuck = true;
    const offers = (['undo', 'restart', 'new-game'] as const).map((control) => ({ control }));
    overlays.notify({ text: translator.with(assistantEnglish).text('stuck'), offers });
    events.fire('klondike-stuck', { moveCount });
  }

  #leave(): void {
    if (this.stuck) this.#context.host.requestUpdate();
    this.stuck = false;
    this.#seenAt = undefined;
  }
}
