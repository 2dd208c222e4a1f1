import type { ReactiveElement } from 'lit';
import type { Remark } from '../input/surface.js';
import type { TableChange } from './session.js';

/** Something to be read out: a text, what came of a gesture, or a change of the game. */
export type Speech = string | Remark | TableChange;

/** A burst of moves by a host is not read out in full. */
const MOST_SPEECHES = 4;

/** Gathers what is said between two renders into the text of the live region. */
export class Narrator {
  /** What has not been read out yet. */
  unsaid: Speech[] = [];
  readonly #host: ReactiveElement;
  #text = '';

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  say(speech: Speech): void {
    this.unsaid = [...this.unsaid, speech].slice(-MOST_SPEECHES);
    this.#host.requestUpdate();
  }

  /** The text for this render. Until there is a `describe` to put it into words, what is unsaid waits. */
  speak(describe: ((speech: Speech) => string[]) | undefined): string {
    const text = describe && this.unsaid.splice(0).flatMap(describe).join(' ');
    // A screen reader skips a live region whose text has not changed.
    if (text) this.#text = text === this.#text ? `${text}\u00a0` : text;
    return this.#text;
  }
}
