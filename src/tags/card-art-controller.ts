import type { ReactiveElement } from 'lit';
import type { CardArt } from '../cards/face.js';
import { DECK } from '../core/cards.js';
import { messageOf, type KlondikeError } from '../core/errors.js';
import { sameJson } from '../core/values.js';
import type { CardImages } from '../model/options.js';

interface Modules {
  load(name: 'courts'): Promise<Pick<CardArt, 'courts'> | undefined>;
}

type OnError = (error: Pick<KlondikeError, 'code' | 'message'>) => void;

const urlsOf = (source: CardImages): string[] =>
  DECK.map((card) => (typeof source === 'string' ? source.replaceAll('{card}', card) : String(source(card))));

/** Loads the court figures and the host's faces. */
export class CardArtController implements CardArt {
  courts: CardArt['courts'];
  cardImages: CardArt['cardImages'];
  readonly #host: ReactiveElement;
  readonly #modules: Modules;
  readonly #onError: OnError;
  #source: CardImages | undefined;
  #urls: string[] = [];

  constructor(host: ReactiveElement, modules: Modules, onError: OnError) {
    this.#host = host;
    this.#modules = modules;
    this.#onError = onError;
  }

  readonly loadCourts = async (): Promise<void> => {
    this.courts ??= (await this.#modules.load('courts'))?.courts;
    this.#host.requestUpdate();
  };

  /** A framework may assign a new function at every render, so it is the addresses that are compared. */
  setSource(cardImages: CardImages | undefined): void {
    if (cardImages === this.#source) return;
    this.#source = cardImages;
    let urls: string[] = [];
    try {
      if (cardImages) urls = urlsOf(cardImages);
    } catch (error) {
      this.#onError({ code: 'bad-option', message: `cardImages threw: ${messageOf(error)}` });
    }
    if (!sameJson(urls, this.#urls)) void this.#load(urls);
  }

  /** All 52 are requested together, so that the network tells nothing of a hidden card. */
  async #load(urls: string[]): Promise<void> {
    this.#urls = urls;
    this.cardImages = urls.length ? {} : undefined;
    const loads = urls.map(async (url, index) => {
      const image = new Image();
      await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
      if (urls === this.#urls) this.cardImages = { ...this.cardImages, [DECK[index]!]: image };
      this.#host.requestUpdate();
    });
    const failed = (await Promise.allSettled(loads)).findIndex(({ status }) => status === 'rejected');
    if (failed < 0 || urls !== this.#urls) return;
    this.#onError({ code: 'load', message: `A card's image could not be loaded: ${urls[failed]}` });
  }
}
