import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { DECK } from '../../src/core/cards.js';
import { KlondikeError, KlondikeGame } from '../../src/core/index.js';
import { formatGame, parseGame } from '../../src/notation/index.js';
import { readGame } from '../../src/notation/read.js';
import { isLongRun } from '../support/long.js';

const CLEAN = 'Deal: 14\nDraw: 1\nMoves: 7S-8D D*3';
const essence = (game) => [game.deal, game.rules, game.history, game.position, game.recyclesLeft];

function errorOf(read, text) {
  try {
    read(text);
  } catch (error) {
    expect(error).to.be.instanceOf(KlondikeError);
    return `${error.code} ${error.message}`;
  }
  return 'no error';
}

const playAtRandom = (game, choices) => {
  for (const choice of choices) {
    const moves = game.legalMoves();
    if (moves.length) game.play(moves[choice % moves.length]);
  }
  return game;
};

const choices = fc.array(fc.nat(), { maxLength: 80, size: 'max' });
const rules = fc.record({
  draw: fc.constantFrom(1, 3),
  passes: fc.constantFrom(1, 2, 3, 'unlimited'),
  scoring: fc.constantFrom('classic', 'windows', 'vegas', 'none'),
  undoLimit: fc.constantFrom(0, 20, 'unlimited'),
});
const deal = fc.oneof(fc.integer({ min: 1 }), fc.shuffledSubarray([...DECK], { minLength: 52 }));
const games = fc
  .tuple(deal, rules, fc.option(choices, { freq: 2 }), choices)
  .map(([deal, rules, before, moves]) => {
    const position = before && playAtRandom(new KlondikeGame({ deal }), before).position;
    return playAtRandom(new KlondikeGame({ ...rules, ...(position ? { position } : { deal }) }), moves);
  });

describe('formatGame', () => {
  it('writes the deal, the rules that are not the usual ones, and the moves', () => {
    expect(formatGame(parseGame(CLEAN))).to.equal(CLEAN);
    expect(formatGame(new KlondikeGame({ deal: 5, draw: 3, scoring: 'vegas', undoLimit: 0 }))).to.equal(
      'Deal: 5\nDraw: 3\nPasses: 3\nScoring: vegas\nUndo limit: 0',
    );
  });

  it('writes a position with its top cards last, and the passes that it has left', () => {
    const text = [
      '2: (KD JS) QH',
      '3: KS',
      'Stock: QS',
      'Waste: KH',
      'Foundations: KC QD JH TS',
      'Draw: 1',
      'Passes: 2',
      'Moves: KH-1 QH-KS JS-F D*2',
    ].join('\n');
    const game = parseGame(text);
    expect([game.position.tableau[2].up, game.recyclesLeft]).to.deep.equal([['KS', 'QH'], 0]);
    expect(formatGame(game)).to.equal(text);
  });

  it('leaves out the moves that were undone', () => {
    const game = parseGame(CLEAN);
    game.undo();
    expect(formatGame(game)).to.match(/7S-8D D\*2$/);
  });

  it('is read back as the same game, also with its lines joined', () => {
    const check = (game) => {
      const text = formatGame(game);
      expect(essence(parseGame(text))).to.deep.equal(essence(game));
      expect(formatGame(parseGame(text.replaceAll('\n', ' ')))).to.equal(text);
    };
    fc.assert(fc.property(games, check), { seed: 21, numRuns: isLongRun ? 1000 : 60 });
  });
});

describe('parseGame', () => {
  it('gives a game whose clock is stopped at zero', () => {
    expect(parseGame(CLEAN)).to.include({ elapsedMs: 0, clockRunning: false, moveCount: 4 });
  });

  for (const [name, text] of Object.entries({
    'lower case': CLEAN.toLowerCase(),
    'Windows line ends and a byte order mark': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`,
    'suit signs, as emoji too': 'Deal: 14\nMoves: 7♠️-8 ♦️ D×3',
    'a word processor’s dashes and spaces': 'Deal\u00a0: 14\vMoves\u202f: 7S – 8D, D * 3',
    'an arrow': 'Deal: #14\nMoves: 7S -> 8D; D D\nD',
    'a Markdown fence among prose': `Look at this: I lost!\n\`\`\`text\n${CLEAN}\n\`\`\`\nAny ideas?`,
    'inline code': `\`${CLEAN.replaceAll('\n', ' ')}\``,
    'a quotation': CLEAN.replace(/^/gm, '> > '),
    'a list with bold labels': '- **Deal:** 14\n- **Moves**: 7S-8D D3',
    'full-width letters': 'Ｄｅａｌ：１４\nＭｏｖｅｓ：７Ｓ－８Ｄ\u3000Ｄ＊３',
    'comments and a heading': '# My game\nDeal: 14 {From\nMoves: here}\nMoves: 7S-8D{good}D*3',
    'sentences above it': `Hi,\n\nDeal 14\nAs you see, I lost this deal:\nhttps://example.com/a :(\n\n${CLEAN}`,
    'sentences below it': `${CLEAN}\nAs I said: any ideas?\n\nWas 7S-8D wrong?\nAl`,
    'a reply with a signature': `On Friday at 9:41, Al wrote:\n${CLEAN}\nThanks\n-- \nAl\nTel: 555 0100`,
    'full stops': 'Deal: 14.\nMoves: 7♠-8♦! D*3 {Three draws}.',
    'Markdown’s escapes': 'Deal: 14\\\nMoves: 7S\\-8D \\{good\\} D\\*3',
    'a value on a line of its own': 'Deal: 14\nMoves: 7S-8D D*3\nScoring:\nclassic',
    'line breaks that a field has dropped': CLEAN.replaceAll('\n', ''),
  })) {
    it(`reads ${name}`, () => expect(formatGame(parseGame(text))).to.equal(CLEAN));
  }

  it('needs all 52 cards', () => {
    expect(errorOf(parseGame, '1: KS\n2: (??) QH')).to.contain(
      'Line 2, "??": to be played, a game needs all 52',
    );
    expect(errorOf(parseGame, 'Foundations: KC KD KH QS')).to.match(/^bad-position .*missing: KS/);
  });
});

describe('readGame', () => {
  it('keeps each comment as text, with the move before it', () => {
    const { steps } = readGame(
      '{Start} Deal: 14\nMoves: {here.} 7S-8D {<b>１ &\n  ♠ – *</b>} D*2 {Two} {draws}',
    );
    expect(steps.map(({ comment }) => comment)).to.deep.equal([
      'Start here.',
      '<b>１ & ♠ – *</b>',
      '',
      'Two draws',
    ]);
  });

  it('plays around cards that are missing or unknown', () => {
    const { steps } = readGame(
      '1: (??*2) 10h\n2: (??2) JS\n3: -\nStock: 2C ??\nFoundations: AC\nMoves: TH-JS D*2 2C-AC',
    );
    expect(steps.at(-1).position.tableau[1].up).to.deep.equal(['JS', 'TH']);
    expect(steps.at(-1).position.foundations.C).to.deep.equal(['AC', '2C']);
  });

  for (const [text, expected] of [
    [
      '1: 7S\n2: 8C\nMoves:\n7S-8C',
      'illegal-move Line 4, "7S-8C": 7S cannot go on 8C in column 2. A column is built',
    ],
    ['1: 7S\nMoves: 7S-3', 'only a King fills the empty column 3, not 7S.'],
    ['1: 7S\nMoves: 7S-F', '7S is not the next card for its foundation.'],
    ['1: 7S\n2: 8D 7C\nMoves: 7S-8D', '8D is not the top card of a column.'],
    ['1: (7S) 2C\n2: 8D\nMoves: 7S-8D', '7S is not face up on the table.'],
    ['1: (??) AS\n2: 5D\nMoves: AS-F 5D-1', '5D cannot go on an unknown card in column 1.'],
    ['Stock: AS\nPasses: 1\nMoves: D*2', 'Line 3, "D*2": no pass through the stock is left.'],
    ['Deal: 14\nMoves: 7S-8', 'Line 2, "7S-8": this is not a move'],
    ['Deal: 14\nMoves: D*0', 'Line 2, "D*0": this is not a move'],
    ['Deal: 14\nDrw: 3', 'bad-deal Line 2, "Drw:": the labels are'],
    ['Deal: 14\nDraw: 2', 'bad-option Line 2, "2": draw must be 1 or 3'],
    ['Deal: 14\nDeal: 15', 'Line 2, "Deal:": this label is there twice.'],
    ['Deal: 1.400', 'bad-deal Line 1, "1.400"'],
    ['Deal: 14\n1: KS', 'Line 2, "1:": give a deal or its piles, not both.'],
    ['Hello', 'A game needs "Deal:"'],
    ['Hello\nDraw 3\nDeal: 14', 'Line 2, "Draw": a game begins with a label'],
    ['Drw: 3\nDeal: 14', 'Line 1, "Drw:": the labels are'],
    ['Scorng: vegas\nDeal: 14', 'Line 1, "Scorng:": the labels are'],
    ['Column 1: KS\n2: QH', 'Line 1, "Column": a game begins with a label'],
    ['1: KS\nMoves KS-2', 'Line 2, "Moves": this is not a card'],
    ['Deal: 14\nMoves: D\nand then\n7S-8D', 'Line 3, "and": this is not a move'],
    ['Deal: 14\nMoves: D\n--\n7S-8D', 'Line 3, "-": this is not a move'],
    ['Deal: 14\nMoves: D\n7X-8D', 'Line 3, "7X-8D": this is not a move'],
    ['Stock: 2C ... 5D', '"...": this is not a card'],
    ['Deal: 14\n\n{oops', 'Line 3, "{": this comment is never closed.'],
    ['1: 3S\nFoundations: 4S', 'bad-position Line 1, "3S": 3S is on the table twice.'],
    ['1: 9S 3D', '3D cannot lie on 9S.'],
    ['1: 9S (3D)', 'a face-down card cannot lie on 9S.'],
    ['1: (9S 3D', 'Line 1, "(": this bracket is never closed.'],
    ['1: (??*7) 3D', 'at most 6 cards face down.'],
    ['Stock: ??*24\nWaste: 1S', 'Line 2, "1S": this is not a card'],
    ['Stock: ??*24\nWaste: AS', 'Line 2, "AS": the stock and the waste hold at most 24'],
    ['', 'A game needs "Deal:"'],
    ['Deal: 14\nMoves: 7S-F D*10000', 'too-large Line 2, "D*10000": a game has at most 10000 moves.'],
    ['?'.repeat(100_001), 'too-large A game has at most 100000 characters, not 100001.'],
    [14, 'bad-option A game must be text, not 14.'],
  ]) {
    it(`says: ${expected}`, () => expect(errorOf(readGame, text)).to.contain(expected));
  }

  it('answers any damaged text with a game that can be written again, or with an error of ours', () => {
    const pieces = [
      ...'{}()?*-:#>\n\r 0189DFTS♥\u0301\ud800',
      '```',
      'Moves:',
      'Stock:',
      '3:',
      '??',
      'KS',
      '__proto__:',
    ];
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', ...pieces)), { maxLength: 4 });
    const check = (game, changes) => {
      const text = changes.reduce((text, [place, length, piece]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + piece + text.slice(at + length);
      }, formatGame(game));
      if (errorOf(parseGame, text) !== 'no error') return;
      expect(essence(parseGame(formatGame(parseGame(text))))).to.deep.equal(essence(parseGame(text)));
    };
    fc.assert(fc.property(games, edits, check), { seed: 21, numRuns: isLongRun ? 2000 : 150 });
  });
});
