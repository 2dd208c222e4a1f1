import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/index.js';
import { solve } from '../../src/solver/index.js';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { doubleClick } from '../support/input.js';
import { DEAD_END, LAST_MOVE, position } from '../support/positions.js';
import { create, home, mount, mountGame, page, toColumn, until } from '../support/table.js';

const { Worker } = window;
afterEach(() => (window.Worker = Worker));

/** Puts `make` in the place of the browser's Worker, and returns the list of those that get made. */
function watchWorkers(make = (url) => new Worker(url)) {
  const made = [];
  window.Worker = function (url) {
    made.push(url);
    return make(url);
  };
  return made;
}

/** A deal that can be won in a single pass, played by drawing alone until it was last winnable three moves ago. */
async function threeDrawsTooFar(rules = {}, attributes = {}) {
  const verdictOf = (game) => solve(game, { maxStates: 20_000, shorten: false }).verdict;
  for (let deal = 1; ; deal++) {
    const game = new KlondikeGame({ deal, passes: 1 });
    while (game.moveCount < 20 && verdictOf(game) === 'winnable') game.play('draw');
    if (!game.moveCount || verdictOf(game) !== 'unwinnable') continue;
    const table = await mountGame({ deal, passes: 1, ...rules }, attributes);
    await table.play(...game.history, 'draw', 'draw');
    return table;
  }
}

async function askSolver(table) {
  await table.click('solver');
  await until(() => table.notice && !table.notice.textContent.includes('Looking'));
  return table.notice.querySelector('p').textContent;
}

describe('hints', () => {
  for (const attributes of [{}, { 'no-worker': '' }]) {
    it(`win the game when followed, ${'no-worker' in attributes ? 'without' : 'in'} a worker`, async () => {
      const workers = watchWorkers();
      const { deal, draw } = wonGames.find((game) => game.draw === 3);
      const table = await mount({ deal, draw, 'no-auto-complete': '', ...attributes });
      while (table.game.status !== 'won') await table.play(await table.el.hint());
      expect(table.game.aids).to.include({ hints: table.game.moveCount, assisted: false });
      expect(table.game.moveCount).to.be.below(200);
      expect(await table.el.hint()).to.be.null;
      expect(workers).to.have.length('no-worker' in attributes ? 0 : 1);
    });
  }

  it('are shown and announced', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    await table.click('hint');
    await until(() => table.find('[part~=hinted]'));
    await table.el.updateComplete;
    expect(table.said).to.contain('Hint: move King of Spades from Column 1 to Spades foundation.');
  });

  it('in a lost game are plain moves that say so, and come to an end', async () => {
    let deal = 1;
    while (solve(new KlondikeGame({ deal, draw: 3 }), { maxStates: 2000 }).verdict !== 'unwinnable') deal++;
    const table = await mount({ deal, draw: 3 });
    for (let move; (move = await table.el.hint()); await table.play(move)) {
      await table.el.updateComplete;
      expect(table.notice.textContent).to.contain('No sure way to win');
      expect(table.game.moveCount).to.be.below(500);
    }
    await table.el.updateComplete;
    expect(table.said).to.contain('There is no useful move to suggest.');
  });

  it('are dropped if the position changes first', async () => {
    const table = await mount({ deal: 1 });
    await table.el.solve();
    await table.el.newGame({ deal: 2 });
    const [hint, solution] = [table.el.hint(), table.el.solve()];
    while (table.game.aids.hints < 2) await null;
    table.game.play('draw');
    expect([await hint, await solution]).to.deep.equal([null, { verdict: 'unknown', states: 0 }]);
    expect(table.find('[part~=hinted]')).to.be.null;
  });
});

describe('the worker', () => {
  const refusals = {
    throwing: () => {
      throw new DOMException('Refused', 'SecurityError');
    },
    'a later error': () => new Worker(URL.createObjectURL(new Blob(['throw new Error("Refused")']))),
    silence: () => new Worker(URL.createObjectURL(new Blob([]))),
  };
  for (const [name, make] of Object.entries(refusals)) {
    it(`gives way to the main thread when refused by ${name}, and is not tried again`, async () => {
      const clock = fakeClock();
      const workers = watchWorkers(make);
      const table = await mountGame({ position: LAST_MOVE });
      const hint = table.el.hint();
      await until(() => workers.length);
      if (name === 'silence') await clock.tick(5000);
      expect(await hint).to.deep.equal(home('KS'));
      await table.set({ game: new KlondikeGame({ position: DEAD_END }) });
      expect((await table.el.solve()).verdict).to.equal('unwinnable');
      expect([workers.length, table.heard('error')]).to.deep.equal([1, []]);
    });
  }

  it('ends after five idle seconds, and another starts for the next search', async () => {
    const clock = fakeClock();
    let ended = 0;
    const workers = watchWorkers((url) => {
      const worker = new Worker(url);
      return Object.assign(worker, { terminate: () => (ended++, Worker.prototype.terminate.call(worker)) });
    });
    const table = await mountGame({ position: LAST_MOVE });
    await table.el.solve();
    await clock.tick(4999);
    expect(ended).to.equal(0);
    await clock.tick(1);
    expect(ended).to.equal(1);
    await table.set({ game: new KlondikeGame({ position: DEAD_END }) });
    expect((await table.el.solve()).verdict).to.equal('unwinnable');
    expect([workers.length, ended]).to.deep.equal([2, 1]);
  });

  it('can be the host’s own', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    const answers = [];
    table.el.createWorker = () => {
      const worker = new Worker('/src/assistant/worker.ts', { type: 'module' });
      worker.addEventListener('message', ({ data }) => answers.push(data.result?.verdict));
      return worker;
    };
    expect((await table.el.solve()).moves).to.deep.equal([home('KS')]);
    expect(answers).to.contain('winnable');
  });

  it('is reported if it is the host’s and fails', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    table.el.createWorker = refusals.throwing;
    expect((await table.el.solve()).verdict).to.equal('winnable');
    expect(table.heard('error')[0]).to.include({ code: 'load' });
  });
});

describe('“Can I win?”', () => {
  it('says yes, and plays the win out until it is stopped', async () => {
    const clock = fakeClock();
    const table = await mount({ deal: wonGames[0].deal });
    expect(await askSolver(table)).to.equal('Yes, this game can still be won.');
    await table.click('solver', '[part=notice]');
    await clock.tickUntil(() => table.game.moveCount === 2);
    await table.click('solver', '[part=notice]');
    const { moveCount } = table.game;
    await clock.tick(700);
    expect([table.game.moveCount, table.notice]).to.deep.equal([moveCount, null]);
    expect(table.heard('move')[0].source).to.equal('auto');
    expect(table.game.aids).to.include({ hints: 1, assisted: true });
  });

  it('keeps the win that it found for the next hint', async () => {
    const table = await mount({ deal: wonGames[0].deal });
    const jobs = [];
    watchWorkers((url) => {
      const worker = new Worker(url);
      const post = worker.postMessage.bind(worker);
      return Object.assign(worker, { postMessage: (message) => (jobs.push(message.name), post(message)) });
    });
    await askSolver(table);
    expect(jobs).to.deep.equal(['search']);
    await table.el.hint();
    expect(jobs).to.deep.equal(['search', 'shorten']);
  });

  it('is not stopped by the second click of a double-click, but by the host closing the solver', async () => {
    const clock = fakeClock();
    const table = await mount({ deal: wonGames[0].deal });
    await askSolver(table);
    const { right, top } = table.button('solver', '[part=notice]').getBoundingClientRect();
    await doubleClick({ x: right - 8, y: top + 8 });
    await clock.tickUntil(() => table.game.moveCount === 1);
    await table.set({ controls: 'undo' });
    expect([table.is('auto-playing'), table.notice]).to.deep.equal([false, null]);
  });

  it('sets no records with a win that it played', async () => {
    const clock = fakeClock();
    const { deal, draw, moves } = wonGames[0];
    const table = await mount({ deal, draw, 'no-auto-complete': '' });
    await table.play(...moves.slice(0, -2));
    await askSolver(table);
    await table.click('solver', '[part=notice]');
    await clock.tickUntil(() => table.is('won'));
    expect(table.heard('win')[0].aids.assisted).to.be.true;
    await table.el.updateComplete;
    for (const text of [table.dialog.textContent, table.said])
      expect(text).to.contain('this win sets no record');
    expect(table.el.statistics[0]).to.include({ won: 1, bestScore: null, bestTimeMs: null, bestStreak: 0 });
  });

  it('says no, and rewinds to the last position that could be won', async () => {
    const table = await threeDrawsTooFar();
    const { moveCount } = table.game;
    expect(await askSolver(table)).to.equal('No, but you can still win if you go back 3 moves.');
    expect(table.notice.textContent).to.contain('After a rewind, a win sets no record.');
    await table.click('solver', '[part=notice]');
    expect(table.game.moveCount).to.equal(moveCount - 3);
    expect(table.game.aids.assisted).to.be.true;
    expect(table.said).to.equal('Went back 3 moves. The game can be won from here.');
  });

  it('offers a restart where undo does not reach', async () => {
    const table = await threeDrawsTooFar({ undoLimit: 2 });
    expect(await table.el.rewindToWinnable()).to.be.null;
    expect(await askSolver(table)).to.equal('No, but you can win this deal if you start it again.');
    await table.click('restart', '[part=notice]');
    await until(() => table.find('[part~=confirm-dialog]'));
    expect(table.game.status).to.equal('playing');
    await table.click('restart', 'dialog');
    expect(await table.el.rewindToWinnable()).to.equal(0);
    expect(table.game.aids.assisted).to.be.false;
  });

  it('says when the deal never could be won', async () => {
    const table = await mountGame({ position: DEAD_END });
    expect(await askSolver(table)).to.equal('No. There was never a way to win this deal.');
  });

  it('is there for the host as rewindToWinnable()', async () => {
    const table = await threeDrawsTooFar({}, { controls: 'none' });
    expect(await table.el.rewindToWinnable()).to.equal(3);
    expect(table.heard('undo')).to.have.length(3);
  });
});

describe('a dead end', () => {
  it('is told once, only when the stock has been seen, and never blocks play', async () => {
    const table = await mountGame({ position: DEAD_END });
    await table.el.hint();
    expect(table.heard('stuck')).to.deep.equal([]);
    await table.play('draw');
    await until(() => table.is('stuck'));
    expect(table.notice.textContent).to.contain('No useful moves are left.');
    await table.play('draw', 'draw');
    await table.el.hint();
    expect(table.heard('stuck')).to.deep.equal([{ type: 'stuck', moveCount: 1 }]);
  });

  it('is told again after undo has left it', async () => {
    const table = await mountGame({ position: DEAD_END });
    await table.play('draw');
    await until(() => table.is('stuck'));
    await table.click('undo', '[part=notice]');
    await until(() => !table.is('stuck'));
    expect(table.button('new-game', '[part=notice]')).to.exist;
    await table.play('draw');
    await until(() => table.heard('stuck').length === 2);
  });

  it('is not where taking a card back from a foundation leads on', async () => {
    const columns = ['AH AS | 2H', '| 4D', '| KH', '| KS', '| 9C', '| 9S', '| 9H'];
    const table = await mountGame({
      position: position({ stock: '6C', spare: 'columns', home: '3C AD', columns }),
    });
    await table.play('draw');
    expect(await table.el.hint()).to.deep.equal(toColumn('3C', 1));
    expect(table.heard('stuck')).to.deep.equal([]);
  });
});

describe('winnable deals', () => {
  for (const rules of [{}, { draw: 3 }, { scoring: 'vegas' }, { draw: 3, passes: 1 }]) {
    it(`are won by following hints under ${JSON.stringify(rules)}`, async () => {
      const table = await mount({ winnable: '', 'no-auto-complete': '', ...rules });
      expect(table.heard('deal')).to.have.length(1);
      while (table.game.status !== 'won') table.game.play(await table.el.hint());
    });
  }

  it('show no face until one is found, and are found even if the element is moved meanwhile', async () => {
    const table = create({ winnable: '' });
    page().append(table.el);
    await table.el.updateComplete;
    expect([table.is('dealing'), table.all('[data-card]')]).to.deep.equal([true, []]);
    page().append(table.el);
    await table.el.ready;
    table.expectShown();
    expect(table.types).to.deep.equal(['deal']);
  });
});
