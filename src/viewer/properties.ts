import { KlondikeError, quote, refuse } from '../core/errors.js';
import { isCount } from '../core/values.js';
import { isAbsent, normalize, optional } from '../tags/parsing.js';

export const parseText = optional((value) =>
  typeof value === 'string' ? value : refuse('text', 'text', value),
);

/** A bad value is returned as an error, because a setter must not throw into a framework's render. */
export function parseStep(value: unknown): number | 'last' | KlondikeError {
  const word = isAbsent(value) ? 0 : normalize(value);
  const step = typeof word === 'string' && /^\d+$/.test(word) ? Number(word) : word;
  if (step === 'last' || isCount(step)) return step;
  return new KlondikeError(
    'bad-option',
    `step must be a whole number from 0, or "last", not ${quote(value)}.`,
  );
}
