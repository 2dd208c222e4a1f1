// What the player has chosen in the table's own Settings, which comes before its attributes.
import { currentTable, stage } from './stage.js';

const RULES = ['draw', 'passes', 'scoring', 'undo-limit', 'winnable', 'difficulty'];

/** The name and value of each attribute that the player has overridden. `null` is an absent attribute. */
export function playerChoices(attributes) {
  const table = currentTable();
  const { autoComplete, lang } = table.settings;
  const inForce = { ...table.settings, noAutoComplete: !autoComplete, lang: lang ?? table.lang };
  return attributes
    .map(({ name, fieldName = name, initial }) => ({ name, fieldName, initial }))
    .filter(({ fieldName }) => fieldName in inForce && inForce[fieldName] !== (table[fieldName] ?? null))
    .map(({ name, fieldName, initial }) => {
      const value = inForce[fieldName];
      const isDefault = value === null || String(value) === initial;
      return [name, isDefault ? null : value === true ? '' : String(value)];
    });
}

/** A host cannot take a player's choice back, so this sets up the same table for a new player. */
export function forgetPlayer(choices) {
  const table = currentTable();
  const fresh = table.cloneNode();
  if (!choices.some(([name]) => RULES.includes(name))) fresh.state = table.state;
  // The old table saves as it leaves, and the new one reads as it arrives.
  table.remove();
  if (table.storageKey) localStorage.removeItem(table.storageKey);
  stage.prepend(fresh);
}
