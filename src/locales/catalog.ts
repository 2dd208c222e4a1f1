import type { Messages } from './messages.js';

/** The languages that load on demand, by their primary language subtag. */
export const CATALOG = new Map<string, () => Promise<{ messages: Messages }>>([]);

export const isRightToLeft = (locale: string): boolean => /^ar\b/.test(locale);
