import { html, nothing, type TemplateResult } from 'lit';
import { LAST_DEAL } from '../core/deals.js';
import { readDealNumber } from './deal-number.js';
import { translatorOf } from './panel-text.js';
import { plainButton } from './plain-buttons.js';
import type { Panel, Scene } from './scene.js';

/** Shows the deal's number, copies it, and takes another to play. */
export class DealSection implements Panel {
  readonly #scene: Scene;
  #copy: 'copied' | 'copyFailed' | undefined;
  #isInvalid = false;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  render(): TemplateResult {
    const { game, commands } = this.#scene;
    const t = translatorOf(this.#scene);
    // A deal number is a name, to be typed in again anywhere: it has no separators and no local digits.
    const number = typeof game.deal === 'number' ? String(game.deal) : undefined;
    return html`
      <div class="field">
        <p>${number ? t.text('thisDeal', { number }) : t.text('unnumberedDeal')}</p>
        ${number ? plainButton('copy', t.text('copy'), () => void this.#copyText(number)) : nothing}
      </div>
      <p role="status">${this.#copy ? t.text(this.#copy) : nothing}</p>
      ${commands.can('new-game') ? this.#entry() : nothing}
    `;
  }

  /** It is no form, because a sandboxed frame may forbid those. */
  #entry(): TemplateResult {
    const t = translatorOf(this.#scene);
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      this.#play();
    };
    return html`
      <label for="deal-number">${t.text('dealNumber')}</label>
      <div class="field">
        <input
          id="deal-number"
          part="field"
          name="deal"
          inputmode="numeric"
          autocomplete="off"
          dir="ltr"
          aria-describedby="deal-fault"
          aria-invalid=${this.#isInvalid}
          @keydown=${onKey}
        />
        ${plainButton('play-deal', t.text('play'), () => this.#play())}
      </div>
      <p id="deal-fault" role="alert">
        ${this.#isInvalid ? t.text('badDealNumber', { last: LAST_DEAL }) : nothing}
      </p>
    `;
  }

  async #copyText(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copy = 'copied';
    } catch {
      this.#copy = 'copyFailed';
    }
    this.#scene.host.requestUpdate();
  }

  #play(): void {
    const { host, commands, dealer } = this.#scene;
    const deal = readDealNumber(host.shadowRoot!.querySelector<HTMLInputElement>('#deal-number')!.value);
    this.#isInvalid = !deal;
    host.requestUpdate();
    const label = translatorOf(this.#scene).text('play');
    if (deal) commands.request({ control: 'new-game', label, run: () => dealer.order({ deal }) });
  }
}
