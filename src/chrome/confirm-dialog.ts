import { css, html, nothing, type TemplateResult } from 'lit';
import type { Rules } from '../core/rules.js';
import { hasControl, isLocked } from '../model/options.js';
import { commandButton, plainButton } from './buttons.js';
import { DialogElement } from './dialog.js';

/** Asks before a command gives up a game in progress. */
export class KlondikeConfirmDialog extends DialogElement {
  static override styles = [
    DialogElement.styles,
    css`
      .draws {
        align-items: center;
        row-gap: 0;
      }

      .draws label {
        display: flex;
        align-items: center;
        gap: 0.5em;
        min-height: 2.57em;
      }

      .draws input {
        flex: none;
        width: 1.5em;
        height: 1.5em;
        border: 2px solid;
        border-radius: 50%;
        font: inherit;
        color: inherit;
        outline-offset: 2px;
        appearance: none;
      }

      .draws :checked {
        border-width: 0.5em;
      }
    `,
  ];

  protected readonly name = 'confirm';

  /** It becomes the player's setting only if they go on to deal. */
  #draw: Rules['draw'] | undefined;

  protected renderTitle(): string {
    return this.state.translator.text('leaveTitle');
  }

  protected renderBody(): unknown {
    const { dialog, phase, options, translator: t } = this.state;
    if (dialog?.name !== 'confirm') return nothing;
    const { command } = dialog;
    const cancel = () => this.commands.run({ type: 'close', target: 'dialog' });
    const confirm = () => {
      if (this.#draw) this.commands.run({ type: 'change-settings', settings: { draw: this.#draw } });
      this.commands.run({ type: 'confirm' });
    };
    const canFinish = this.commands.can({ type: 'finish' });
    const finishButton = commandButton(this, { type: 'finish' }, 'primary');
    const warning = canFinish || phase === 'auto-complete' ? 'finishFirst' : 'leaveText';
    const isShuffle = command.type === 'new-game' && !command.deal && !command.position;
    return html`<p id="confirm-text" part="text">
        ${hasControl(options, 'stats') ? t.text(warning) : nothing}
      </p>
      ${isShuffle && !isLocked(options, 'draw') ? this.#renderDraws() : nothing}
      <div class="buttons" part="buttons">
        ${plainButton('cancel', t.text('keepPlaying'), cancel)}
        ${commandButton(this, command, canFinish ? 'secondary' : 'primary', confirm)}
        ${canFinish ? finishButton : commandButton(this, { type: 'review' }, 'secondary')}
      </div>`;
  }

  #renderDraws(): TemplateResult {
    const { settings, translator: t } = this.state;
    const choices = ([1, 3] as const).map(
      (draw) =>
        html`<label>
          <input
            part="radio"
            type="radio"
            name="draw"
            value=${draw}
            ?checked=${draw === settings.draw}
            @change=${() => (this.#draw = draw)}
          />${t.text('shareDraw', { draw })}
        </label>`,
    );
    return html`<div class="buttons draws" part="row" role="radiogroup" aria-labelledby="draws">
      <b id="draws" part="field-label">${t.text('nextGame')}</b>
      <div class="buttons">${choices}</div>
    </div>`;
  }
}
