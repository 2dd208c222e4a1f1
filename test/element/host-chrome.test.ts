/** A host's own toolbar and analytics: `can`, `run`, `settings`, `locked` and the events around a game. */
import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../src/daily/index.js';
import { KlondikeError, KlondikeGame } from '../../src/index.js';
import { fakeClock, fakeToday, TODAY } from '../support/clock.js';
import { click, press, type } from '../support/input.js';
import { DEAD_END, LAST_MOVE, MIDGAME } from '../support/positions.js';
import { create, home, mount, mountGame, page, show, until, warningsOf } from '../support/table.js';

const BUTTONS = 'new-game restart undo redo collect pause hint solver daily settings stats help'.split(' ');

/** Adds the events that `Table` does not record by itself. */
function listen(table, ...types) {
  for (const type of types) {
    table.el.addEventListener(`klondike-${type}`, ({ detail }) => table.events.push({ type, ...detail }));
  }
  return table;
}

const story = (table) => table.types.filter((type) => !/^(score|before-move)$/.test(type));

async function confirm(table, control) {
  await table.el.run(control);
  await table.click(control, 'dialog');
}

describe('can and run', () => {
  it('agree with the built-in buttons in every state', async () => {
    const table = await mountGame({ position: MIDGAME });
    const changes = [
      () => table.play('draw'),
      () => table.el.run('undo'),
      () => table.el.run('pause'),
      () => table.el.run('pause'),
      () => table.set({ controls: 'undo redo help' }),
      () => table.set({ controls: undefined, paused: true }),
      () => table.set({ paused: false, readonly: true }),
    ];
    for (const change of changes) {
      await change();
      const isEnabled = (control) => table.button(control, '[part~=toolbar]')?.disabled === false;
      expect(BUTTONS.filter((control) => table.el.can(control))).to.deep.equal(BUTTONS.filter(isEnabled));
    }
  });

  it('do nothing for a control that is closed, or that is a readout', async () => {
    const table = await mount({ deal: 1, controls: 'hint score' });
    await table.play('draw');
    for (const control of ['undo', 'new-game', 'settings', 'score']) {
      expect(table.el.can(control)).to.be.false;
      await table.el.run(control);
    }
    expect([table.game.moveCount, table.dialog]).to.deep.equal([1, null]);
  });

  it('name an unknown control, and list those that there are', async () => {
    const { el } = await mount();
    expect(el.can(' Hint ')).to.be.true;
    for (const call of [() => el.can('hnit'), () => el.run('hnit')]) {
      expect(call).to.throw(KlondikeError, /one of new-game restart .* moves, not "hnit"/);
    }
  });

  it('resolve when the panel, the hint, the verdict, the question or the deal is shown', async () => {
    fakeToday();
    const table = await mount({ deal: 2, 'no-toolbar': '' });
    await table.el.run('help');
    expect(table.find('[part~=help-dialog]')).to.exist;
    await table.el.run('hint');
    expect(table.dialog).to.be.null;
    expect(table.find('[part~=hinted]')).to.exist;
    await table.el.run('solver');
    expect(table.notice).to.exist;
    await table.el.run('daily');
    expect(table.game.deal).to.equal(dailyDeal(TODAY, 1));
    table.expectShown();
    await table.play('draw');
    await table.el.run('new-game');
    expect(table.find('[part~=confirm-dialog]')).to.exist;
    expect(table.game.moveCount).to.equal(1);
  });

  it('give focus back to the host’s button, in its own shadow root too', async () => {
    const table = await mount({ 'no-toolbar': '' });
    const root = page().insertBefore(document.createElement('div'), table.el).attachShadow({ mode: 'open' });
    const button = root.appendChild(document.createElement('button'));
    button.textContent = 'Options';
    button.addEventListener('click', () => table.el.run('settings'));
    await click(button);
    await until(() => table.dialog && table.focused === table.dialogTitle);
    await press('Escape');
    await until(() => root.activeElement === button);
  });

  it('leave the win to the host under no-win-dialog, and keep the cascade and the announcement', async () => {
    const table = await mountGame({ position: LAST_MOVE }, { 'no-win-dialog': '' });
    await table.play(home('KS'));
    await until(() => table.find('[part~=cascade]') && /won/i.test(table.said));
    expect(table.dialog).to.be.null;
  });
});

describe('klondike-change', () => {
  it('fires once for a burst of changes, once a second, and not for what no toolbar shows', async () => {
    const clock = fakeClock('performance');
    const table = await show(listen(create({ deal: 1 }), 'change'));
    const count = async (act) => {
      table.events.length = 0;
      await act();
      await table.el.updateComplete;
      return table.heard('change').length;
    };
    expect(table.heard('change')).to.deep.equal([{ type: 'change' }]);
    expect(await count(() => table.set({ fourColor: true }))).to.equal(0);
    expect(await count(() => table.set({ controls: 'undo pause' }))).to.equal(1);
    expect(await count(() => table.play('draw', 'draw', 'draw'))).to.equal(1);
    expect(await count(() => clock.tick(3100))).to.equal(3);
    expect(await count(() => table.el.run('pause'))).to.equal(1);
    expect(await count(() => clock.tick(3100))).to.equal(0);
  });
});

describe('the events of a game', () => {
  const mountHeard = (attributes) => show(listen(create(attributes), 'before-deal', 'start', 'end'));

  it('start at the first move, and not again after undo', async () => {
    const table = await mountHeard({ deal: 1 });
    await table.play('draw');
    table.el.undo();
    await table.play('draw');
    expect(story(table)).to.deep.equal(['deal', 'start', 'move', 'undo', 'move']);
    expect(table.heard('start')).to.deep.equal([
      { type: 'start', deal: 1, rules: table.game.rules, date: null },
    ]);
  });

  it('end a restarted game with how it stood, before the next deal', async () => {
    const clock = fakeClock('performance');
    const table = await mountHeard({ deal: 1 });
    await table.play(home('AH'), 'draw');
    await clock.tick(2500);
    const { rules, score, aids } = table.game;
    table.events.length = 0;
    table.el.restart();
    await table.play('draw');
    expect(story(table)).to.deep.equal(['end', 'deal', 'start', 'move']);
    expect(table.heard('deal')[0].reason).to.equal('restart');
    expect(table.heard('end')).to.deep.equal([
      {
        type: 'end',
        outcome: 'restarted',
        deal: 1,
        rules,
        date: null,
        score,
        moveCount: 2,
        elapsedMs: 2500,
        aids,
      },
    ]);
  });

  it('end an abandoned game once, and one with no move not at all', async () => {
    const table = await mountHeard({ deal: 1 });
    await table.el.run('new-game');
    await table.play('draw');
    await confirm(table, 'new-game');
    await table.el.newGame();
    expect(story(table).join(' ')).to.equal('deal before-deal deal start move before-deal end deal deal');
    expect(table.heard('end')[0]).to.include({ outcome: 'abandoned', moveCount: 1 });
    expect(table.heard('deal').map(({ reason }) => reason)).to.deep.equal([
      'host',
      'new-game',
      'new-game',
      'host',
    ]);
  });

  it('end a won game after the win, even if a listener deals at once or throws', async () => {
    const table = listen(await mountGame({ position: LAST_MOVE }), 'start', 'end');
    const { onerror } = window;
    window.onerror = () => true;
    table.el.addEventListener('klondike-move', () => {
      void table.el.newGame();
      throw new Error('The host has a fault.');
    });
    await table.play(home('KS')).finally(() => (window.onerror = onerror));
    expect(story(table)).to.deep.equal(['start', 'move', 'win', 'end', 'deal']);
    expect(table.heard('end')[0]).to.include({ outcome: 'won', moveCount: 1 });
    expect(table.el.statistics[0]).to.include({ played: 1, won: 1 });
  });

  it('do not start a resumed game, and keep its date', async () => {
    fakeToday();
    const first = await mountHeard({ 'storage-key': 'k' });
    await first.el.run('daily');
    await first.play('draw');
    expect(first.heard('deal')[1]).to.include({ reason: 'daily', date: TODAY });
    first.el.remove();

    const table = await mountHeard({ 'storage-key': 'k' });
    await table.play('draw');
    await table.el.newGame();
    expect(story(table)).to.deep.equal(['deal', 'move', 'end', 'deal']);
    expect(table.heard('deal').map(({ reason, date }) => [reason, date])).to.deep.equal([
      ['resume', TODAY],
      ['host', null],
    ]);
    expect(table.heard('end')[0]).to.include({ date: TODAY, moveCount: 2 });
  });

  it('give no date to a shuffle on a page that asks for a date', async () => {
    const table = await mountHeard({ deal: '2027-03-04' });
    await table.el.run('new-game');
    expect(table.heard('deal').map(({ date }) => date)).to.deep.equal(['2027-03-04', null]);
  });

  it('do not end a game that goes on as an assigned state, or that stays under its key', async () => {
    const table = await mountHeard({ deal: 1, 'storage-key': 'a' });
    await table.play('draw');
    const later = KlondikeGame.fromJSON(table.el.state);
    later.play('draw');
    await table.set({ state: later.toJSON() });
    await table.set({ storageKey: 'b' });
    expect(story(table)).to.deep.equal(['deal', 'start', 'move', 'deal', 'deal']);
  });

  it('tell of a hint, and of who asked', async () => {
    const table = listen(await mount({ deal: 2 }), 'hint');
    const move = await table.el.hint();
    await table.el.run('hint');
    table.el.game = new KlondikeGame({ position: DEAD_END });
    await table.el.hint();
    expect(table.heard('hint').map(({ move, source }) => [move, source])).to.deep.equal([
      [move, 'host'],
      [move, 'player'],
      [null, 'host'],
    ]);
  });

  it('leave aids alone for solve({ asHint: false })', async () => {
    const { el } = await mount({ deal: 2 });
    expect((await el.solve({ asHint: false })).verdict).to.equal('winnable');
    expect(el.game.aids.hints).to.equal(0);
    await Promise.all([el.solve({ asHint: false }), el.solve()]);
    expect(el.game.aids.hints).to.equal(1);
  });
});

describe('klondike-before-deal', () => {
  for (const [control, options] of [
    ['new-game', {}],
    ['restart', { ...new KlondikeGame().rules, deal: 1 }],
    ['daily', { deal: TODAY, passes: 'unlimited', keep: true }],
  ]) {
    it(`lets the host refuse ${control}, and go on later`, async () => {
      fakeToday();
      const table = listen(await mount({ deal: 1 }), 'before-deal', 'end');
      table.el.addEventListener('klondike-before-deal', (event) => event.preventDefault());
      await table.play('draw');
      await (control === 'daily' ? table.click(control) : confirm(table, control));
      await until(() => table.heard('before-deal').length && !table.dialog);
      expect(table.heard('before-deal')).to.deep.equal([{ type: 'before-deal', reason: control, options }]);
      expect([table.game.deal, table.game.moveCount, table.heard('end').length]).to.deep.equal([1, 1, 0]);

      await table.el.newGame(options);
      expect(table.heard('before-deal')).to.have.length(1);
      expect(table.heard('deal').at(-1).date).to.equal(control === 'daily' ? TODAY : null);
      expect(table.game.moveCount).to.equal(0);
    });
  }

  it('deals once if the listener deals itself', async () => {
    const table = await mount({ deal: 1 });
    table.el.addEventListener('klondike-before-deal', () => table.el.newGame({ deal: 7 }));
    await table.el.run('new-game');
    expect(table.heard('deal').map(({ deal }) => deal)).to.deep.equal([1, 7]);
  });

  it('deals the daily deal once if it is asked for twice while it loads', async () => {
    const table = await mount({ deal: 1 });
    await Promise.all([table.el.run('daily'), table.el.run('daily')]);
    expect(table.heard('deal').map(({ reason }) => reason)).to.deep.equal(['host', 'daily']);
  });
});

describe('the deal field', () => {
  async function play(table, text) {
    await table.el.run('settings');
    table.find('[name=deal]').focus();
    await type(text);
    await press('Enter');
    await table.el.updateComplete;
  }

  it('takes a date, and says that the player asked for it', async () => {
    const table = listen(await mount({ deal: 1 }), 'before-deal');
    await play(table, '25.01.2026');
    await until(() => table.heard('deal').length === 2);
    expect(table.heard('before-deal')[0]).to.deep.include({
      reason: 'number',
      options: { deal: '2026-01-25', passes: 'unlimited', keep: true },
    });
    expect(table.heard('deal')[1]).to.include({ reason: 'number', deal: dailyDeal('2026-01-25', 1) });
  });

  it('refuses tomorrow, as the calendar does', async () => {
    fakeToday();
    const table = await mount({ deal: 1 });
    await play(table, '2026-12-26');
    expect(table.find('#deal-error').textContent).to.include('They run from 2026-01-01 to 2026-12-25.');
    expect(table.game.deal).to.equal(1);
  });

  it('quotes an ambiguous date, in view on a small table', async () => {
    const table = await mount({ deal: 1 }, { width: 320, height: 568 });
    await play(table, '03/04/2026');
    const error = table.find('#deal-error');
    expect(error.textContent).to.include('“03/04/2026” could be two dates');
    await until(() => error.getBoundingClientRect().bottom <= table.dialog.getBoundingClientRect().bottom);
  });

  it('still has the number after Keep playing', async () => {
    const table = await mount({ deal: 1 });
    await table.play('draw');
    await play(table, '#617');
    await table.click('cancel');
    expect(table.find('[part~=settings-dialog] [name=deal]').value).to.equal('#617');
    await press('Escape');
    await until(() => !table.dialog);
    expect(table.game.moveCount).to.equal(1);
  });
});

describe('settings and locked', () => {
  async function choose(table, choices) {
    await table.el.run('settings');
    for (const [name, value] of Object.entries(choices)) {
      const field = table.find(`[name=${name}]`);
      field[field.type === 'checkbox' ? 'checked' : 'value'] = value;
      field.dispatchEvent(new Event('change'));
      await table.el.updateComplete;
    }
    await table.click('close', 'dialog');
  }

  it('report what the player changes, and not what the host does', async () => {
    const table = listen(await mount({ draw: 3 }), 'settings');
    await table.set({ leftHanded: true });
    await choose(table, { fourColor: true });
    expect(table.el.settings).to.include({ draw: 3, leftHanded: true, fourColor: true, autoComplete: true });
    expect(table.heard('settings')).to.deep.equal([
      { type: 'settings', settings: table.el.settings, changed: ['fourColor'] },
    ]);
  });

  it('make a link the same game for a player with other settings, and keep those for later', async () => {
    const own = await mount({ 'storage-key': 'k' });
    await choose(own, { draw: '3', scoring: 'vegas', fourColor: true });
    await own.el.newGame({ deal: 5 });
    await own.play('draw');
    own.el.remove();

    const table = await mount({ 'storage-key': 'k', deal: 5, locked: 'Draw, passes' });
    expect(table.game.rules).to.include({ draw: 1, passes: 'unlimited', scoring: 'vegas' });
    expect([table.game.moveCount, table.el.settings.fourColor]).to.deep.equal([0, true]);
    await table.el.run('settings');
    expect(table.all('[name=draw], [name=passes], [name=scoring]').map(({ name }) => name)).to.deep.equal([
      'scoring',
    ]);
    await table.set({ locked: undefined });
    expect(table.el.settings.draw).to.equal(3);
  });

  it('deal again for a new lock only if the game breaks it', async () => {
    const table = await mount({ deal: 5 });
    await choose(table, { draw: '3' });
    await table.el.newGame();
    const { game } = table;
    await table.set({ locked: 'scoring sound' });
    expect(table.game).to.equal(game);
    await table.set({ locked: 'draw' });
    expect([table.game.deal, table.game.rules.draw]).to.deep.equal([5, 1]);
  });

  it('name an unknown setting, and list those that there are', async () => {
    let table;
    await warningsOf(async () => (table = await mount({ locked: 'draw drow' })));
    expect(table.heard('error')[0].message).to.match(/some of draw passes .*, not "drow"/);
  });
});

describe('the ways out of a dead end', () => {
  const waysOut = (table) => table.all('[part~=notice] [data-action]').map(({ dataset }) => dataset.action);

  it('stay after an Undo that is not enough, and come with a hint that finds nothing', async () => {
    const table = await mountGame({ position: DEAD_END });
    await table.play('draw', 'draw', 'draw');
    await until(() => table.notice);
    for (let undos = 0; undos < 3; undos++) {
      await table.click('undo', '[part~=notice]');
      await until(() => waysOut(table).includes('restart'));
    }
    expect(table.heard('stuck')).to.have.length(1);
    await table.click('close', '[part~=notice]');
    await table.el.run('hint');
    expect(waysOut(table)).to.include.members(['restart', 'new-game']);
  });

  it('lose Rewind when the host takes undo away', async () => {
    const table = await mount({ deal: 2, draw: 1, passes: 1, 'undo-limit': 'unlimited' });
    table.el.game = new KlondikeGame({ deal: 2, passes: 2, undoLimit: 'unlimited' });
    while (table.game.isLegal('draw')) table.game.play('draw');
    await table.el.run('solver');
    expect(table.notice.textContent).to.include('Rewind');
    await table.set({ controls: 'solver restart' });
    expect(table.button('solver', '[part~=notice]')).to.be.null;
  });
});
