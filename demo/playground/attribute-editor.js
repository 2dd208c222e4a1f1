// Keeps the fields, the table's attributes and the player's own settings in step.
import { byId, make } from '../dom.js';
import { addFields } from './attribute-fields.js';
import { forgetPlayer, playerChoices } from './player-choices.js';
import { currentTable, stage, work } from './stage.js';

/** As attributes these would take the theme's own felt and back out of Settings, so only the snippet copies them. */
const LOOKS = ['felt', 'card-back'];

function setAttribute(name, value) {
  if (value === null) currentTable().removeAttribute(name);
  else currentTable().setAttribute(name, value);
}

export function connectAttributes(manifest) {
  const form = byId('attributes');
  const fields = addFields(manifest);
  /** The `value` and `message` of each field that the table has refused, by name. */
  const faults = new Map(work.read().faults);
  const choices = () => playerChoices(manifest.attributes);

  function showFaults() {
    byId('attribute-fault').replaceChildren(
      ...[...faults.values()].map(({ message }) => make('p', {}, message)),
    );
    for (const input of form.elements) input.ariaInvalid = faults.has(input.name) ? 'true' : null;
    work.update({ faults: [...faults] });
  }

  function assign(name, value) {
    setAttribute(name, value);
    fields.get(name).show(value);
    faults.delete(name);
  }

  function adoptChoices() {
    for (const [name, value] of choices()) {
      if (LOOKS.includes(name)) fields.get(name).show(value);
      else assign(name, value);
    }
    showFaults();
  }

  /** A refused value stays in its field, and out of the table and the snippet. */
  async function apply(name) {
    const table = currentTable();
    const value = fields.get(name).read();
    function refuse({ detail: { code, message } }) {
      if (code !== 'bad-option' && code !== 'bad-deal') return;
      faults.set(name, { value, message });
      setAttribute(name, null);
    }
    assign(name, value);
    table.addEventListener('klondike-error', refuse);
    await table.updateComplete;
    table.removeEventListener('klondike-error', refuse);
    if (choices().some(([chosen]) => chosen === name)) {
      for (const look of LOOKS) setAttribute(look, fields.get(look).read());
      forgetPlayer(choices());
    } else adoptChoices();
    showFaults();
  }

  async function reset() {
    for (const name of fields.keys()) assign(name, null);
    showFaults();
    await currentTable().updateComplete;
    forgetPlayer(choices());
  }

  for (const [name, { show }] of fields) show(faults.get(name)?.value ?? currentTable().getAttribute(name));
  showFaults();
  form.addEventListener('change', ({ target }) => apply(target.name));
  byId('reset-attributes').addEventListener('click', reset);
  stage.addEventListener('klondike-settings', adoptChoices);
}
