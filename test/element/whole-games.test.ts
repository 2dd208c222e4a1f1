import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/index.js';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { click, devTools, drag, finger, press, tap } from '../support/input.js';
import { isLongRun } from '../support/long.js';
import { mount, until } from '../support/table.js';

const shortest = (draw) =>
  wonGames.filter((game) => game.draw === draw).sort((a, b) => a.moves.length - b.moves.length)[0];

/** Drawing the animations is most of a game's cost, so only the long run has them. */
const duration = isLongRun ? '' : '0s';

/** Real input is slow, so outside the long run the player makes one move in seven, and the host the others. */
const isPlayers = (index) => isLongRun || index % 7 === 0;

/** Plays a recorded game with `makeMove` until auto-complete, if it is on, takes over. */
async function win({ deal, draw, moves }, makeMove, attributes = {}, style = {}) {
  const clock = fakeClock();
  const table = await mount({ deal, draw, ...attributes }, { duration, ...style });
  for (const [index, move] of moves.entries()) {
    if (table.is('auto-playing')) break;
    await (isPlayers(index) ? makeMove(table, move, index) : table.play(move));
    await table.el.updateComplete;
    expect(table.game.history[index], `move ${index}, after "${table.said}"`).to.deep.equal(move);
  }
  await clock.tickUntil(() => table.is('won'));
  await until(() => table.dialog);
  table.expectShown();
  expect(table.heard('win')).to.have.length(1);
  expect(table.heard('error')).to.deep.equal([]);
  return table;
}

describe('a whole game', () => {
  it('is won by clicks, and the page hears all of it', async () => {
    const recorded = shortest(1);
    const table = await win(
      recorded,
      async (table, move) => {
        if (move === 'draw') return click(table.pile('stock'));
        await click(table.card(move.card));
        await click(table.target(move));
      },
      { 'no-auto-complete': '' },
    );
    const count = recorded.moves.length;
    const moves = table.heard('move');
    expect(moves.map(({ move }) => move)).to.deep.equal(recorded.moves);
    expect(moves.map(({ source, moveCount }) => [source, moveCount])).to.deep.equal(
      moves.map((_, index) => [isPlayers(index) ? 'player' : 'host', index + 1]),
    );
    expect(table.heard('before-move')).to.have.length(moves.filter((_, index) => isPlayers(index)).length);
    expect(table.types.slice(-3)).to.deep.equal(['move', 'score', 'win']);
    table.heard('score').reduce((last, { score, previous }) => {
      expect(previous).to.equal(last).and.not.equal(score);
      return score;
    }, 0);

    const [won] = table.heard('win');
    const time = 300 - Math.floor(won.elapsedMs / 2000);
    expect(won.breakdown).to.deep.equal({ cards: 520, time, moves: 300 - count });
    expect(won.score).to.equal(520 + time + 300 - count);
    expect(won.aids).to.deep.equal({ undos: 0, hints: 0, restarts: 0, assisted: false });
    expect(JSON.parse(JSON.stringify(won))).to.deep.equal(won);
    expect(KlondikeGame.fromJSON(won.saved)).to.include({ status: 'won', score: won.score });

    const rows = table.all('[part~=win-dialog] dd').map((cell) => cell.textContent);
    const parts = [520, time, 300 - count].map(String);
    expect(rows).to.deep.equal([String(won.score), table.readout('time'), String(count), ...parts]);
    expect(table.button('undo').disabled).to.be.true;
  });

  it('is won by dragging, and finished by auto-complete', async () => {
    const table = await win(shortest(3), (table, move) =>
      move === 'draw' ? click(table.pile('stock')) : drag(table.card(move.card), table.target(move)),
    );
    expect(table.heard('move').at(-1).source).to.equal('auto');
  });

  it('is won by touch on a phone, with drags and taps in turn', async () => {
    await devTools('Emulation.setTouchEmulationEnabled', { enabled: true });
    const makeMove = async (table, move, index) => {
      if (move === 'draw') return tap(table.pile('stock'));
      if (index % 2) return drag(table.card(move.card), table.target(move), finger);
      await tap(table.card(move.card));
      await tap(table.target(move));
    };
    await win(shortest(3), makeMove, {}, { width: 390, height: 750 }).finally(() =>
      devTools('Emulation.setTouchEmulationEnabled', { enabled: false }),
    );
  });

  it('is won by keyboard alone, going by the names that a screen reader gets', async () => {
    const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
    const SUITS = { C: 'Clubs', D: 'Diamonds', H: 'Hearts', S: 'Spades' };
    const makeMove = async (table, move, index) => {
      const pressUntil = async (key, found) => {
        for (let presses = 0; !found(table.focused); presses++) {
          expect(presses, `presses of ${key}`).to.be.below(20);
          await press(key);
        }
      };
      if (!index) await pressUntil('Tab', (focused) => focused?.closest('[role=toolbar]'));
      if (move === 'draw') return press('d');
      const from = table.card(move.card).closest('[data-pile]');
      const name = `${RANKS[move.card[0]] ?? move.card[0]} of ${SUITS[move.card[1]]}`;
      await pressUntil('ArrowRight', (focused) => from.contains(focused));
      await press('End');
      await pressUntil('ArrowUp', (focused) => focused.ariaLabel.startsWith(name));
      if (move.to === 'foundation') await press('f');
      else await press('Enter', String(Number(move.to.at(-1)) + 1), 'Space');
      await table.el.updateComplete;
      expect(table.said).to.contain(`Moved ${name}`);
    };
    const table = await win(shortest(3), makeMove);
    expect(table.all('[aria-live] p').at(-1).textContent.trim()).to.match(
      /^Moved King of \w+ to \w+ foundation\. You won! Score: [\d,]+\. Time: \d+:\d\d\. Moves: \d+\.$/,
    );
    expect(table.focused).to.equal(table.dialogTitle);
  });
});
