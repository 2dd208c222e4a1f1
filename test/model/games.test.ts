import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/index.js';
import { dailyDeal } from '../../src/daily/index.js';
import { wonGames } from '../support/data.js';
import { Device, SEARCH_MS, settle, TODAY } from './support.js';

const [{ deal: WON_DEAL, moves: WIN }] = wonGames;
const dealsOf = (games) => games.map(({ saved, date }) => date ?? saved.start.deal);

let device;
beforeEach(() => (device = new Device()));

describe('a link to a deal', () => {
  for (const [deal, shown] of [
    [617, 617],
    ['2026-03-04', '2026-03-04'],
    ['daily', TODAY],
  ]) {
    it(`opens ${deal} after New game too, and leads back to that game`, async () => {
      let tab = await device.open({ deal });
      await tab.run('new-game');
      await tab.draw(3);
      const shuffle = tab.game.deal;
      tab = await tab.reload();
      expect([tab.shows, tab.notice]).to.deep.equal([[shown, 0], 'gameReplaced']);
      await tab.press();
      expect([tab.shows, tab.story, tab.tally]).to.deep.equal([[shuffle, 3], 'deal deal', [0, 0]]);
    });

    it(`opens ${deal} where it was left, with no notice`, async () => {
      let tab = await device.open({ deal });
      await tab.draw(2);
      tab = await tab.reload();
      expect([tab.shows, tab.notice]).to.deep.equal([[shown, 2], undefined]);
    });
  }

  it('does not become the game last played by being looked at', async () => {
    let tab = await device.open({ deal: 5 });
    await tab.draw();
    (await device.open({ deal: 6 })).close();
    tab = await device.open();
    expect(tab.shows).to.deep.equal([5, 1]);
  });

  it('is another game under other rules, unless the player has changed them in the middle of it', async () => {
    let tab = await device.open({ deal: 5 });
    await tab.draw();
    expect((await device.open({ deal: 5, draw: 3 })).game).to.include({ moveCount: 0 });
    expect((await device.open({ deal: 5, scoring: 'vegas' })).game).to.include({ moveCount: 0 });
    await tab.run({ type: 'change-settings', settings: { draw: 3, scoring: 'vegas' } });
    tab = await tab.reload();
    expect([tab.shows, tab.game.rules.draw]).to.deep.equal([[5, 1], 1]);
  });

  it('has no way back where the player may not change games, or to a game that breaks a lock', async () => {
    await (await device.open({ deal: 5 })).draw();
    expect((await device.open({ deal: 6, controls: 'undo calendar' })).notice).to.be.undefined;
    expect((await device.open({ deal: 6, controls: 'games' })).notice).to.equal('gameReplaced');
    const locked = await device.open({ deal: 6, draw: 3, locked: 'draw' });
    expect([locked.notice, await locked.listed()]).to.deep.equal([undefined, []]);
  });

  it('says so if the deal cannot be had, and does not store the shuffle as that deal', async () => {
    device.missing = new Set(['daily', 'assistant']);
    for (const options of [{ deal: 'daily' }, { difficulty: 'easy', storageKey: 'other' }]) {
      const tab = await device.open(options);
      expect(tab.state.notice).to.include({ message: 'plainShuffle', note: 'loadFailed' });
      expect(tab.state.deal).to.include({ date: undefined, grade: undefined });
      await tab.draw();
    }
    device.missing.clear();
    expect((await device.open({ deal: 'daily' })).shows).to.deep.equal([TODAY, 0]);
  });
});

describe('a page with no deal', () => {
  it('keeps an untouched New game through a reload, although an older game is unfinished', async () => {
    await (await device.open({ deal: 5 })).draw();
    let tab = await device.open({ deal: 6 });
    await tab.run('new-game');
    const { shows } = tab;
    tab = await tab.reload({});
    expect(tab.shows).to.deep.equal(shows);
    expect((await device.open()).shows).to.deep.equal([5, 1]);
  });

  it('resumes a game whose rules the host gave, whatever is locked', async () => {
    let tab = await device.open({ controls: 'undo' });
    await tab.newGame({ deal: 5, draw: 3 });
    await tab.draw();
    tab = await tab.reload();
    expect([tab.shows, tab.game.rules.draw]).to.deep.equal([[5, 1], 3]);
  });

  it('keeps the player’s pause through a reload', async () => {
    let tab = await device.open();
    await tab.draw();
    await tab.run('pause');
    tab = await tab.reload();
    expect(tab.state.isPausedByPlayer).to.be.true;
    await tab.run('resume');
    expect(tab.game.clockRunning).to.be.true;
    expect((await tab.reload()).state.isPausedByPlayer).to.be.false;
  });
});

describe('two tabs', () => {
  it('with different games each get their own back after a reload', async () => {
    let [a, b] = [await device.open({ deal: 1 }), await device.open({ deal: 2 })];
    await a.draw(3);
    await b.draw(4);
    b = await b.reload({});
    a = await a.reload({});
    expect([b.shows, b.notice, a.notice]).to.deep.equal([[2, 4], undefined, 'gameReplaced']);
    await a.press();
    expect(a.shows).to.deep.equal([1, 3]);
  });

  it('follow a New game in the other, say so, and let the game be played on and counted once', async () => {
    const a = await device.open();
    await a.newGame({ deal: WON_DEAL.split(' ') });
    await a.play(WIN[0]);
    const b = await device.open();
    await b.run('new-game');
    await a.comeFrom(b);
    expect([a.shows, a.notice, a.tally]).to.deep.equal([b.shows, 'gameEnded', [1, 0]]);
    await a.press();
    await a.comeFrom(b);
    expect(a.game.moveCount).to.equal(1);
    for (const move of WIN.slice(1)) a.game.play(move);
    expect(a.tally).to.deep.equal([1, 1]);
  });

  it('end a game once if one gives it up while the other searches for its next deal', async () => {
    const a = await device.open();
    await a.draw(1);
    await a.newGame({ winnable: true });
    const b = await device.open();
    await b.newGame({ deal: 5 });
    await device.pass(SEARCH_MS);
    expect([...a.events, ...b.events].filter(({ type }) => type === 'end')).to.have.length(1);
  });

  it('keep a game that is begun from an untouched deal which the other has played and given up', async () => {
    const [a, b] = [await device.open({ deal: 5 }), await device.open({ deal: 5 })];
    await b.draw(1);
    await b.newGame({ deal: 6 });
    await a.comeFrom(b);
    await a.draw(1);
    expect((await a.reload()).shows).to.deep.equal([5, 1]);
  });
});

describe('an account', () => {
  /** A storage that answers only once it is up. */
  function account(texts = new Map()) {
    const storage = { isUp: true };
    const answer = async (act) => (storage.isUp ? act() : Promise.reject(new Error('Down')));
    storage.getItem = (key) => answer(() => texts.get(key) ?? null);
    storage.setItem = (key, text) => answer(() => texts.set(key, text));
    return storage;
  }

  async function accountWithGame() {
    const storage = account();
    const tab = await device.open({ deal: 5, storage });
    await tab.draw(40);
    await tab.model.flush();
    tab.close();
    device = new Device(`${TODAY}T15:00Z`);
    return storage;
  }

  it('leads to its game after one tap as a guest', async () => {
    const storage = await accountWithGame();
    const guest = await device.open({ deal: undefined });
    await guest.draw();
    await guest.set({ storage });
    expect([guest.game.moveCount, guest.notice]).to.deep.equal([1, 'gameReplaced']);
    await guest.press();
    expect([guest.shows, (await guest.listed()).length, guest.heard('end')]).to.deep.equal([[5, 40], 1, []]);
  });

  for (const taps of [0, 1]) {
    it(`gives its game after an outage in which the player made ${taps} moves`, async () => {
      const storage = Object.assign(await accountWithGame(), { isUp: false });
      const tab = await device.open({ storage });
      await tab.draw(taps);
      storage.isUp = true;
      await device.pass(5000);
      if (taps) await tab.press();
      expect(tab.shows).to.deep.equal([5, 40]);
    });
  }

  it('stores once a state that the host assigns at every load', async () => {
    const storage = account();
    const game = new KlondikeGame({ deal: 5 });
    game.play('draw');
    for (let loads = 0; loads < 3; loads++) {
      const tab = await device.open({ storageKey: undefined });
      tab.model.assign(
        { game: KlondikeGame.fromJSON(game.toJSON()), resumed: true },
        {
          ...tab.options,
          storageKey: 'solitaire',
          storage,
        },
      );
      await settle();
      expect([await tab.listed(), tab.notice]).to.deep.equal([[], undefined]);
      await tab.model.flush();
    }
    expect((await device.open({ storage })).shows).to.deep.equal([5, 1]);
  });

  it('leaves the next player nothing: no game, pause, dialog or notice', async () => {
    const tab = await device.open({ deal: 5 });
    await tab.draw();
    await tab.run('pause');
    await tab.run('stats');
    await tab.set({ storageKey: undefined });
    expect(tab.state).to.include({ isPausedByPlayer: false, dialog: undefined, notice: undefined });
    expect([tab.shows, await tab.listed(), tab.heard('end')]).to.deep.equal([[5, 0], [], []]);
  });
});

describe('the list of games', () => {
  for (const storageKey of ['key', undefined]) {
    it(`keeps a game through eight begun days, ${storageKey ? 'with' : 'without'} a key`, async () => {
      const tab = await device.open({ deal: 5, storageKey });
      await tab.draw(3);
      for (let day = 1; day <= 8; day++) {
        await tab.run({ type: 'open-day', date: `2026-12-0${day}` });
        await tab.draw();
      }
      const listed = await tab.listed();
      expect([listed.length, tab.heard('end'), tab.tally]).to.deep.equal([8, [], [0, 0]]);
      await tab.run({ type: 'go-back', game: listed.at(-1) });
      expect(tab.shows).to.deep.equal([5, 3]);
    });
  }

  it('gives a game up, with one event, and leaves the one on the table', async () => {
    await (await device.open({ deal: 5 })).draw(3);
    const tab = await device.open({ deal: 6 });
    await tab.run('games');
    const command = { type: 'give-up', game: tab.state.otherGames[0] };
    expect([tab.model.run(command), tab.model.run(command)]).to.deep.equal([true, false]);
    expect(tab.heard('end')).to.have.length(1);
    expect(tab.heard('end')[0]).to.include({ outcome: 'abandoned', deal: 5, moveCount: 3 });
    expect([tab.shows, tab.notice, tab.tally]).to.deep.equal([[6, 0], undefined, [1, 0]]);
  });

  it('gives up a game whose stored moves are damaged', async () => {
    await (await device.open({ deal: 5 })).draw(3);
    const { localStorage } = device;
    localStorage.setItem('solitaire', localStorage.getItem('solitaire').replace('"- - -"', '"- KSf -"'));
    const tab = await device.open({ deal: 6 });
    await tab.run('games');
    await tab.run({ type: 'give-up', game: tab.state.otherGames[0] });
    expect([tab.state.otherGames, tab.heard('end')[0].score]).to.deep.equal([[], 0]);
  });

  it('takes away the way back only to the game that is given up', async () => {
    for (const deal of [4, 5]) await (await device.open({ deal })).draw();
    device.missing.add('daily');
    const tab = await device.open({ deal: 'daily' });
    await tab.run('games');
    const notices = [];
    for (const game of [...tab.state.otherGames].reverse()) {
      await tab.run({ type: 'give-up', game });
      notices.push(tab.notice);
    }
    expect(notices).to.deep.equal(['plainShuffle', undefined]);
  });

  it('drops the shortest of 51 games, does not count it, and says so', async () => {
    let tab;
    for (let deal = 1; deal <= 51; deal++) {
      tab = await device.open({ deal });
      await tab.draw(deal === 20 || deal === 51 ? 1 : 2);
      if (deal < 51) tab.close();
    }
    expect([tab.notice, tab.tally]).to.deep.equal(['gameDropped', [0, 0]]);
    expect(dealsOf(await tab.listed()))
      .to.have.length(49)
      .and.not.include(20);
  });
});

describe('Daily deal', () => {
  it('goes on with today’s game, and does nothing during it', async () => {
    const tab = await device.open();
    await tab.run('daily');
    await tab.draw(2);
    tab.model.run({ type: 'daily' });
    expect([tab.state.dialog, tab.shows]).to.deep.equal([undefined, [TODAY, 2]]);
    await tab.run({ type: 'open-day', date: '2026-12-24' });
    await tab.run('daily');
    expect([tab.shows, await tab.listed(), tab.heard('end')]).to.deep.equal([[TODAY, 2], [], []]);
  });

  it('asks nothing, keeps the game on the table, and leads back to it', async () => {
    const tab = await device.open({ deal: 5 });
    await tab.draw();
    tab.model.run({ type: 'daily' });
    await settle();
    expect([tab.state.dialog, tab.shows, tab.tally]).to.deep.equal([undefined, [TODAY, 0], [0, 0]]);
    await tab.press();
    expect(tab.shows).to.deep.equal([5, 1]);
  });

  it('has unlimited passes under the player’s Vegas, and a deal for each draw', async () => {
    const tab = await device.open();
    await tab.run({ type: 'change-settings', settings: { scoring: 'vegas' } });
    await tab.run('daily');
    expect(tab.game.rules).to.include({ scoring: 'vegas', passes: 'unlimited' });
    await tab.draw();
    await tab.run({ type: 'change-settings', settings: { draw: 3 } });
    await tab.run('daily');
    expect([tab.game.deal, tab.shows]).to.deep.equal([dailyDeal(TODAY, 3), [TODAY, 0]]);
    expect((await device.open({ deal: '2026-12-01' })).game.rules.passes).to.equal('unlimited');
  });

  it('costs no game if the deal cannot be loaded', async () => {
    const tab = await device.open({ deal: 5 });
    await tab.draw();
    device.missing.add('daily');
    await tab.run('daily');
    expect([tab.shows, tab.notice, tab.state.phase, tab.tally]).to.deep.equal([
      [5, 1],
      'loadFailed',
      'manual',
      [0, 0],
    ]);
  });
});

describe('the host’s own daily deals', () => {
  it('are used by the attribute, the button and the calendar, as a number, text or promise', async () => {
    const deals = { [TODAY]: 7, '2026-12-01': Promise.resolve('8') };
    const tab = await device.open({
      deal: 'daily',
      draw: 3,
      dailyDeal: (date, draw) => draw === 3 && deals[date],
    });
    await tab.run({ type: 'open-day', date: '2026-12-01' });
    await tab.run('daily');
    expect(tab.heard('deal').map(({ deal, date }) => [deal, date])).to.deep.equal([
      [7, TODAY],
      [8, '2026-12-01'],
      [7, TODAY],
    ]);
  });

  it('replace ours if they are set late, unless that has been begun', async () => {
    for (const [draws, deal] of [
      [0, 7],
      [1, dailyDeal(TODAY, 1)],
    ]) {
      const tab = await device.open({ deal: 'daily', storageKey: undefined });
      await tab.draw(draws);
      await tab.set({ dailyDeal: () => 7 });
      await tab.set({ dailyDeal: () => 7 });
      expect([tab.game.deal, tab.heard('deal').length]).to.deep.equal([deal, 2 - draws]);
    }
  });

  it('replace only the day that is on the table', async () => {
    const tab = await device.open();
    await tab.run({ type: 'open-day', date: '2026-12-01' });
    await tab.set({ dailyDeal: () => 7 });
    expect(tab.heard('deal').at(-1)).to.include({ deal: 7, date: '2026-12-01' });
  });

  for (const [cause, dailyDeal] of [
    ['not 0', () => 0],
    ['Closed', () => Promise.reject(new Error('Closed'))],
    ['no answer in 10 seconds', () => new Promise(() => {})],
  ]) {
    it(`report a failure, and the player is told: ${cause}`, async () => {
      const tab = await device.open({ deal: 'daily', dailyDeal });
      await device.pass(10_000);
      expect(tab.heard('error')[0].message).to.include(TODAY).and.include(cause);
      expect([tab.notice, tab.state.deal.date]).to.deep.equal(['plainShuffle', undefined]);
    });
  }
});

describe('an assigned state of the game on the table', () => {
  for (const [moveCount, outcomes, tally] of [
    [0, ['abandoned'], [1, 0]],
    [1, [], [0, 0]],
    [9, [], [0, 0]],
    [WIN.length, ['won'], [1, 1]],
  ]) {
    it(`at move ${moveCount} ends it as ${outcomes[0] ?? 'nothing'}`, async () => {
      const tab = await device.openGame({ deal: WON_DEAL });
      await tab.play(...WIN.slice(0, 5));
      const game = new KlondikeGame({ deal: WON_DEAL });
      for (const move of WIN.slice(0, moveCount)) game.play(move);
      tab.model.assign({ game, resumed: true }, tab.options);
      expect([tab.heard('end').map(({ outcome }) => outcome), tab.tally]).to.deep.equal([outcomes, tally]);
      const again = await tab.reload();
      expect([again.game.moveCount, await again.listed()]).to.deep.equal([moveCount, []]);
    });
  }
});

describe('the host’s own game', () => {
  const ways = {
    'newGame()': (tab) => tab.newGame({ deal: 6 }),
    'an assignment': (tab) =>
      tab.model.assign({ game: new KlondikeGame({ deal: 6 }), resumed: false }, tab.options),
  };
  for (const [way, replace] of Object.entries(ways)) {
    it(`by ${way} keeps a game that the page has only resumed, and gives up one that was played here`, async () => {
      let tab = await device.open({ deal: 5 });
      await tab.draw();
      tab = await tab.reload();
      await replace(tab);
      expect([dealsOf(await tab.listed()), tab.heard('end')]).to.deep.equal([[5], []]);
      tab = await tab.reload();
      await tab.draw();
      await replace(tab);
      expect([await tab.listed(), tab.tally]).to.deep.equal([[], [1, 0]]);
    });
  }

  it('with keep opens a link under its own rules, goes on with it, and leads back', async () => {
    const link = { keep: true, deal: 617, draw: 1, scoring: 'vegas' };
    let tab = await device.open({ deal: 5, draw: 3, locked: 'draw' });
    await tab.draw(3);
    await tab.newGame(link);
    expect([tab.shows, tab.game.rules.scoring, tab.notice]).to.deep.equal([
      [617, 0],
      'vegas',
      'gameReplaced',
    ]);
    await tab.draw(2);
    tab = await tab.reload();
    await tab.newGame(link);
    expect([tab.shows, dealsOf(await tab.listed()), tab.tally]).to.deep.equal([[617, 2], [5], [0, 0]]);
    await tab.newGame({ ...link, scoring: 'classic' });
    expect(tab.shows).to.deep.equal([617, 0]);
    await tab.run('new-game');
    expect(tab.game.rules).to.include({ draw: 3, scoring: 'classic' });
  });

  it('with keep waits for a slow storage, which may have the game', async () => {
    const first = await device.open({ deal: 617 });
    await first.draw(4);
    const text = device.localStorage.getItem('solitaire');
    const storage = {
      getItem: () => new Promise((resolve) => setTimeout(resolve, 1000, text)),
      setItem() {},
    };
    const tab = await device.open({ storage });
    await tab.newGame({ keep: true, deal: 617 });
    await device.pass(1000);
    expect([tab.shows, tab.story, tab.notice]).to.deep.equal([[617, 4], 'deal', undefined]);
  });

  const { position } = new KlondikeGame({ deal: 9 });
  for (const [name, command, kept] of [
    ['Daily deal', { type: 'daily' }, [5]],
    ['a begun day', { type: 'open-day', date: '2026-12-01' }, [5]],
    ['a typed date', { type: 'new-game', deal: '2026-12-01' }, [5]],
    ['a pasted position', { type: 'new-game', position, rules: { draw: 3 } }, []],
  ]) {
    it(`with the options of a refused question does what ${name} would have done`, async () => {
      const outcomes = [];
      for (const isRefused of [false, true]) {
        const tab = await device.open({ deal: '2026-12-01', storageKey: undefined });
        await tab.draw(2);
        await tab.newGame({ deal: 5, keep: true });
        await tab.draw();
        let asked;
        tab.allows = (_, { options }) => ((asked = options), !isRefused);
        await tab.run(command);
        if (isRefused) await tab.newGame(asked);
        const listed = dealsOf(await tab.listed()).filter((deal) => deal === 5);
        outcomes.push([tab.shows, tab.game.position, tab.game.rules, listed]);
      }
      expect(outcomes[1]).to.deep.equal(outcomes[0]);
      expect(outcomes[0][3]).to.deep.equal(kept);
    });
  }
});

describe('a slow search', () => {
  it('ends the game only when the next is there, and gives way to a later request', async () => {
    const tab = await device.open({ deal: 5 });
    await tab.draw();
    await tab.newGame({ winnable: true });
    expect([tab.state.phase, tab.model.isReady, tab.heard('end')]).to.deep.equal(['dealing', false, []]);
    await tab.newGame({ deal: 8 });
    await device.pass(2 * SEARCH_MS);
    expect([tab.shows, tab.story]).to.deep.equal([[8, 0], 'deal start move end deal']);
  });

  it('is not awaited out of the page, and begins again when the tag is back', async () => {
    const tab = await device.open({ winnable: true });
    tab.model.setPresence('absent');
    expect(tab.model.isReady).to.be.true;
    await device.pass(2 * SEARCH_MS);
    tab.model.setPresence('visible');
    expect([tab.story, tab.model.isReady]).to.deep.equal(['', false]);
    await device.pass(SEARCH_MS);
    expect([tab.story, tab.model.isReady]).to.deep.equal(['deal', true]);
  });
});

describe('a change of the options', () => {
  it('deals for another deal or rule, and for nothing else', async () => {
    const tab = await device.open({ deal: 5 });
    await tab.draw();
    await tab.set({ sound: true, controls: 'undo settings games', winnable: true, timeZone: 'Asia/Tokyo' });
    await tab.run({ type: 'change-settings', settings: { scoring: 'none' } });
    await tab.set({ scoring: 'windows' });
    expect(tab.shows).to.deep.equal([5, 1]);
    await tab.set({ draw: 3 });
    expect([tab.shows, tab.game.rules.draw, tab.heard('end').length]).to.deep.equal([[5, 0], 3, 0]);
    expect([dealsOf(await tab.listed()), tab.tally]).to.deep.equal([[5], [0, 0]]);
  });

  it('keeps each game when a router goes from one deal to another and back', async () => {
    const tab = await device.open({ deal: 1 });
    await tab.draw(30);
    await tab.set({ deal: 2 });
    expect(tab.notice).to.equal('gameReplaced');
    await tab.draw(2);
    await tab.set({ deal: 1 });
    expect([tab.shows, dealsOf(await tab.listed()), tab.heard('end')]).to.deep.equal([[1, 30], [2], []]);
    await tab.set({ deal: undefined });
    expect(tab.shows).to.deep.equal([1, 30]);
  });

  for (const script of [
    { draw: 3 },
    { winnable: true },
    { difficulty: 'easy' },
    { undoLimit: 0 },
    { deal: 'daily' },
  ]) {
    for (const moves of [0, 7]) {
      it(`by a script that sets ${JSON.stringify(script)} at every load finds the game after ${moves} moves`, async () => {
        const load = async (opening) => {
          const tab = await opening;
          await tab.set(script);
          await device.pass(SEARCH_MS);
          return tab;
        };
        let tab = await load(device.open());
        await tab.draw(moves);
        const { shows } = tab;
        for (let loads = 0; loads < 3; loads++) tab = await load(tab.reload({}));
        expect([tab.shows, tab.notice, tab.tally, await tab.listed()]).to.deep.equal([
          shows,
          undefined,
          [0, 0],
          [],
        ]);
      });
    }
  }

  it('by such a script also finds a game that was played there under rules of its own', async () => {
    let tab = await device.open();
    await tab.set({ draw: 3 });
    await tab.run({ type: 'new-game', deal: 617, rules: { draw: 1, scoring: 'vegas' } });
    await tab.draw(2);
    tab = await tab.reload({});
    await tab.set({ draw: 3 });
    expect(tab.shows).to.deep.equal([617, 2]);
  });

  it('leaves a shuffle that is not known to be winnable, and stays with one that is', async () => {
    const tab = await device.open();
    await tab.draw();
    await tab.set({ winnable: true });
    await device.pass(SEARCH_MS);
    await tab.set({ winnable: false });
    await tab.draw(2);
    await tab.set({ winnable: true });
    expect([tab.shows, (await tab.listed()).length]).to.deep.equal([[1000, 2], 1]);
  });

  it('keeps a game that breaks a new lock for when the lock has gone', async () => {
    const tab = await device.open({ deal: 5 });
    await tab.run({ type: 'change-settings', settings: { draw: 3 } });
    await tab.run({ type: 'new-game', deal: 5 });
    await tab.draw();
    await tab.set({ locked: 'draw' });
    expect([tab.shows, tab.game.rules.draw, tab.notice]).to.deep.equal([[5, 0], 1, undefined]);
    await tab.set({ locked: undefined });
    expect([dealsOf(await tab.listed()), tab.heard('end')]).to.deep.equal([[5], []]);
  });

  it('goes on with an unfinished game of the deal that it names', async () => {
    await (await device.open({ deal: 5 })).draw(2);
    const tab = await device.open({ deal: 6 });
    await tab.set({ deal: 5 });
    expect(tab.shows).to.deep.equal([5, 2]);
  });

  it('gives a frozen state, and a new one for each move', async () => {
    const tab = await device.open({ deal: 5 });
    const { state } = tab;
    await tab.draw();
    expect([Object.isFrozen(state), Object.isFrozen(state.settings), state === tab.state]).to.deep.equal([
      true,
      true,
      false,
    ]);
  });
});
