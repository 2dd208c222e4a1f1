import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/index.js';
import {
  draws,
  expectRefusal,
  home,
  MIDGAME,
  onto,
  playAll,
  positionOf,
  reload,
  snapshot,
  stillGame,
  timedGame,
  WIN,
  wonGame,
} from './support.js';

const format1 = await (await fetch(new URL('fixtures/saved-game-1.json', import.meta.url))).text();
const saved = JSON.parse(format1);
const load = (save) => KlondikeGame.fromJSON(save, { now: () => 0 });

describe('a saved game', () => {
  it('is plain JSON of version 1', () => {
    const save = playAll(stillGame(), draws(2)).toJSON();
    expect(save.version).to.equal(1);
    expect(JSON.parse(JSON.stringify(save))).to.deep.equal(save);
  });

  it('opens whole from the stored sample of format 1', () => {
    const game = load(format1);
    expect(game).to.deep.include({
      deal: 1,
      rules: { draw: 3, passes: 3, scoring: 'windows', undoLimit: 5 },
      aids: { undos: 2, hints: 3, restarts: 1, assisted: true },
      status: 'playing',
      elapsedMs: 83_250,
      moveCount: 18,
      pass: 1,
      score: 125 - 16,
    });
    expect(game.position).to.deep.equal(
      positionOf({
        stock: '6H 2H 9C 6S TC 8C 3D 6C QS 8D 8S 6D 7D JH 2C',
        waste: '7S 4S TH 8H',
        columns: [
          'QH JS TD',
          '7H | TS 9D',
          '5D 9S | 5C 4D 3C',
          'JC KC | KH',
          '9H KD QC | KS QD',
          '2D | 5H 4C 3H',
          'JD 7C | 5S 4H',
        ],
      }),
    );
    expect(game.history.slice(-3)).to.deep.equal([onto('TD', 0), home('3S'), 'draw']);
    while (game.canRedo) game.redo();
    expect(game.history.slice(18)).to.deep.equal(draws(2));
    while (game.canUndo) game.undo();
    expect(game.moveCount).to.equal(15);
  });

  it('loads from an object, or from text as an editor leaves it', () => {
    const edited = `\ufeff${format1.replaceAll('\n', '\r\n')}`;
    expect(snapshot(load(saved))).to.deep.equal(snapshot(load(edited)));
  });

  it('keeps an unplayed game ready', () => {
    expect(reload(stillGame()).status).to.equal('ready');
  });

  it('goes on with its clock from the next move', () => {
    const { now, wait } = timedGame();
    const game = KlondikeGame.fromJSON(saved, { now });
    wait(60_000);
    expect(game.elapsedMs).to.equal(83_250);
    game.play('draw');
    wait(750);
    expect(game.elapsedMs).to.equal(84_000);
  });

  it('proves a win, with its score', () => {
    const { game, wait } = timedGame({ deal: WIN.deal });
    game.play(WIN.moves[0]);
    wait(100_000);
    playAll(game, WIN.moves.slice(1));
    const score = 520 + 250 + 300 - WIN.moves.length;
    expect(reload(game)).to.deep.include({ deal: game.deal, status: 'won', score, canUndo: false });
  });

  it('cannot claim a win or a score that its moves do not give', () => {
    const claimed = load({ ...saved, status: 'won', score: 9_999, position: positionOf({}) });
    expect(snapshot(claimed)).to.deep.equal(snapshot(load(saved)));
    expectRefusal(() => load({ ...wonGame().toJSON(), start: { deal: 1 } }), 'bad-save', 'Illegal move');
  });

  it('is refused if it is no saved game', () => {
    for (const save of [undefined, null, 1, [], {}, '', 'null', '<html>', format1.slice(0, 90)]) {
      expectRefusal(() => load(save), 'bad-save');
    }
  });

  for (const field of Object.keys(saved)) {
    it(`is refused without its ${field}, which the error names`, () => {
      expectRefusal(() => load({ ...saved, [field]: undefined }), 'bad-save', field);
    });
  }

  const damaged = [
    ['version 0', { version: 0 }, 'version'],
    ['a bad deal', { start: { deal: -1 } }, '-1'],
    ['a bad position', { start: { position: { ...MIDGAME, waste: [] } } }, '9D'],
    ['a bad rule', { rules: { ...saved.rules, draw: 2 } }, 'draw'],
    ['a missing rule', { rules: { ...saved.rules, scoring: undefined } }, 'rules'],
    ['an unreadable move', { moves: `${saved.moves} AS9` }, 'AS9'],
    ['an illegal move among those to redo', { moves: saved.moves.replace(/\S+$/, 'KSf') }, 'KS'],
    ['more moves counted than made', { moveCount: 999 }, 'moveCount'],
    ['more undos than its rules allow', { undoDepth: 4 }, 'undoDepth'],
    ['negative time', { elapsedMs: -1 }, 'elapsedMs'],
    ['negative aids', { aids: { ...saved.aids, hints: -1 } }, 'aids'],
  ];
  for (const [fault, fields, cause] of damaged) {
    it(`is refused for ${fault}`, () => {
      expectRefusal(() => load({ ...saved, ...fields }), 'bad-save', cause);
    });
  }

  it('is told apart from a damaged one when it is newer', () => {
    expectRefusal(() => load({ version: 2 }), 'newer-save', '2');
  });

  it('may be 8 MB of text, and is refused unread beyond that', () => {
    expect(load(format1.padEnd(8_000_000)).deal).to.equal(1);
    expectRefusal(() => load('?'.repeat(8_400_000)), 'too-large', '8 MB');
    expectRefusal(() => load('♠'.repeat(2_800_000)), 'too-large', '8 MB');
    expectRefusal(() => load({ version: 1, moves: '?'.repeat(8_400_000) }), 'too-large', '8 MB');
  });

  it('may have 100,000 moves, and is refused unplayed beyond that', () => {
    const start = playAll(stillGame({ position: positionOf({ stock: 'KS' }) }), ['draw']).toJSON();
    const withMoves = (word, moveCount) => ({
      ...start,
      moves: Array(moveCount).fill(word).join(' '),
      moveCount,
    });
    expect(load(withMoves('-', 100_000)).moveCount).to.equal(100_000);
    expectRefusal(() => load(withMoves('KSf', 100_001)), 'too-large', '100,000');
  });

  it('blames a bad clock on the options', () => {
    expectRefusal(() => KlondikeGame.fromJSON(saved, { now: 5 }), 'bad-option', 'now');
  });
});
