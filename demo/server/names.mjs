// The check of players' names. They stay text: escaping is the job of whatever shows them.
import { tidyName } from '../names.js';
import { Refusal } from './refusal.mjs';

const MOST_CHARACTERS = 30;
/** One character can carry any number of accents, so the length of the string has a bound too. */
const MOST_CODE_UNITS = 150;

const refuse = (message) => new Refusal(422, 'bad-name', message);

/** The name as it is listed. */
export function readName(typed) {
  const name = typeof typed === 'string' ? tidyName(typed) : '';
  if (!name) throw refuse('Type a name.');
  if (name.length > MOST_CODE_UNITS || [...new Intl.Segmenter().segment(name)].length > MOST_CHARACTERS)
    throw refuse(`That name is too long. It can have up to ${MOST_CHARACTERS} characters.`);
  return name;
}
