import type { Deal } from './deals.js';
import { KlondikeError, messageOf, quote } from './errors.js';
import type { MoveHistory } from './move-history.js';
import type { Move } from './moves.js';
import { parseMove } from './notation.js';
import type { Position } from './position.js';
import { asNumber, readRules, RULE_NAMES, type Rules } from './rules.js';
import { isJsonOver, isTextOver, isValueOver } from './size.js';
import { isCount, isObject, sameJson } from './values.js';

/** The help that a player has had with a deal, which a restart does not clear. */
export interface Aids {
  readonly undos: number;
  /** Hints, and questions to the solver. */
  readonly hints: number;
  readonly restarts: number;
  /** Whether the solver played or rewound. */
  readonly assisted: boolean;
}

/** A game as plain JSON data, opaque except for `version`. */
export interface SavedGame {
  readonly version: 1;
}

/** A parsed save, without position or score so that both have to be proved by replaying the moves. */
interface GameRecord {
  readonly start: { readonly deal: Deal } | { readonly position: Position };
  readonly rules: Rules;
  /** The moves played, followed by those that can be redone. */
  readonly moves: readonly Move[];
  readonly moveCount: number;
  readonly undoDepth: number;
  readonly begun: boolean;
  readonly elapsedMs: number;
  readonly aids: Aids;
}

/** The parts of a running game from which a save is written. */
interface GameState extends Pick<GameRecord, 'rules' | 'begun' | 'elapsedMs' | 'aids'> {
  readonly deal: Deal | null;
  readonly history: MoveHistory;
}

const VERSION = 1;
const MAX_BYTES = 8_000_000;
export const MAX_MOVES = 100_000;
/** A save has about 100 JSON values, and the rest of this allowance is for fields that a host adds. */
const MAX_VALUES = 50_000;

/** The index of the first move to save, which is 0 whenever possible because only then is the deal kept. */
const firstSavedMove = ({ moveCount, length }: MoveHistory): number =>
  moveCount <= MAX_MOVES ? 0 : Math.min(length - MAX_MOVES, moveCount - MAX_MOVES / 2);

/** Caps a count at the largest that `readSave` accepts. */
const capped = (count: number): number => Math.min(count, Number.MAX_SAFE_INTEGER);

/** Writes a game of over `MAX_MOVES` as one that began from a later position, so that it can be read back. */
export function writeSave({ deal, rules, history, begun, elapsedMs, aids }: GameState): SavedGame {
  const first = firstSavedMove(history);
  const { position, pass } = history.snapshotAfter(first);
  const moveCount = history.moveCount - first;
  const save = {
    version: VERSION,
    start:
      deal && !first
        ? { deal: typeof deal === 'number' ? deal : [...deal] }
        : { position: JSON.parse(JSON.stringify(position)) as Position },
    rules: { ...rules, passes: rules.passes === 'unlimited' ? rules.passes : rules.passes - (pass - 1) },
    moves: history.notation(first, Math.min(first + MAX_MOVES, history.length)),
    moveCount,
    undoDepth: Math.min(history.undoDepth, moveCount),
    begun,
    elapsedMs: capped(elapsedMs),
    aids: { ...aids, undos: capped(aids.undos), hints: capped(aids.hints), restarts: capped(aids.restarts) },
  } as const;
  return save;
}

/** Whether two saved games are at the same point, whatever their clocks say. */
export const equalsIgnoringClock = (a: SavedGame, b: SavedGame): boolean =>
  sameJson({ ...a, elapsedMs: 0 }, { ...b, elapsedMs: 0 });

function check(holds: boolean, field: string): asserts holds {
  if (!holds) throw new Error(`"${field}" is missing or wrong.`);
}

function checkSize(saved: unknown): void {
  const isOver =
    typeof saved === 'string'
      ? isTextOver(saved, MAX_BYTES) || isJsonOver(saved, MAX_VALUES)
      : isValueOver(saved, MAX_VALUES, MAX_BYTES);
  if (isOver) throw new KlondikeError('too-large', 'The saved game is over 8 MB or 50,000 JSON values.');
}

function readRecord(saved: unknown): GameRecord {
  checkSize(saved);
  if (typeof saved === 'string') saved = JSON.parse(saved.trim());
  if (!isObject(saved)) throw new Error(`${quote(saved)} is not an object.`);
  const { version, start, rules, moves, moveCount, undoDepth, begun, elapsedMs, aids } = saved;
  if (isCount(version, VERSION + 1)) {
    throw new KlondikeError('newer-save', `The game was saved in format ${version}, by a newer release.`);
  }
  check(version === VERSION, 'version');
  check(typeof moves === 'string', 'moves');
  const words = moves ? moves.split(' ', MAX_MOVES + 1) : [];
  if (words.length > MAX_MOVES)
    throw new KlondikeError('too-large', 'The saved game has over 100,000 moves.');
  const checkedMoves = words.map(parseMove);

  check(isObject(start) && !!(start.deal ?? start.position), 'start');
  check(isObject(rules) && RULE_NAMES.every((name) => rules[name] !== undefined), 'rules');
  const checkedRules = readRules(rules);
  check(isCount(moveCount) && moveCount <= words.length, 'moveCount');
  const mostUndos = Math.min(moveCount, asNumber(checkedRules.undoLimit) - (words.length - moveCount));
  check(isCount(undoDepth) && undoDepth <= mostUndos, 'undoDepth');
  check(isCount(elapsedMs), 'elapsedMs');
  check(begun === true || (begun === false && !words.length && !elapsedMs), 'begun');
  check(isObject(aids), 'aids');
  const { undos, hints, restarts, assisted } = aids;
  check(isCount(undos) && isCount(hints) && isCount(restarts) && typeof assisted === 'boolean', 'aids');

  return {
    // The game's constructor checks the deal or position.
    start: { deal: start.deal, position: start.position } as GameRecord['start'],
    rules: checkedRules,
    moves: checkedMoves,
    moveCount,
    undoDepth,
    begun,
    elapsedMs,
    aids: { undos, hints, restarts, assisted },
  };
}

/** Parses a saved game and passes it to `replay`, reporting an error from either as a damaged save. */
export function readSave<Game>(saved: unknown, replay: (record: GameRecord) => Game): Game {
  try {
    return replay(readRecord(saved));
  } catch (error) {
    if (error instanceof KlondikeError && ['too-large', 'newer-save'].includes(error.code)) throw error;
    throw new KlondikeError('bad-save', `The saved game is damaged: ${messageOf(error)}`);
  }
}
