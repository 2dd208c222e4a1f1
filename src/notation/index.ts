/** Games as text. */
import { KlondikeError, refuse } from '../core/errors.js';
import { KlondikeGame, startOf } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Position } from '../core/position.js';
import { readRules, type Rules } from '../core/rules.js';
import { readFields, TextError } from './fields.js';
import { formatCardMove } from './moves.js';
import { UNKNOWN } from './piles.js';
import { MAX_MOVES, readGame } from './read.js';

const LINE_LENGTH = 72;

function ruleLines({ draw, passes, scoring, undoLimit }: Rules): string[] {
  const usual = readRules({});
  return [
    `Draw: ${draw}`,
    passes === usual.passes && scoring !== 'vegas' ? '' : `Passes: ${passes}`,
    scoring === usual.scoring ? '' : `Scoring: ${scoring}`,
    undoLimit === usual.undoLimit ? '' : `Undo limit: ${undoLimit}`,
  ];
}

function pileLines({ tableau, stock, waste, foundations }: Position): string[] {
  const line = (label: string | number, words: readonly string[]) =>
    words.length ? `${label}: ${words.join(' ')}` : '';
  const tops = Object.values(foundations).flatMap((cards) => cards.slice(-1));
  return [
    ...tableau.map(({ down, up }, index) =>
      line(index + 1, down.length ? [`(${down.join(' ')})`, ...up] : up),
    ),
    line('Stock', stock),
    line('Waste', waste),
    line('Foundations', tops),
  ];
}

/** Plays the moves on `game`, because a move is written with the card that it lands on. */
function moveLines(game: KlondikeGame, moves: readonly Move[]): string[] {
  const words: string[] = [];
  let draws = 0;
  for (const move of moves) {
    draws = move === 'draw' ? draws + 1 : 0;
    if (draws > 1) words[words.length - 1] = `D*${draws}`;
    else words.push(move === 'draw' ? 'D' : formatCardMove(game.position, move));
    game.play(move);
  }
  const lines = moves.length ? ['Moves:'] : [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (longer.length > LINE_LENGTH) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** The game's start, rules and `history` as text. */
export function formatGame(game: Pick<KlondikeGame, 'toJSON' | 'moveCount'>): string {
  if (typeof game?.toJSON !== 'function') refuse('The game', 'a KlondikeGame', game);
  if (game.moveCount > MAX_MOVES)
    throw new KlondikeError(
      'too-large',
      `A game as text has at most ${MAX_MOVES} moves, not ${game.moveCount}.`,
    );
  const { start, moves } = startOf(game);
  const cards = start.deal ? [`Deal: ${[start.deal].flat().join(' ')}`] : pileLines(start.position);
  return [...cards, ...ruleLines(start.rules), ...moveLines(start, moves)].filter(Boolean).join('\n');
}

/** The game that a text describes, with its moves played and its clock stopped. It needs all 52 cards. */
export function parseGame(text: string): KlondikeGame {
  const { deal, rules, steps } = readGame(text);
  const unknown = readFields(text)
    .fields.flatMap(({ words }) => words)
    .find((word) => word.text.startsWith(UNKNOWN));
  if (unknown) throw new TextError('bad-position', unknown, 'to be played, a game needs all 52 cards.');
  const game = new KlondikeGame({
    ...rules,
    ...(deal ? { deal } : { position: steps[0]!.position }),
    now: () => 0,
  });
  for (const { effect } of steps.slice(1)) game.play(effect!.move);
  return KlondikeGame.fromJSON(game.toJSON());
}
