import { html, nothing } from 'lit';
import { commandButton, plainButton } from './buttons.js';
import { DialogElement } from './dialog.js';

/** Asks before a command gives up a game in progress. */
export class KlondikeConfirmDialog extends DialogElement {
  protected readonly name = 'confirm';

  protected renderTitle(): string {
    return this.state.translator.text('leaveTitle');
  }

  protected renderBody(): unknown {
    const { dialog, phase, translator: t } = this.state;
    if (dialog?.name !== 'confirm') return nothing;
    const cancel = () => this.commands.run({ type: 'close', target: 'dialog' });
    const canFinish = this.commands.can({ type: 'finish' });
    const finishButton = commandButton(this, { type: 'finish' }, 'primary');
    const question = t.text(canFinish || phase === 'auto-complete' ? 'finishFirst' : 'leaveText');
    return html`<p id="question" part="text">${question}</p>
      <div class="buttons" part="buttons">
        ${plainButton('cancel', t.text('keepPlaying'), cancel)}
        ${commandButton(this, dialog.command, canFinish ? 'secondary' : 'primary', { type: 'confirm' })}
        ${canFinish ? finishButton : commandButton(this, { type: 'review' }, 'secondary')}
      </div>`;
  }
}
