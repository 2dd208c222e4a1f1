import type { ReactiveController } from 'lit';
import type { Translator } from '../locales/translator.js';
import type { AutoPlay } from '../session/auto-play.js';
import type { Commands } from '../session/commands.js';
import type { EventQueue } from '../session/events.js';
import type { Narrator } from '../session/narrator.js';
import type { Host } from '../session/options.js';
import type { Overlays } from '../session/overlays.js';
import { movesCards, type Session } from '../session/session.js';

export interface AssistantContext {
  readonly host: Host;
  readonly events: EventQueue;
  readonly session: Session;
  readonly overlays: Overlays;
  readonly narrator: Narrator;
  readonly autoPlay: AutoPlay | undefined;
  readonly commands: Commands;
  readonly translator: Translator;
}

/** Gives a signal that aborts when the position changes or the element leaves the page. */
export class Freshness implements ReactiveController {
  #controller = new AbortController();

  constructor({ host, session }: AssistantContext) {
    host.addController(this);
    session.watch((change) => {
      if (movesCards(change)) this.#expire();
    });
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  hostDisconnected(): void {
    this.#expire();
  }

  #expire(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
