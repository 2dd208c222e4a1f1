import { html, type TemplateResult } from 'lit';
import { StoreElement } from './store-element.js';
import { shownReadoutsOf } from './view-state.js';

/** The score, the time and the moves. It is the only component that a second of the clock updates. */
export class KlondikeReadouts extends StoreElement {
  protected override shows(): unknown[] {
    const { game, options, settings, translator } = this.state;
    const seconds = settings.showTime && Math.floor(game.elapsedMs / 1000);
    return [game, game.score, game.moveCount, seconds, options, settings, translator];
  }

  protected override render(): TemplateResult[] {
    const t = this.state.translator;
    return shownReadoutsOf(this.state).map(
      ({ readout, value }) =>
        html`<p class="readout" part="readout ${readout}" data-readout=${readout}>
          <span part="readout-name">${t.text(readout)}</span>
          <b part="readout-value">${value}</b>
        </p>`,
    );
  }
}
