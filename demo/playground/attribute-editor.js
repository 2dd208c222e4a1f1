// A field for each attribute, which sets it on the table.
import { byId, make } from '../dom.js';
import { CONTROLS, FLAGS, VALUES } from './attributes.js';

const caption = (name, about) => make('span', {}, make('code', {}, name), ' ', make('small', {}, about));

function valueField({ name, about, choices, placeholder }) {
  const options = Object.entries(choices ?? {})
    .sort(([a], [b]) => !!a - !!b)
    .map(([value, text]) => make('option', { value }, text));
  const input = choices
    ? make('select', { name }, ...options)
    : make('input', { name, placeholder, type: 'text', spellcheck: 'false', autocapitalize: 'off' });
  return make('label', { class: 'field' }, caption(name, about), input);
}

const flagField = ({ name, about }) =>
  make('label', { class: 'check' }, make('input', { type: 'checkbox', name }), caption(name, about));

function controlField(value) {
  const input = make('input', { type: 'checkbox', name: 'controls', value, checked: '' });
  return make('label', { class: 'chip' }, input, value);
}

/** The attributes that the form asks for. `null` is one that is absent. */
function attributesOf(form) {
  const data = new FormData(form);
  const controls = data.getAll('controls');
  return [
    ...VALUES.map(({ name }) => [name, data.get(name).trim() || null]),
    ...FLAGS.map(({ name }) => [name, data.has(name) ? '' : null]),
    ['controls', controls.length === CONTROLS.length ? null : controls.join(' ') || 'none'],
  ];
}

export function connectAttributes(table) {
  const form = byId('attributes');
  const fault = byId('attribute-fault');
  byId('values').append(...VALUES.map(valueField));
  byId('flags').append(...FLAGS.map(flagField));
  byId('controls').append(...CONTROLS.map(controlField));

  function apply() {
    fault.textContent = '';
    for (const [name, value] of attributesOf(form)) {
      if (value === null) table.removeAttribute(name);
      else if (value !== table.getAttribute(name)) table.setAttribute(name, value);
    }
  }

  form.addEventListener('change', apply);
  byId('reset-attributes').addEventListener('click', () => {
    form.reset();
    apply();
  });
  table.addEventListener('klondike-error', ({ detail }) => (fault.textContent = detail.message));
}
