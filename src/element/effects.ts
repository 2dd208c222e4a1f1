import type { ReactiveController } from 'lit';
import { Lazy } from '../session/lazy.js';
import type { TableChange } from '../session/session.js';
import type { Courts } from '../table/shapes.js';
import type { Sound } from '../table/sound.js';
import type { Engine } from './engine.js';

/** What play never waits for and can do without: court figures, sound and the cascade. */
export class Effects implements ReactiveController {
  readonly #engine: Engine;
  readonly #courts;
  readonly #soundModule;
  readonly #cascadeModule;
  #isLarge = false;
  #sound: Sound | undefined;
  /** Set from a win until the cascade is over. */
  #cascade: { stop?: () => void } | undefined;

  constructor(engine: Engine) {
    const { host, events, session } = engine;
    this.#engine = engine;
    this.#courts = new Lazy(events, 'the court figures', () => import('../generated/courts.js'));
    this.#soundModule = new Lazy(events, 'the sound', () => import('../table/sound.js'));
    this.#cascadeModule = new Lazy(events, 'the cascade', () => import('../table/cascade.js'));
    host.addController(this);
    session.watch((change) => this.#follow(change));
  }

  get courts(): Courts | undefined {
    return this.#courts.value?.courts;
  }

  hostUpdate(): void {
    const { host, settings, showsWin } = this.#engine;
    if (settings.sound) this.#soundModule.prefetch();
    else this.#sound?.close();
    if (!showsWin) this.#stopCascade();
    if (this.#isLarge && !this.courts && !this.#courts.failed) {
      void this.#courts.load().then(() => host.requestUpdate());
    }
  }

  hostDisconnected(): void {
    this.#sound?.close();
    this.#stopCascade();
  }

  /** The table has a new layout, which a cascade under way would no longer fit. */
  resized(isLarge: boolean): void {
    if (this.#cascade?.stop) this.#stopCascade();
    if (isLarge !== this.#isLarge) this.#engine.host.requestUpdate();
    this.#isLarge = isLarge;
  }

  #follow(change: TableChange): void {
    const { host, game, settings } = this.#engine;
    const isWin = change.type === 'move' && game.status === 'won';
    if (change.type === 'deal') this.#courts.failed = this.#soundModule.failed = false;
    if (isWin && !matchMedia('(prefers-reduced-motion)').matches) void this.#startCascade();
    const module = this.#soundModule.value;
    if (module && settings.sound && host.isConnected)
      (this.#sound ??= new module.Sound()).play(change, isWin);
  }

  async #startCascade(): Promise<void> {
    this.#stopCascade();
    const cascade = (this.#cascade = {});
    const module = await this.#cascadeModule.load();
    await this.#engine.host.updateComplete;
    const { table } = this.#engine;
    if (cascade !== this.#cascade || !module || !table?.clientWidth) return;
    this.#cascade.stop = module.startCascade(table, table.layout, this.courts);
  }

  #stopCascade(): void {
    this.#cascade?.stop?.();
    this.#cascade = undefined;
  }
}
