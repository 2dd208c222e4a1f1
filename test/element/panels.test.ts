import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { click, drag, press, type } from '../support/input.js';
import { asDevice, PANELS } from '../support/panels.js';
import { LAST_MOVE } from '../support/positions.js';
import { home, mount, mountGame, until } from '../support/table.js';

const field = (table, name) => table.find(`dialog [name=${name}]`);

async function toggle(table, name) {
  field(table, name).focus();
  await press('Space');
}

async function nextChoice(table, name) {
  field(table, name).focus();
  await press('ArrowDown');
}

describe('every panel', () => {
  for (const panel of ['settings', 'stats', 'help']) {
    it(`${panel}: opens by keyboard, fits 320 px, keeps the game, and gives focus back`, async () => {
      const table = await mount({ deal: 1, lang: 'de' }, { width: 320, height: 480 });
      await table.play('draw');
      (await table.reach(panel)).focus();
      await press('Enter');
      await until(() => table.dialog);
      const { dialog } = table;
      expect(table.focused).to.equal(table.dialogTitle);
      expect(dialog.scrollWidth).to.be.at.most(dialog.clientWidth);
      expect(dialog.getBoundingClientRect().bottom).to.be.at.most(table.el.getBoundingClientRect().bottom);
      await press('d', 'u', 'Tab');
      expect(dialog.contains(table.focused)).to.be.true;
      await press('Escape');
      expect([table.dialog, table.focused, table.game.moveCount]).to.deep.equal([
        null,
        table.button('more'),
        1,
      ]);
    });
  }
});

describe('the settings', () => {
  it('open with how one plays', async () => {
    const table = await mount();
    await table.open('settings');
    const names = table.all('dialog [name]').map(({ name }) => name);
    expect(names.slice(0, 4)).to.deep.equal(['tapToMove', 'draw', 'difficulty', 'speed']);
  });

  it('keep Deal now in sight wherever a rule is changed', async () => {
    const table = await mount({}, { width: 320, height: 568 });
    await table.open('settings');
    for (const name of ['draw', 'undoLimit']) {
      await nextChoice(table, name);
      const [row, button, dialog] = [
        field(table, name),
        table.button('new-game', 'dialog'),
        table.dialog,
      ].map((element) => element.getBoundingClientRect());
      expect(button.top).to.be.above(row.bottom);
      expect(button.bottom).to.be.below(dialog.bottom);
    }
  });

  it('start from the host’s attributes, and override them at once for the table', async () => {
    const table = await mount({ deal: 1, 'four-color': '', passes: 7 });
    await table.play('draw');
    await table.open('settings');
    expect([field(table, 'fourColor').checked, field(table, 'passes').value]).to.deep.equal([true, '7']);
    for (const name of ['leftHanded', 'showTime', 'showScore']) await toggle(table, name);
    expect(table.pile('stock').offsetLeft).to.be.above(table.pile('waste').offsetLeft);
    expect(table.all('[data-readout]').map((readout) => readout.dataset.readout)).to.deep.equal(['moves']);
    expect(table.game.moveCount).to.equal(1);
  });

  it('apply rules from the next deal, and offer to deal now', async () => {
    const table = await mount({ deal: 1 });
    await table.play('draw');
    await table.open('settings');
    expect(table.button('new-game', 'dialog')).to.be.null;
    for (const name of ['draw', 'scoring', 'passes', 'undoLimit']) await nextChoice(table, name);
    expect(table.game).to.include({ deal: 1, moveCount: 1 });
    expect(table.dialog.textContent).to.contain('These rules apply from the next deal.');
    await table.click('new-game', 'dialog');
    await until(() => table.find('[part~=confirm-dialog]'));
    await table.click('new-game', 'dialog');
    expect(table.game.rules).to.deep.equal({
      draw: 3,
      passes: 1,
      scoring: 'windows',
      undoLimit: 'unlimited',
    });
  });

  it('give way to the host where `controls` leaves them out', async () => {
    const table = await mount();
    await table.open('settings');
    await nextChoice(table, 'draw');
    await table.click('new-game', 'dialog');
    expect(table.game.rules.draw).to.equal(3);
    await table.set({ controls: 'new-game' });
    expect(table.game.rules.draw).to.equal(1);
  });

  it('show the deal’s number, and copy it', async () => {
    const table = await mount({ deal: 1234567 });
    await table.open('settings');
    expect(table.dialog.textContent).to.contain('This is deal 1234567');
    const copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    await table.click('copy');
    await until(() => table.dialog.textContent.includes('Copied.'));
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    await table.click('copy');
    await until(() => table.dialog.textContent.includes('Copying is not allowed here.'));
    delete navigator.clipboard.writeText;
    expect(copied).to.deep.equal(['1234567']);
  });

  it('stay open when a drag that selects text ends beside them', async () => {
    const table = await mount();
    await table.open('settings');
    await drag(table.find('dialog h3'), { x: 30, y: 200 });
    await table.el.updateComplete;
    expect(table.dialog).to.exist;
  });

  it('deal the start of a pasted game under its rules, but for those that are locked', async () => {
    const table = await mount({ deal: 1, locked: 'scoring' });
    const paste = async (text) => {
      await table.open('settings');
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      field(table, 'deal').dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      field(table, 'deal').value = text;
      await table.click('play-deal');
    };
    await paste('# A lost game\nDeal: 14\nDraw: 3\nPasses: 2\nScoring: vegas\nMoves: 7S-8D');
    expect([table.game.deal, table.game.moveCount, table.el.settings.draw]).to.deep.equal([14, 0, 1]);
    expect(table.game.rules).to.include({ draw: 3, passes: 2, scoring: 'classic' });
    await paste('1: (KS) QS\nFoundations: KC KD KH JS');
    expect([table.game.position.tableau[0].up, table.game.aids.assisted]).to.deep.equal([['QS'], true]);
    await paste('Deal: 14\nMoves: 7S-F');
    expect(table.find('[role=alert]').textContent).to.equal('This game has an error in line 2, at “7S-F”.');
  });

  it('play any number, and say what is wrong with a bad one', async () => {
    const table = await mount({ deal: 1 });
    await table.open('settings');
    field(table, 'deal').focus();
    await type('12x');
    await press('Enter');
    expect(table.find('[role=alert]').textContent).to.contain('from 1 to 2,147,483,647');
    expect(field(table, 'deal').value).to.equal('12x');
    await press('Backspace', 'Enter');
    expect([table.game.deal, table.dialog]).to.deep.equal([12, null]);
  });
});

describe('the statistics', () => {
  const figures = (table, within = '') =>
    Object.fromEntries(
      table
        .all(`${within} [part=figure]`)
        .map((figure) => [...figure.children].map((cell) => cell.textContent)),
    );

  it('count a begun game that is left as lost, and an untouched one not at all', async () => {
    const table = await mount({ scoring: 'vegas' });
    await table.el.newGame();
    await table.play('draw');
    await table.el.newGame();
    await table.play('draw');
    table.el.restart();
    expect(table.el.statistics).to.have.length(1);
    expect(table.el.statistics[0]).to.deep.include({
      rules: table.game.rules,
      played: 2,
      won: 0,
      bank: -104,
    });
    table.el.statistics[0].played = 99;
    await table.open('stats');
    expect(figures(table)).to.include({
      Played: '2',
      'Win rate': '0%',
      'Best time': '–',
      'Vegas bank': '-104',
    });
  });

  it('open on a total over all rules, with the unfinished games', async () => {
    const table = await mountGame({ position: LAST_MOVE, draw: 3 });
    await table.play(home('KS'));
    for (const options of [{ scoring: 'vegas' }, {}, { keep: true }]) {
      await table.el.newGame(options);
      await table.play('draw');
    }
    await table.open('stats');
    const total = Object.entries(figures(table, '[part=section]:first-of-type'));
    expect(total.join(' ')).to.equal('Played,2 Won,1 Win rate,50% Unfinished,2');
  });

  it('keep the bank and the streak when only the undo limit changes', async () => {
    const [{ deal, moves }] = wonGames;
    const table = await mount({ deal, scoring: 'vegas', passes: 'unlimited' });
    await table.play(...moves);
    await table.open('settings');
    table.find('[name=undoLimit]').focus();
    await press('ArrowDown');
    await table.click('new-game', '[part~=settings-dialog]');
    await table.open('stats');
    const text = table.dialog.textContent.replace(/\s+/g, '');
    expect(text).to.contain('Undo:Unlimited/20').and.contain('Vegasbank208').and.contain('Currentstreak1');
    expect(table.el.statistics.map(({ rules }) => rules.undoLimit)).to.deep.equal([20]);
  });

  it('show each rule set with its chart, and are reset only on a second word', async () => {
    const table = await mountGame({ position: LAST_MOVE, draw: 3 });
    await table.play(home('KS'));
    await table.el.newGame();
    await table.open('stats');
    expect(table.dialog.textContent).to.contain('No game has been finished');
    await nextChoice(table, 'rules');
    expect(figures(table)).to.include({ Played: '1', Won: '1', 'Win rate': '100%' });
    expect(table.all('[part~=bar][part~=won]')).to.have.length(1);
    await table.click('reset');
    expect(table.el.statistics).to.have.length(1);
    await table.click('erase');
    expect(table.el.statistics).to.deep.equal([]);
    expect(table.focused).to.equal(table.dialogTitle);
  });
});

describe('Your games', () => {
  it('tells when each was last played and how far it got', async () => {
    const clock = fakeClock('Date');
    clock.setTime('2026-12-20T12:00');
    const table = await mountGame({ position: LAST_MOVE }, { 'no-auto-complete': '' });
    await table.play({ card: 'KS', to: 'tableau-1' });
    for (const time of ['2026-12-25T09:00', '2026-12-25T12:10']) {
      await table.el.newGame({ keep: true });
      clock.setTime(time);
      await table.play('draw');
    }
    await table.open('games');
    const notes = table
      .all('[part=game]')
      .map((game) => [...game.querySelectorAll('[part=note]')].slice(0, 2).map((note) => note.textContent));
    expect(notes).to.deep.equal([
      ['On the table', '0 of 52 cards'],
      ['Last played 3 hours ago', '0 of 52 cards'],
      ['Last played 5 days ago', '51 of 52 cards'],
    ]);
  });
});

describe('Share', () => {
  it('offers the share sheet except in Firefox for Android, which would send an empty message', async () => {
    for (const [browser, hasSheet] of Object.entries({ 'Chrome/130.0': true, 'Firefox/130.0': false })) {
      await asDevice({ share() {}, userAgent: `Mozilla/5.0 (Android 14; Mobile) ${browser}` }, async () => {
        const table = await mount();
        await PANELS.share(table);
        expect([!!table.button('copy'), !!table.button('send')]).to.deep.equal([true, hasSheet]);
      });
    }
  });
});

describe('the help', () => {
  it('tells the scoring in force, the odds, and that hints know the hidden cards', async () => {
    const table = await mount({ scoring: 'vegas' });
    await table.open('help');
    expect(table.dialog.textContent).to.contain('Scoring: Vegas').and.contain('90.5%').and.contain('81.9%');
    expect(table.dialog.textContent).to.contain('know the hidden cards').and.not.contain('700,000');
  });

  it('closes on a click beside it', async () => {
    const table = await mount();
    await table.open('help');
    const { left, bottom } = table.el.getBoundingClientRect();
    await click({ x: left + 20, y: bottom - 20 });
    expect(table.dialog).to.be.null;
  });
});
