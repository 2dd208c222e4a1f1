import type { Messages } from './messages.js';

/** The languages that load on demand, by their primary language subtag. */
export const CATALOG = new Map<string, () => Promise<{ messages: Messages }>>([
  ['es', () => import('./es.js')],
  ['fr', () => import('./fr.js')],
  ['de', () => import('./de.js')],
  ['pt', () => import('./pt.js')],
  ['ja', () => import('./ja.js')],
  ['zh', () => import('./zh.js')],
  ['ar', () => import('./ar.js')],
]);

export const isRightToLeft = (locale: string): boolean => /^ar\b/.test(locale);
