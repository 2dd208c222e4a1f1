import type { ReactiveController, ReactiveElement } from 'lit';
import { DECK } from '../core/cards.js';
import { messageOf } from '../core/errors.js';
import { sameJson } from '../core/values.js';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore } from '../model/game-store.js';
import type { CardImages } from '../model/options.js';

const urlsOf = (source: CardImages): string[] =>
  DECK.map((card) => (typeof source === 'string' ? source.replaceAll('{card}', card) : String(source(card))));

/** Loads the host's faces. All 52 are requested together, so that the network tells nothing of a hidden card. */
export class CardImagesController implements ReactiveController {
  readonly #store: GameStore;
  readonly #events: EventQueue;
  #source: CardImages | undefined;
  #urls: string[] = [];

  constructor(host: ReactiveElement, store: GameStore, events: EventQueue) {
    this.#store = store;
    this.#events = events;
    host.addController(this);
  }

  /** A framework may assign a new function at every render, so it is the addresses that are compared. */
  hostUpdate(): void {
    const { cardImages } = this.#store.state.options;
    if (cardImages === this.#source) return;
    this.#source = cardImages;
    let urls: string[] = [];
    try {
      if (cardImages) urls = urlsOf(cardImages);
    } catch (error) {
      this.#events.fireError({ code: 'bad-option', message: `cardImages threw: ${messageOf(error)}` });
    }
    if (!sameJson(urls, this.#urls)) void this.#load(urls);
  }

  async #load(urls: string[]): Promise<void> {
    this.#urls = urls;
    this.#store.update({ cardImages: urls.length ? {} : undefined });
    const loads = urls.map(async (url, index) => {
      const image = new Image();
      await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
      const { cardImages } = this.#store.state;
      if (urls === this.#urls) this.#store.update({ cardImages: { ...cardImages, [DECK[index]!]: image } });
    });
    const failed = (await Promise.allSettled(loads)).findIndex(({ status }) => status === 'rejected');
    if (failed < 0 || urls !== this.#urls) return;
    this.#events.fireError({ code: 'load', message: `A card's image could not be loaded: ${urls[failed]}` });
  }
}
