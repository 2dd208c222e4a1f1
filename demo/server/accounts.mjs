import { createHash } from 'node:crypto';
import { accountKey } from '../names.js';
import { readName } from './names.mjs';
import { Refusal } from './refusal.mjs';

const MOST_ACCOUNTS = 500;

/** Ten years of daily play, with fifty unfinished games, take under a third of this. */
export const MOST_RECORD_BYTES = 500_000;

const etagOf = (text = '') => `"${createHash('sha256').update(text).digest('base64url')}"`;

/** The portal's accounts, in memory. Each is a name, without a password, and the text that the table stores. */
export class Accounts {
  #records = new Map();

  /** Gives the name as it is shown, and the id that all its spellings share. */
  async signIn(typed) {
    const name = readName(typed);
    const key = await accountKey(name);
    this.#checkRoom(key);
    return { name, key, isNew: !this.#records.has(key) };
  }

  /** An account with no text has an ETag too, so that two first writes cannot overwrite each other. */
  read(key) {
    const text = this.#records.get(key);
    return { text, etag: etagOf(text) };
  }

  write(key, text, ifMatch) {
    if (!ifMatch)
      throw new Refusal(428, 'no-condition', 'A write needs If-Match, with the ETag of the last read.');
    if (ifMatch !== this.read(key).etag)
      throw new Refusal(412, 'changed', 'The record has changed since it was read.');
    this.#checkRoom(key);
    this.#records.set(key, text);
  }

  /** No account gives way to a new one, as its table would take the missing record for an erased one. */
  #checkRoom(key) {
    if (this.#records.size >= MOST_ACCOUNTS && !this.#records.has(key))
      throw new Refusal(507, 'full', `The demo has room for ${MOST_ACCOUNTS} accounts, and all are taken.`);
  }
}
