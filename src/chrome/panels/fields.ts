import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A label and its field. The note is part of the label, so that a screen reader says it with the name. */
const row = (label: string, field: TemplateResult, note: string | undefined): TemplateResult =>
  html`<label class="field" part="row">
    <span part="field-label">${label} ${note ? html`<small part="note">${note}</small>` : nothing}</span>
    ${field}
  </label>`;

/** A list to pick one of `values` from. A `disabledNote` disables it, and says why. */
export function selectField<Value>(
  name: string,
  label: string,
  { values, chosen, textOf }: { values: readonly Value[]; chosen: Value; textOf: (value: Value) => string },
  choose: (value: Value) => void,
  disabledNote?: string,
): TemplateResult {
  const onChange = ({ target }: Event) => choose(values[(target as HTMLSelectElement).selectedIndex]!);
  const options = values.map(
    (value) =>
      html`<option part="option" value=${String(value)} .selected=${live(value === chosen)}>
        ${textOf(value)}
      </option>`,
  );
  const select = html`<select
    part="field select"
    name=${name}
    ?disabled=${!!disabledNote}
    @change=${onChange}
  >
    ${options}
  </select>`;
  return row(label, html`<span class="select">${select}</span>`, disabledNote);
}

/** A check box. A `disabledNote` disables it, and says why. */
export function checkboxField(
  name: string,
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
  disabledNote?: string,
): TemplateResult {
  const onChange = ({ target }: Event) => set((target as HTMLInputElement).checked);
  const input = html`<input
    part="field checkbox"
    type="checkbox"
    name=${name}
    .checked=${live(checked)}
    ?disabled=${!!disabledNote}
    @change=${onChange}
  />`;
  return row(label, input, disabledNote);
}
