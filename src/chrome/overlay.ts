import { html, nothing, type TemplateResult } from 'lit';
import { isPaused, noticeOf, showsWin } from '../model/state.js';
import { icon, plainButton } from './buttons.js';
import { overlayStyles } from './overlay.styles.js';
import { StoreElement } from './store-element.js';

/** What lies over the table and leaves it playable: the pause sign, the win, Finish and a notice. */
export class KlondikeOverlay extends StoreElement {
  static override styles = overlayStyles;

  protected override shows(): unknown[] {
    const { state, commands } = this;
    const hasTray = !!noticeOf(state) || commands.can({ type: 'finish' });
    return [isPaused(state), commands.can({ type: 'resume' }), showsWin(state), hasTray, state.translator];
  }

  protected override render(): TemplateResult {
    const { state, commands } = this;
    if (isPaused(state)) return this.#renderPause();
    return html`
      ${showsWin(state) ? html`<klondike-win-dialog></klondike-win-dialog>` : nothing}
      ${noticeOf(state) || commands.can({ type: 'finish' }) ? html`<klondike-tray></klondike-tray>` : nothing}
    `;
  }

  /** This button is there whatever `controls` says, so that the player can always end their own pause. */
  #renderPause(): TemplateResult {
    const { state, commands } = this;
    const t = state.translator;
    const resume = { type: 'resume' } as const;
    return html`<div class="paused" part="paused">
      ${icon('pause')}
      <p>${t.text('paused')}</p>
      ${commands.can(resume) ? plainButton('resume', t.text('resume'), () => commands.run(resume), 'primary') : nothing}
    </div>`;
  }
}
