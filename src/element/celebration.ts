import type { ReactiveController } from 'lit';
import type { TableChange } from '../session/session.js';
import { startCascade } from '../table/cascade.js';
import type { Engine } from './engine.js';
import type { OverlayView } from './overlay-view.js';

/** One win's cascade. It can be stopped once it has started. */
interface Cascade {
  stop?: () => void;
}

/** Runs the cascade from the winning move for as long as the win is shown. A loaded win gets none. */
export class Celebration implements ReactiveController {
  readonly #engine: Engine;
  readonly #view: OverlayView;
  #cascade: Cascade | undefined;

  constructor(engine: Engine, view: OverlayView) {
    this.#engine = engine;
    this.#view = view;
    engine.host.addController(this);
    engine.session.join((change) => void this.#follow(change));
  }

  hostUpdate(): void {
    if (!this.#view.showsWin) this.hostDisconnected();
  }

  hostDisconnected(): void {
    this.#cascade?.stop?.();
    this.#cascade = undefined;
  }

  async #follow({ type }: TableChange): Promise<void> {
    const { host, game } = this.#engine;
    if (type !== 'move' || game.status !== 'won' || matchMedia('(prefers-reduced-motion)').matches) return;
    this.hostDisconnected();
    const cascade = (this.#cascade = {});
    await host.updateComplete;
    this.#start(cascade);
  }

  /** It begins afresh whenever the table is resized. */
  #start(cascade: Cascade): void {
    const { table } = this.#engine;
    if (cascade !== this.#cascade || !table?.clientWidth) return;
    cascade.stop = startCascade(table, () => this.#start(cascade));
  }
}
