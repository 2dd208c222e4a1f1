import { isValueOver } from './size.js';

/** The kind of error, of which `storage` and `load` come only from the element. */
export type KlondikeErrorCode =
  | 'illegal-move'
  | 'bad-deal'
  | 'bad-position'
  | 'bad-option'
  | 'bad-save'
  | 'newer-save'
  | 'too-large'
  | 'storage'
  | 'load';

/** An illegal move or bad input, thrown before anything is changed. */
export class KlondikeError extends Error {
  override readonly name = 'KlondikeError';
  readonly code: KlondikeErrorCode;

  constructor(code: KlondikeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const MAX_QUOTED_VALUES = 1000;
const MAX_QUOTED_LENGTH = 10_000;

/** Describes a large value without reading it, because even slicing a string can copy all of it. */
function describeLarge(value: unknown): string {
  if (typeof value === 'string') return `a text of ${value.length} characters`;
  return Array.isArray(value) ? `a list of length ${value.length}` : 'a large object';
}

/** Any value, in a form short enough for an error message. */
export function quote(value: unknown): string {
  let text: string;
  try {
    if (isValueOver(value, MAX_QUOTED_VALUES, MAX_QUOTED_LENGTH)) return describeLarge(value);
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? typeof value);
  } catch {
    text = typeof value;
  }
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Throws the error for a bad option or argument. */
export function refuse(name: string, expected: string, value: unknown): never {
  throw new KlondikeError('bad-option', `${name} must be ${expected}, not ${quote(value)}.`);
}

/** The message of whatever was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : quote(error));
