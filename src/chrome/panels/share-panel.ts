import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { MessageKey } from '../../locales/messages.js';
import { streakAt } from '../achievements.js';
import { plainButton } from '../buttons.js';
import { StoreElement } from '../store-element.js';
import { copyText } from './clipboard.js';
import { PanelElement, scrollToMessage } from './panel.js';
import { sharedText, winOfGame, type SharedWin } from './share.js';

/** Firefox for Android has a share sheet, but passes it only an address and drops the text. */
const canShareText = (): boolean => 'share' in navigator && !/Android.*Firefox/.test(navigator.userAgent);

/** The text about a win, with Copy and the system's share sheet. A browser allows each only straight after a press. */
export class KlondikeShareText extends StoreElement {
  static override styles = css`
    klondike-share-text {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
    }

    .shared {
      padding: 8px 12px;
      border: 1px solid var(--_k-panel-line);
      border-radius: 8px;
      white-space: pre-line;
      overflow-wrap: anywhere;
      -webkit-user-select: all;
      user-select: all;
    }
  `;

  @property({ attribute: false })
  win!: SharedWin;

  @state()
  private outcome: MessageKey | undefined;

  protected override render(): TemplateResult {
    const { options, translator: t } = this.state;
    const text = sharedText(this.win, t, streakAt(this.win.date, this.state), options.shareUrl);
    return html`
      <p class="shared" part="text shared">${text}</p>
      <div class="buttons" part="buttons">
        ${plainButton('copy', t.text('copy'), () => void this.#report(copy(text)), 'primary')}
        ${canShareText() ? plainButton('send', `${t.text('share')}…`, () => void this.#report(send(text))) : nothing}
      </div>
      <p part="text status" role="status">${this.outcome ? t.text(this.outcome) : nothing}</p>
    `;
  }

  async #report(outcome: Promise<MessageKey | undefined>): Promise<void> {
    this.outcome = undefined;
    this.outcome = await outcome;
    await scrollToMessage(this, '[role=status]');
  }
}

const copy = async (text: string): Promise<MessageKey> =>
  (await copyText(text)) ? 'shareCopied' : 'copyGameFailed';

/** There is no message if the player closes the sheet, or presses again while it is open. */
async function send(text: string): Promise<MessageKey | undefined> {
  try {
    // eslint-disable-next-line tscompat/tscompat -- a browser with no share sheet has no button for it
    await navigator.share({ text });
    return 'shareSent';
  } catch (error) {
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name) ? undefined : 'shareFailed';
  }
}

/** Shares the game on the table. */
export class KlondikeSharePanel extends PanelElement {
  protected readonly name = 'share';

  protected renderBody(): TemplateResult {
    const { game, deal } = this.state;
    return html`<klondike-share-text .win=${winOfGame(game, deal?.date)}></klondike-share-text>`;
  }
}
