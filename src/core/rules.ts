import { refuse } from './errors.js';
import { isCount } from './values.js';

export type Scoring = 'classic' | 'windows' | 'vegas' | 'none';

export interface Rules {
  /** How many cards a draw turns (default 1). */
  readonly draw: 1 | 3;
  /**
   * How many passes through the stock are allowed (default unlimited, or as many as `draw` under `vegas`).
   */
  readonly passes: number | 'unlimited';
  /** The default is `classic`. */
  readonly scoring: Scoring;
  /** How many moves in a row can be undone, with 0 for no undo (default 20). */
  readonly undoLimit: number | 'unlimited';
}

export const SCORINGS: readonly Scoring[] = ['classic', 'windows', 'vegas', 'none'];

const VALIDATORS: Record<keyof Rules, [isValid: (value: unknown) => boolean, expected: string]> = {
  draw: [(value) => value === 1 || value === 3, '1 or 3'],
  passes: [(value) => value === 'unlimited' || isCount(value, 1), 'a whole number from 1, or "unlimited"'],
  scoring: [(value) => SCORINGS.includes(value as Scoring), `one of ${SCORINGS.join(', ')}`],
  undoLimit: [(value) => value === 'unlimited' || isCount(value), 'a whole number from 0, or "unlimited"'],
};

export const RULE_NAMES = Object.keys(VALIDATORS) as readonly (keyof Rules)[];

/** Validates the value of one rule. */
export function readRule<Name extends keyof Rules>(name: Name, value: unknown): Rules[Name] {
  const [isValid, expected] = VALIDATORS[name];
  if (!isValid(value)) refuse(name, expected, value);
  return value as Rules[Name];
}

/** Validates the rules that are given, and fills in defaults for the others. */
export function readRules(given: Partial<Record<keyof Rules, unknown>>): Rules {
  const { draw = 1, scoring = 'classic', undoLimit = 20 } = given;
  const { passes = scoring === 'vegas' ? draw : 'unlimited' } = given;
  return Object.freeze({
    draw: readRule('draw', draw),
    passes: readRule('passes', passes),
    scoring: readRule('scoring', scoring),
    undoLimit: readRule('undoLimit', undoLimit),
  });
}

/** A limit as a number that can be compared and subtracted from. */
export const asNumber = (limit: number | 'unlimited'): number => (limit === 'unlimited' ? Infinity : limit);
