import type { ErrorDetail } from '../model/events.js';
import type { Move } from '../core/moves.js';

export interface StepDetail {
  /** How many moves are shown as played. */
  readonly step: number;
  /** The last of them. */
  readonly move: Move | null;
}

export interface SolvedDetail {
  /** How many wrong moves the reader tried. */
  readonly mistakes: number;
  /** How many moves "Show me" played. */
  readonly shown: number;
}

/** The viewer's events by name. All of them bubble and are composed. */
export interface KlondikeViewerEventMap {
  'klondike-step': CustomEvent<StepDetail>;
  'klondike-solved': CustomEvent<SolvedDetail>;
  'klondike-error': CustomEvent<ErrorDetail>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own map
  interface GlobalEventHandlersEventMap extends KlondikeViewerEventMap {}
}
