// A field for each attribute of the manifest. It can `read` and `show` a value, which is `null` for an absent one.
import { LANGUAGE_NAMES } from '../dist/lib/locales/language-names.js';
import { byId, make } from '../dom.js';
import { SAMPLE_DECK } from './snippet.js';

const LANGUAGE_CHOICES = [['', 'That of the page'], ...Object.entries(LANGUAGE_NAMES)];

/** Values that a text field suggests, besides those that its type names. */
const SUGGESTIONS = {
  deal: ['daily'],
  locked: ['draw passes'],
  'card-images': [SAMPLE_DECK],
};

const named = (values) => values.map((value) => [value, value]);

/** The values and texts of an attribute with a fixed list. The first is the default, which needs no attribute. */
function choicesOf({ name, values, takesOthers, initial }) {
  if (name === 'lang') return LANGUAGE_CHOICES;
  if (takesOthers) return undefined;
  return [['', initial ?? 'Not set'], ...named(values.filter((value) => value !== initial))];
}

function caption({ name, description }) {
  const parts = description.split('`').map((text, index) => (index % 2 ? make('code', {}, text) : text));
  return make('span', {}, make('code', {}, name), ' ', make('small', {}, ...parts));
}

const optionsOf = (choices) => choices.map(([value, text]) => make('option', { value }, text));

function valueField(attribute) {
  const { name, values, initial: placeholder = '' } = attribute;
  const choices = choicesOf(attribute);
  const list = `${name}-suggestions`;
  const input = choices
    ? make('select', { name }, ...optionsOf(choices))
    : make('input', { name, placeholder, list, type: 'text', spellcheck: 'false', autocapitalize: 'off' });
  byId('values').append(
    make('label', { class: 'field' }, caption(attribute), input),
    make('datalist', { id: list }, ...optionsOf(named(SUGGESTIONS[name] ?? values))),
  );
  return {
    read: () => input.value.trim() || null,
    show: (value) => (input.value = value ?? ''),
  };
}

function flagField(attribute) {
  const input = make('input', { type: 'checkbox', name: attribute.name });
  byId('flags').append(make('label', { class: 'check' }, input, caption(attribute)));
  return {
    read: () => (input.checked ? '' : null),
    show: (value) => (input.checked = value !== null),
  };
}

function controlsField(controls) {
  const inputs = controls.map((value) => make('input', { type: 'checkbox', name: 'controls', value }));
  byId('controls').append(...inputs.map((input) => make('label', { class: 'chip' }, input, input.value)));
  return {
    read() {
      const words = inputs.filter(({ checked }) => checked).map(({ value }) => value);
      return words.length === controls.length ? null : words.join(' ') || 'none';
    },
    show(value) {
      for (const input of inputs) input.checked = value?.split(' ').includes(input.value) ?? true;
    },
  };
}

/** Adds the fields to the page, and returns them by name. */
export function addFields({ attributes, controls }) {
  function fieldOf(attribute) {
    if (attribute.name === 'controls') return controlsField(controls);
    return attribute.type.text === 'boolean' ? flagField(attribute) : valueField(attribute);
  }
  return new Map(attributes.map((attribute) => [attribute.name, fieldOf(attribute)]));
}
