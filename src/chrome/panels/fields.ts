import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Choices<Value> {
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly textOf: (value: Value) => string;
  /** The language of a value's text, where it is not the table's. */
  readonly langOf?: (value: Value) => string;
}

const row = (label: string, field: TemplateResult): TemplateResult =>
  html`<label class="field" part="row"><span part="field-label">${label}</span>${field}</label>`;

/** A list to pick one of `values` from. */
export function selectField<Value>(
  name: string,
  label: string,
  { values, chosen, textOf, langOf }: Choices<Value>,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ target }: Event) => choose(values[(target as HTMLSelectElement).selectedIndex]!);
  const options = values.map(
    (value) =>
      html`<option
        part="option"
        value=${String(value)}
        lang=${langOf?.(value) ?? nothing}
        .selected=${live(value === chosen)}
      >
        ${textOf(value)}
      </option>`,
  );
  const select = html`<select part="field select" name=${name} @change=${onChange}>
    ${options}
  </select>`;
  return row(label, html`<span class="select">${select}</span>`);
}

export function checkboxField(
  name: string,
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
): TemplateResult {
  const onChange = ({ target }: Event) => set((target as HTMLInputElement).checked);
  const input = html`<input
    part="field checkbox"
    type="checkbox"
    name=${name}
    .checked=${live(checked)}
    @change=${onChange}
  />`;
  return row(label, input);
}
