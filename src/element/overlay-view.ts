import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { adoptStyles } from '../session/adopt-styles.js';
import { button } from '../panels/buttons.js';
import { confirmDialog, dialog, winDialog } from '../panels/dialog.js';
import { dialogStyles } from '../panels/dialog.styles.js';
import { notice } from '../panels/notice.js';
import type { Panel } from '../panels/scene.js';
import type { PanelName } from '../session/overlays.js';
import type { Engine } from './engine.js';

const isOwn = (event: Event): boolean => event.target === event.currentTarget;

/** Renders what lies over the table: the win, Finish, a notice, and a dialog. */
export class OverlayView implements ReactiveController {
  readonly #engine: Engine;
  #panel: Panel | undefined;
  /** A drag that selects text in a dialog and ends outside it is a click on the scrim too, and must not close it. */
  #isScrimPressed = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.host.addController(this);
  }

  get showsWin(): boolean {
    const { game, overlays, isConcealed } = this.#engine;
    return game.status === 'won' && !overlays.shown.winClosed && !isConcealed;
  }

  open(name: PanelName, panel: Panel): void {
    this.#panel = panel;
    this.#engine.overlays.show({ dialog: name });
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
      ${this.showsWin ? winDialog(engine) : nothing}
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
    const onPress = (event: MouseEvent) => {
      this.#isScrimPressed = isOwn(event);
      // Focus stays in the dialog.
      if (isOwn(event)) event.preventDefault();
    };
    const onClick = (event: MouseEvent) => this.#isScrimPressed && isOwn(event) && close();
    return html`<div class="scrim" part="scrim" @mousedown=${onPress} @click=${onClick}>
      ${
        typeof shown === 'string'
          ? dialog(engine, shown, engine.translator.text(shown), this.#panel?.render(), close)
          : confirmDialog(engine, shown, close)
      }
    </div>`;
  }

  /** Closes what lies uppermost, and returns whether there was anything. */
  escape(): boolean {
    const { overlays } = this.#engine;
    if (overlays.shown.dialog) this.#closeDialog();
    else if (this.showsWin) overlays.show({ winClosed: true });
    else if (overlays.shown.notice) overlays.show({ notice: undefined });
    else return false;
    return true;
  }

  #closeDialog(): void {
    this.#engine.overlays.show({ dialog: undefined });
  }
}
