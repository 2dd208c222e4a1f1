import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { Lookout } from '../assistant/lookout.js';
import { adoptStyles } from '../panels/adopt-styles.js';
import { button } from '../panels/buttons.js';
import { confirmDialog, dialog, winDialog } from '../panels/dialog.js';
import { dialogStyles } from '../panels/dialog.styles.js';
import { notice } from '../panels/notice.js';
import { AutoPlay } from '../session/auto-play.js';
import { Celebration } from './celebration.js';
import type { Engine } from './engine.js';
import { FocusKeeper } from './focus.js';

/**
 * What no game needs until it is well under way or the player asks for something: auto-complete, the watch
 * for dead ends, the win, and the dialogs and notices over the table.
 */
export class SecondStage implements ReactiveController {
  readonly autoPlay: AutoPlay;
  readonly lookout: Lookout;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    const { host } = (this.#engine = engine);
    this.autoPlay = new AutoPlay(engine);
    this.lookout = new Lookout(engine);
    new Celebration(engine, () => this.#showsWin);
    new FocusKeeper(host);
    host.addController(this);
  }

  hostUpdate(): void {
    const { host, overlays, commands } = this.#engine;
    adoptStyles(host, dialogStyles);
    // The host can close a control while its dialog is open.
    const shown = overlays.shown.dialog;
    const control = typeof shown === 'object' ? shown.control : shown;
    if (control && !commands.can(control)) this.#closeDialog();
  }

  /** What floats over the table and leaves it playable. */
  overTable(): TemplateResult {
    const engine = this.#engine;
    const shown = engine.overlays.shown.notice;
    return html`
      ${this.#showsWin ? winDialog(engine) : nothing}
      ${engine.commands.can('finish') ? button(engine, { control: 'finish' }, 'primary') : nothing}
      ${shown ? notice(engine, shown) : nothing}
    `;
  }

  /** The dialog that covers the whole element, if one is open. */
  cover(): TemplateResult | typeof nothing {
    const engine = this.#engine;
    const shown = engine.overlays.shown.dialog;
    if (!shown) return nothing;
    const close = () => this.#closeDialog();
    // The second click of a double-click on the button that opened it lands here too.
    const onClick = (event: MouseEvent) =>
      event.target === event.currentTarget && event.detail < 2 && close();
    return html`<div class="scrim" part="scrim" @click=${onClick}>
      ${
        typeof shown === 'string'
          ? dialog(engine, shown, engine.translator.text(shown), engine.lazyParts.panel?.render(), close)
          : confirmDialog(engine, shown, close)
      }
    </div>`;
  }

  /** Closes what lies uppermost, and returns whether there was anything. */
  escape(): boolean {
    const { overlays } = this.#engine;
    if (overlays.shown.dialog) this.#closeDialog();
    else if (this.#showsWin) overlays.show({ winClosed: true });
    else if (overlays.shown.notice) overlays.dismiss();
    else return false;
    return true;
  }

  get #showsWin(): boolean {
    const { game, overlays, isConcealed } = this.#engine;
    return game.status === 'won' && !overlays.shown.winClosed && !isConcealed;
  }

  #closeDialog(): void {
    this.#engine.overlays.show({ dialog: undefined });
  }
}
