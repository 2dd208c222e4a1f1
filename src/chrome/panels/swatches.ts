import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choices } from './fields.js';

export const swatchStyles = css`
  /* Inside the frame, the player's choice has taken the place of these. */
  :host {
    --_k-host-felt: var(--klondike-felt);
    --_k-host-back: var(--klondike-card-back);
  }

  .swatches {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
    margin: 6px 0;
    padding: 0;
    border: 0;
  }

  .swatches legend {
    padding: 0 0 6px;
  }

  .swatch {
    position: relative;
    display: grid;
    flex: 1 0;
    align-content: start;
    gap: 4px;
    min-width: min-content;
    max-width: calc(25% - 5px);
    font-size: 0.857em;
    text-align: center;
    overflow-wrap: normal;
  }

  .swatch input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .picture {
    min-width: 48px;
    height: 48px;
    border: 1px solid var(--_k-panel-line);
    border-radius: 8px;
    forced-color-adjust: none;
  }

  .swatch .back {
    width: 48px;
    height: 67px;
    margin: auto;
    border-radius: 4px;
    background: var(--klondike-card-back);
    box-shadow: inset 0 0 0 1.5px #fffefa;
    color-scheme: only light;
  }

  [name='felt'][value='null'] + .picture {
    background: var(--_k-host-felt);
  }

  [name='cardBack'][value='null'] + .picture {
    background: var(--_k-host-back);
  }

  .swatch :checked + .picture {
    outline: 3px solid var(--_k-accent-line);
    outline-offset: 1px;
  }

  .swatch :checked ~ span {
    font-weight: 700;
  }

  .swatch :focus-visible ~ span {
    border-radius: 4px;
    outline: 2px solid;
  }
`;

/**
 * Radio buttons that show each felt or back. `null` is the host's own. Only the chosen
 * one is a tab stop, as the dialog counts those.
 */
export function swatchField<Value extends string>(
  name: 'felt' | 'cardBack',
  label: string,
  { values, chosen, textOf }: Choices<Value | null>,
  choose: (value: Value | null) => void,
): TemplateResult {
  const isFelt = name === 'felt';
  const swatches = values.map(
    (value) =>
      html`<label class="swatch" part="swatch">
        <input
          type="radio"
          name=${name}
          value=${String(value)}
          tabindex=${value === chosen ? 0 : -1}
          .checked=${live(value === chosen)}
          @change=${() => choose(value)}
        />
        <i
          class="picture ${isFelt ? '' : 'back'}"
          data-felt=${(isFelt && value) || nothing}
          data-back=${(!isFelt && value) || nothing}
        ></i>
        <span>${textOf(value)}</span>
      </label>`,
  );
  return html`<fieldset class="swatches" part="swatches">
    <legend part="field-label">${label}</legend>
    ${swatches}
  </fieldset>`;
}
