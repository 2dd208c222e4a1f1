import { expect } from '@open-wc/testing';
import { advise, grade } from '../../src/coach/index.js';
import { assistantEnglish } from '../../src/locales/en-assistant.js';
import { Translator } from '../../src/locales/translator.js';
import { fakeClock } from '../support/clock.js';
import { LOST, played } from '../support/games.js';
import { DEAD_END } from '../support/positions.js';
import { mount, mountGame, until, warningsOf } from '../support/table.js';

/** Gives the table a worker whose answers the test sends. */
function mockWorker(table) {
  const worker = Object.assign(new EventTarget(), { terminate() {} });
  const reply = (data) => worker.dispatchEvent(new MessageEvent('message', { data }));
  table.el.createWorker = () => (queueMicrotask(() => reply('klondike-worker-3')), worker);
  return { asked: new Promise((resolve) => (worker.postMessage = resolve)), reply };
}

describe('fair hints', () => {
  for (const worker of [{}, { 'no-worker': '' }]) {
    it(`follow the coach move by move, each with a reason, ${'no-worker' in worker ? 'in slices' : 'in the worker'}`, async () => {
      const table = await mount({ deal: 2, draw: 3, hints: 'fair', ...worker });
      let count = 0;
      let named = 0;
      while (count < 16 || !named) {
        const { moves, reason } = advise(table.game);
        for (const [index, move] of moves.entries()) {
          expect(await table.el.hint()).to.deep.equal(move);
          await table.el.updateComplete;
          const text = table.find('[part~=notice] [part=text]').textContent;
          if (move !== 'draw' || (table.game.pass === 1 && table.game.position.stock.length))
            expect(Object.values(assistantEnglish)).to.include(text);
          else {
            const { card } = moves.slice(index).find((next) => next !== 'draw');
            expect(text).to.equal(`Keep drawing to reach the ${new Translator('en', {}).card(card)}.`);
            named++;
          }
          if (index === moves.length - 1) expect(text).to.equal(assistantEnglish[reason]);
          expect(table.said).to.include('Hint:').and.include(text);
          expect(table.find('[part~=hinted]')).to.exist;
          await table.play(move);
          count++;
        }
      }
      expect(table.game.aids).to.include({ hints: count, assisted: false });
    });
  }

  it('send the worker no card that the player has not seen', async () => {
    const sent = [];
    const table = await mount({ deal: 2, hints: 'fair' });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      sent.push(JSON.stringify(message.input?.view ?? message));
      postMessage.call(this, message);
    };
    await table.el.hint().finally(() => (Worker.prototype.postMessage = postMessage));
    const { stock, tableau } = table.game.position;
    const hidden = [...stock, ...tableau.flatMap(({ down }) => down)];
    expect(sent.join()).to.include(`"${tableau[6].up[0]}"`);
    expect(hidden.filter((card) => sent.join().includes(`"${card}"`))).to.deep.equal([]);
  });

  it('answer "Can I win?" with the chance, even of a game that is lost', async () => {
    const table = await mount({ hints: 'fair' });
    await table.set({ game: played(LOST) });
    await table.el.run('solver');
    const percent = Math.min(95, 5 * Math.round(20 * advise(table.game).chance));
    expect(table.notice.textContent).to.include(`about ${percent}%`).and.include('without looking');
    expect(table.button('solver', '[part~=notice]')).to.be.null;
    expect(table.game.aids.hints).to.equal(1);
  });

  it('offer the ways out where nothing makes progress', async () => {
    const table = await mountGame({ position: DEAD_END }, { hints: 'fair' });
    await table.play('draw');
    expect(await table.el.hint()).to.be.null;
    await table.el.updateComplete;
    expect(table.button('new-game', '[part~=notice]')).to.exist;
  });

  it('are cancelled by a move', async () => {
    const table = await mount({ deal: 3, hints: 'fair', 'no-worker': '' });
    await table.el.hint();
    await table.play('draw');
    const hint = table.el.hint();
    await until(() => table.game.aids.hints === 2);
    await table.play('draw');
    await hint;
    await table.el.updateComplete;
    expect([table.find('[part~=hinted]'), table.notice]).to.deep.equal([null, null]);
  });

  it('show progress when the coach is slow', async () => {
    const clock = fakeClock();
    const table = await mount({ deal: 3, hints: 'fair' });
    const { asked, reply } = mockWorker(table);
    const hint = table.el.hint();
    const { id } = await asked;
    await clock.tick(400);
    reply({ id, progress: 0.42 });
    await table.el.updateComplete;
    expect(table.find('[part=progress]').value).to.equal(0.4);
    expect(table.said).to.equal('Thinking…');
    reply({ id, result: { moves: ['draw'], reasons: ['whyLookFirst'], chance: 0.5 } });
    expect(await hint).to.equal('draw');
    await table.el.updateComplete;
    expect(table.find('[part=progress]')).to.be.null;
  });

  it('are a setting, which the host can lock', async () => {
    const table = await mount({ deal: 2 });
    await table.el.run('settings');
    Object.assign(table.find('[name=hints]'), { value: 'fair' }).dispatchEvent(new Event('change'));
    expect(table.el.settings.hints).to.equal('fair');
    await table.set({ locked: 'hints' });
    expect([table.el.settings.hints, table.find('[name=hints]')]).to.deep.equal(['winning', null]);
  });
});

describe('difficulty', () => {
  for (const difficulty of ['easy', 'medium', 'hard']) {
    it(`deals a game that the coach grades ${difficulty}, also for New game`, async () => {
      const table = await mount({ difficulty: ` ${difficulty.toUpperCase()}`, draw: 3 });
      const { deal } = table.game;
      expect(grade(table.game)).to.equal(difficulty);
      await table.el.run('new-game');
      expect([table.game.deal === deal, grade(table.game)]).to.deep.equal([false, difficulty]);
      expect(table.notice).to.be.null;
    });
  }

  it('is taken by newGame(), and gives way to a given deal', async () => {
    const table = await mount({ deal: 7, difficulty: 'hard' });
    expect(table.game.deal).to.equal(7);
    await table.el.newGame({ difficulty: 'easy' });
    expect(grade(table.game)).to.equal('easy');
  });

  it('tells the player, and deals the nearest, where the rules leave a grade too rare', async () => {
    const table = await mount({ deal: 1, draw: 3, passes: 1 });
    const { asked, reply } = mockWorker(table);
    const dealt = table.el.newGame({ difficulty: 'easy' });
    reply({ id: (await asked).id, result: { deal: 99, difficulty: 'medium' } });
    await dealt;
    expect(table.game.deal).to.equal(99);
    expect(table.notice.textContent).to.include(
      '“Easy” deals are too rare under these rules. This one is “Medium”.',
    );
  });

  it('counts wins by grade, across a reload', async () => {
    const attributes = { difficulty: 'easy', 'storage-key': 'graded', 'no-auto-complete': '' };
    const first = await mount(attributes);
    await first.play('draw');
    first.el.remove();
    const table = await mount(attributes);
    await table.play(...(await table.el.solve({ asHint: false })).moves);
    await table.el.newGame({ difficulty: 'hard' });
    await table.play('draw');
    await table.el.newGame({ winnable: false });
    await table.play('draw');
    table.el.restart();
    expect(table.el.statistics[0]).to.deep.include({
      played: 3,
      grades: { easy: { played: 1, won: 1 }, hard: { played: 1, won: 0 } },
    });
    await table.el.run('stats');
    const cells = table.all('dialog :is(dt, dd)').map((cell) => cell.textContent);
    expect(cells.slice(-6)).to.deep.equal(['Easy', '1 of 1', 'Medium', '–', 'Hard', '0 of 1']);
  });

  it('names a bad value and what is accepted', async () => {
    let table;
    await warningsOf(async () => (table = await mount({ difficulty: 'brutal', hints: 'psychic' })));
    expect(table.heard('error').map(({ message }) => message)).to.deep.equal([
      'difficulty must be one of easy medium hard, not "brutal".',
      'hints must be one of winning fair, not "psychic".',
    ]);
    expect(() => table.el.newGame({ difficulty: 2 })).to.throw('easy medium hard');
  });
});
