import type { ReactiveElement } from 'lit';
import type { Move } from '../core/moves.js';
import type { Narrator } from './narrator.js';
import type { Action } from './options.js';
import type { Session } from './session.js';

/** Something that the player can do from a notice or a dialog. It is shown only if its `control` is open. */
export interface Offer {
  readonly control: Action;
  /** Left out, the offer is the toolbar's own button for `control`. */
  readonly label?: string;
  readonly run?: () => void;
}

/** A line over the table that never blocks play. */
export interface Notice {
  readonly text: string;
  readonly offers?: readonly Offer[] | undefined;
  /** Whether it outlasts moves. Whoever shows it then takes it away. */
  readonly lasting?: boolean;
}

export type PanelName = 'settings' | 'stats' | 'help';

/** A panel, or the question before a game in progress is given up for an offer. */
export type Dialog = PanelName | Offer;

interface Shown {
  readonly dialog?: Dialog;
  readonly notice?: Notice;
  readonly highlight?: Move;
  readonly winClosed?: boolean;
}

/** What lies over the table. */
export class Overlays {
  shown: Shown = {};
  readonly #host: ReactiveElement;
  readonly #narrator: Narrator;

  constructor(host: ReactiveElement, session: Session, narrator: Narrator) {
    this.#host = host;
    this.#narrator = narrator;
    session.watch(({ type }) => {
      const { dialog, notice } = this.shown;
      if (type === 'deal') this.shown = { dialog: typeof dialog === 'string' ? dialog : undefined };
      if (type === 'move' || type === 'undo')
        this.shown = { dialog, notice: notice?.lasting ? notice : undefined };
    });
  }

  show(change: Shown): void {
    this.shown = { ...this.shown, ...change };
    this.#host.requestUpdate();
  }

  /** Shows a notice and reads it out. */
  notify(notice: Notice): void {
    this.show({ notice });
    this.#narrator.say(notice.text);
  }
}
