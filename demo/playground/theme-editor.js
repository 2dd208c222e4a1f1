// A theme is a class on the table. The inputs lay single custom properties over it, in its `style`.
import { byId, make } from '../dom.js';
import { BRAND, COLOURS, SIZES, TEXTS } from './properties.js';
import { currentTable } from './stage.js';

/** These lie over cards, which they would hide if they were opaque. */
const OPACITIES = { scrim: 'b3', moved: '59' };

const propertyOf = (name) => `--klondike-${name}`;

/** Each field has the `value` that its input stands for, and can `show` the value that is in force. */
function colourField({ name, start }) {
  const input = make('input', { type: 'color', name, value: start });
  return {
    name,
    label: make('label', { class: 'colour' }, input, make('code', {}, name)),
    value: () => input.value + (OPACITIES[name] ?? ''),
    // A background can have many layers. Its last colour is the one at the bottom.
    show: (value) => (input.value = value.match(/#[\da-f]{6}/gi)?.at(-1) ?? start),
  };
}

function sizeField({ name, start, max, step, unit }) {
  const input = make('input', { type: 'range', name, max, step });
  const figure = make('small', { 'aria-hidden': 'true' });
  return {
    name,
    label: make('label', { class: 'field size' }, make('span', {}, make('code', {}, name), figure), input),
    value: () => input.value + unit,
    show(value) {
      input.value = value ? parseFloat(value) : start;
      input.ariaValueText = figure.textContent = value || 'default';
    },
  };
}

/**
 * A custom property takes nearly any text, even an open quote that would swallow the declarations after it in
 * the snippet. A standard property gives it back well formed, or empty if it is no such value.
 */
function wellFormed(property, text) {
  const { style } = make('div');
  // A value that is pasted from a style sheet often brings its semicolon along.
  style.setProperty(property, text.replace(/[\s;]+$/, ''));
  return style.getPropertyValue(property);
}

function textField({ name, like, start }) {
  const input = make('input', { type: 'text', name, spellcheck: 'false', autocapitalize: 'off' });
  return {
    name,
    label: make('label', { class: 'field' }, make('code', {}, name), input),
    value: () => wellFormed(like, input.value),
    show(value) {
      input.placeholder = value || start;
      input.ariaInvalid = !!input.value.trim() && !wellFormed(like, input.value);
    },
  };
}

function group(title, kind, fields) {
  const labels = fields.map(({ label }) => label);
  return make('fieldset', {}, make('legend', {}, title), make('div', { class: kind }, ...labels));
}

export function connectThemes() {
  const form = byId('properties');
  const groups = [
    ...Object.entries(COLOURS).map(([title, colours]) => [title, 'colours', colours.map(colourField)]),
    ['Sizes and type', 'fields', [...SIZES.map(sizeField), ...TEXTS.map(textField)]],
  ];
  const brand = BRAND.map(colourField);
  const fields = [...brand, ...groups.flatMap(([, , fields]) => fields)];
  byId('brand').append(...brand.map(({ label }) => label));
  form.append(...groups.map((parts) => group(...parts)));

  const refresh = ({ name, show }) =>
    show(getComputedStyle(currentTable()).getPropertyValue(propertyOf(name)).trim());

  function dropChanges() {
    currentTable().removeAttribute('style');
    form.reset();
    fields.forEach(refresh);
  }

  function apply({ target }) {
    const field = fields.find(({ name }) => name === target.name);
    currentTable().style.setProperty(propertyOf(field.name), field.value());
    refresh(field);
  }

  for (const parent of [byId('brand'), form]) parent.addEventListener('input', apply);
  byId('themes').addEventListener('change', ({ target }) => {
    currentTable().className = target.value;
    dropChanges();
  });
  byId('reset-properties').addEventListener('click', dropChanges);

  const { className, style } = currentTable();
  byId('themes').elements.theme.value = className;
  for (const { name } of TEXTS) form.elements[name].value = style.getPropertyValue(propertyOf(name));
  fields.forEach(refresh);
}
