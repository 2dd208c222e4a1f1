import type { DetailOf, EventType, GameEvent } from './events.js';

/** The events that the host has yet to hear, in the order in which they happened. */
export class EventQueue {
  #events: (GameEvent | { readonly type: 'score'; readonly score: number })[] = [];
  #heardScore = 0;

  add<Type extends EventType>(type: Type, detail: DetailOf<Type>): void {
    this.#events.push({ type, detail } as GameEvent);
  }

  /** It becomes an event if it differs from the score that the host has last heard by then. */
  addScore(score: number): void {
    this.#events.push({ type: 'score', score });
  }

  take(): GameEvent | undefined {
    const event = this.#events.shift();
    if (event?.type !== 'score') return event;
    const [{ score }, previous] = [event, this.#heardScore];
    this.#heardScore = score;
    return score === previous ? this.take() : { type: 'klondike-score', detail: { score, previous } };
  }

  /** Forgets the games that have left the table. An end stays, because that game has been counted. */
  dropReplacedGames(): void {
    const lastDeal = this.#events.map(({ type }) => type).lastIndexOf('klondike-deal');
    this.#events = this.#events.filter(
      ({ type }, index) => index >= lastDeal || type === 'klondike-error' || type === 'klondike-end',
    );
  }
}
